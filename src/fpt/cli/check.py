"""`fpt check`: a gate for CI and for commits."""

import json
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from fpt.cli import options
from fpt.errors import FptError
from fpt.messages import _, listed, ngettext, say

if TYPE_CHECKING:
    from fpt.grading.check import Finding, Outcome

TOO_HARD = 4


def check(
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH...", help="Documents, folders, or - for stdin.")
    ],
    max_level: Annotated[
        list[str] | None,
        typer.Option(
            metavar="LEVEL",
            help="The hardest level that passes. Give it again for a second language's scale.",
        ),
    ] = None,
    limit: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FORMULA=N",
            help="A classic formula's limit, such as flesch_kincaid_grade=8. For "
            "flesch_reading_ease it is the least that passes. It may be repeated.",
        ),
    ] = None,
    passage: Annotated[
        int | None,
        typer.Option(
            metavar="WORDS",
            min=0,
            help="Also judge each passage of this length, 100 by default. 0 judges only whole "
            "texts.",
        ),
    ] = None,
    exclude: Annotated[
        list[str] | None,
        typer.Option(metavar="PATTERN", help="Files or folders to pass over. It may be repeated."),
    ] = None,
    known: options.Known = None,
    settings: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="A TOML file with a table [check]. By default, the nearest fpt.toml, or "
            "pyproject.toml with [tool.fpt.check].",
        ),
    ] = None,
    style: Annotated[
        Literal["text", "json", "github"],
        typer.Option("--format", help="Lines, one JSON object, or GitHub's annotations."),
    ] = "text",
    folder: options.Model = None,
    scale: options.Scale = None,
    language: options.Language = None,
    encoding: options.Encoding = None,
    messages: options.Messages = None,
) -> None:
    """Fail if a text or a long passage is too hard, and say where to change it."""
    from fpt.cli.models import named_model
    from fpt.cli.printing import SOME_SKIPPED
    from fpt.grading import check as checking
    from fpt.grading.check.settings import anchored, checked_limits, read_settings

    filed = read_settings(settings)
    if bare := [own for own in limit or () if "=" not in own]:
        raise FptError("--limit is {value!r}. Write it as flesch_kincaid_grade=8.", value=bare[0])
    limits = checked_limits(dict(own.split("=", 1) for own in limit or ()), "--limit")
    chosen = replace(
        filed,
        max_level=tuple(max_level or filed.max_level),
        limits={**filed.limits, **limits},
        passage=filed.passage if passage is None else passage,
        language=language or filed.language,
        exclude=(*filed.exclude, *(anchored(own, Path()) for own in exclude or ())),
        known_files=(*filed.known_files, *(known or ())),
    )
    model = named_model(*((folder, scale) if folder or scale else (filed.model, filed.scale)))
    outcome = checking.check(paths, chosen, model, encoding)
    _give(outcome, style)
    if outcome.failed or outcome.skipped:
        raise typer.Exit(TOO_HARD if outcome.failed else SOME_SKIPPED)


def _give(outcome: "Outcome", style: str) -> None:
    from fpt.cli.printing import note, note_skipped, print_line
    from fpt.grading.texts.notes import summary

    if style == "json":
        print_line(json.dumps(_as_data(outcome), ensure_ascii=False))
    for finding in outcome.findings if style != "json" else ():
        print_line(_annotation(finding) if style == "github" else _line(finding))
    note_skipped(outcome.skipped)
    for line in summary(outcome.notes.items(), advice=""):
        note(line)
    if outcome.without_prose:
        note(_("No prose to check in {names}.", names=listed(outcome.without_prose)))
    note(
        ngettext(
            "Checked {count:,} file: {failed:,} too hard.",
            "Checked {count:,} files: {failed:,} too hard.",
            len(outcome.files),
            failed=len(outcome.failed),
        )
    )


def _said(message: str) -> str:
    return say(message, options.reader_language())


def _line(finding: "Finding") -> str:
    where = ":".join(map(str, (finding.path, *(finding.place or ())[:2])))
    return f"{where}: {'error' if finding.is_failure else 'note'}: {_said(finding.message)}"


def _annotation(finding: "Finding") -> str:
    properties: dict[str, object] = {"file": finding.path}
    if place := finding.place:
        properties |= {"line": place.line, "endLine": place.end_line}
        if place.line == place.end_line:  # GitHub takes columns only within one line.
            properties |= {"col": place.column, "endColumn": place.end_column}
    where = ",".join(f"{key}={_escaped(own, ':,')}" for key, own in properties.items())
    command = "error" if finding.is_failure else "notice"
    return f"::{command} {where}::{_escaped(_said(finding.message))}"


def _escaped(value: object, marks: str = "") -> str:
    return str(value).translate({ord(mark): f"%{ord(mark):02X}" for mark in "%\r\n" + marks})


def _as_data(outcome: "Outcome") -> dict[str, Any]:
    from fpt.grading.check.places import Place

    failed = outcome.failed
    return {
        "files": [
            {"path": path, "passed": path not in failed, **figures}
            for path, figures in outcome.files.items()
        ],
        "findings": [
            {
                "path": own.path,
                **(own.place._asdict() if own.place else dict.fromkeys(Place._fields)),
                "kind": own.kind,
                "message": _said(own.message),
            }
            for own in outcome.findings
        ],
        "without_prose": outcome.without_prose,
        "skipped": [{"path": path, "cause": _said(cause)} for path, cause in outcome.skipped],
    }
