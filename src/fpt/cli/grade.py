"""`fpt grade`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from fpt.cli import options
from fpt.errors import FptError

if TYPE_CHECKING:
    from fpt.grading import api

_EXPLAINED = (".html", ".json", ".jsonl", ".xlsx")


def grade(
    arguments: Annotated[
        list[Path],
        typer.Argument(
            metavar="[MODEL] INPUT...",
            help="A folder that `fpt train` wrote, then documents, folders, tables, or - for "
            "stdin. Without a model, a built-in scale is used.",
        ),
    ],
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="A .html page that explains each grade, or a table: "
            ".csv, .tsv, .xlsx, .json, .jsonl or .parquet. "
            "Without it, a terminal gets a table and a pipe gets CSV.",
        ),
    ] = None,
    scale: options.Scale = None,
    target: Annotated[
        str | None,
        typer.Option(
            metavar="LEVEL",
            help="Mark the words and sentences above this level, and list changes that would "
            "reach it. For a model of numbers, give a number.",
        ),
    ] = None,
    glossary: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Also write a table of the words above --target, each with its level and "
            "a sentence.",
        ),
    ] = None,
    by: Annotated[
        Literal["chapter", "paragraph"] | None,
        typer.Option(help="Grade each chapter or paragraph. The page then draws their curve."),
    ] = None,
    sort: Annotated[
        bool, typer.Option("--sort", help="Order the texts from easiest to hardest.")
    ] = False,
    explain: Annotated[
        bool,
        typer.Option(
            "--explain",
            help="Add the reasons, marked words and sentences, and changes to a .json, .jsonl "
            "or .xlsx file. Without -o, print them as JSON.",
        ),
    ] = False,
    language: options.Language = None,
    text_column: options.TextColumn = None,
    encoding: options.Encoding = None,
    keep_all: options.KeepAll = False,
) -> None:
    """Grade texts: a level, a score and a range for each."""
    from fpt.cli.models import default_model, model_and_inputs
    from fpt.cli.printing import finish, note_skipped
    from fpt.grading import api
    from fpt.grading.exports import export

    model, sources = model_and_inputs(arguments, scale)
    _check_outputs(sources, output, glossary, explain, target)
    if model and target is not None:
        api.named_target(model, target)  # A typo is found before any text is read.
    texts = api.read(
        sources,
        language=language,
        expected=model.card.language if model else None,
        text_column=text_column,
        encoding=encoding,
        keep_all=keep_all,
        by=by,
    )
    note_skipped(texts.skipped)
    graded = api.grade(model or default_model(texts.language), texts)
    aim = None if target is None else api.named_target(graded.model, target)
    if sort:
        graded = graded.take(graded.easiest_first())
    explained = list(api.explain(graded, aim)) if aim or explain else None
    _give(graded, aim, explained, output, sort=sort, explain=explain)
    if glossary:
        export(api.glossary(graded, explained or []), glossary)
    finish(texts, graded.warnings)


def _check_outputs(
    sources: list[Path],
    output: Path | None,
    glossary: Path | None,
    explain: bool,
    target: str | None,
) -> None:
    from fpt.grading.exports import SUFFIXES, check_destination

    if output:
        check_destination(output, sources, (*SUFFIXES, ".html"))
        if explain and output.suffix.lower() not in _EXPLAINED:
            raise FptError(f"{output} cannot hold explanations. Use {', '.join(_EXPLAINED)}.")
    if glossary:
        if target is None:
            raise FptError("A glossary lists the words above a level. Name that with --target.")
        check_destination(glossary, sources)
        if output and output.resolve() == glossary.resolve():
            raise FptError(f"{output} is named for the grades and the glossary. Name two files.")


def _give(
    graded: "api.Graded",
    target: "api.Target | None",
    explained: "list[api.Explanation] | None",
    output: Path | None,
    *,
    sort: bool,
    explain: bool,
) -> None:
    from fpt.cli.printing import show_grades, show_json, write_page
    from fpt.grading import api

    name = target.name if target else ""
    if output is None and explain:
        show_json(api.grade_table(graded, explained or [], name, for_json=True, explained=True))
    elif output is None:
        show_grades(
            api.grade_table(graded, explained or [], name), graded.model.card, explained or []
        )
    elif output.suffix.lower() == ".html":
        write_page(output, api.page(graded, target, explained, sort=sort))
    else:
        api.write_grades(graded, output, explained or [], name, explained=explain)
