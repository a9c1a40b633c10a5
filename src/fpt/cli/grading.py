"""The commands that use a model: `fpt grade`, `fpt compare` and `fpt evaluate`."""

import json
import math
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from fpt.cli import options
from fpt.errors import FptError
from fpt.messages import _, labelled, say
from fpt.settings import Pinyin

if TYPE_CHECKING:
    from fpt.formats.outputs import Output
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
            help="A .html page that explains each grade, a .docx handout, or a table: "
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
            help="Also write a table of the words above --target, each with its level, "
            "its meaning and a sentence. A .txt file gets cards for Anki.",
        ),
    ] = None,
    known: options.Known = None,
    words: options.Words = None,
    coverage: Annotated[
        float,
        typer.Option(
            metavar="PERCENT",
            help="The share of the words that must be at or below --target, key words aside.",
        ),
    ] = 95,
    pinyin: Annotated[
        Pinyin, typer.Option(help="The words of a Chinese handout that get pinyin.")
    ] = "new",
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
    formulas: Annotated[
        bool,
        typer.Option(
            "--formulas",
            help="Add Flesch–Kincaid and seven other classic formulas to the table, with their "
            "counts. They are for English.",
        ),
    ] = False,
    keep_columns: Annotated[
        bool,
        typer.Option(
            "--keep-columns",
            help="Keep every column and row of a table, and add the grades. An unusable row gets "
            "no level, and its cause in the column error.",
        ),
    ] = False,
    jobs: Annotated[
        int,
        typer.Option(
            metavar="N", min=0, help="Grade in this many processes, or with 0 on every core."
        ),
    ] = 1,
    language: options.Language = None,
    text_column: options.TextColumn = None,
    encoding: options.Encoding = None,
    keep_all: options.KeepAll = False,
    force: options.Force = False,
    messages: options.Messages = None,
) -> None:
    """Grade texts: a level, a score and a range for each."""
    from fpt.cli.models import model_and_inputs, note_scale
    from fpt.cli.printing import finish, note_skipped
    from fpt.cli.streaming import grade_stream, is_streamed
    from fpt.grading import api
    from fpt.grading.exports import JSON_SUFFIXES, output_file
    from fpt.grading.stream import Source
    from fpt.grading.stream.workers import Job

    model, sources = model_and_inputs(arguments, scale)
    _check_outputs(
        [*sources, *(known or ()), *(words or ())], output, glossary, explain, target, force
    )
    if formulas and output and output.suffix.lower() in (".html", ".docx"):
        raise FptError("{option} needs a table. Write one, such as a .csv.", option="--formulas")
    readers = api.Readers.of(known, words, coverage)
    suffix = output.suffix.lower() if output else ""
    if (known or words) and target is None and not explain and suffix != ".html":
        raise FptError("Your word lists change what lies above a level. Name that with --target.")
    if model and target is not None:
        api.named_target(model, target)  # A typo is found before any text is read.
    source = Source(list(dict.fromkeys(sources)), text_column, encoding, keep_columns)
    whole = {"--by": by, "--sort": sort, "--glossary": glossary}
    if is_streamed(source, output, jobs, whole | {"--explain": explain and suffix == ".xlsx"}):
        job = Job(
            model=model,
            language=language,
            keep_all=keep_all,
            messages=messages,
            target=target,
            readers=readers,
            explained=explain,
            formulas=formulas,
            for_json=explain or suffix in JSON_SUFFIXES,
        )
        grade_stream(source, job, jobs, output)
        return
    texts = api.read(
        sources,
        language=language,
        expected=model.card.language if model else None,
        text_column=text_column,
        encoding=encoding,
        keep_all=keep_all,
        by=by,
        mixed=True,
        written=suffix == ".docx",
    )
    note_skipped(texts.skipped)
    pile = api.grade_pile(
        model,
        texts,
        messages,
        target=target,
        explained=explain,
        sort=sort,
        formulas=formulas,
        readers=readers,
    )
    for section in () if model else pile.sections:
        note_scale(section.graded.model.card.language, target)
    if output and suffix == ".docx":
        with output_file(output) as path:
            path.write_bytes(api.handout(pile, texts.written, pinyin))
    else:
        _give(pile, output, sort=sort, explain=explain)
    if glossary:
        pile.write_glossary(glossary)
    finish(texts, pile.warnings)


def _check_outputs(
    sources: list[Path],
    output: Path | None,
    glossary: Path | None,
    explain: bool,
    target: str | None,
    force: bool,
) -> None:
    from fpt.grading.exports import SUFFIXES, check_destination

    if output:
        kind: Output = "handout" if output.suffix.lower() == ".docx" else "grades"
        check_destination(output, kind, force, sources, (*SUFFIXES, ".html", ".docx"))
        if kind == "handout" and target is None:
            raise FptError("A glossary lists the words above a level. Name that with --target.")
        if explain and output.suffix.lower() not in _EXPLAINED:
            raise FptError(
                "{output} cannot hold explanations. Use {names}.",
                output=output,
                names=", ".join(_EXPLAINED),
            )
    if glossary:
        if target is None:
            raise FptError("A glossary lists the words above a level. Name that with --target.")
        check_destination(glossary, "glossary", force, sources, (*SUFFIXES, ".txt"))
        if output and output.resolve() == glossary.resolve():
            raise FptError(
                "{output} is named for the grades and the glossary. Name two files.", output=output
            )


def _give(pile: "api.Pile", output: Path | None, *, sort: bool, explain: bool) -> None:
    from fpt.cli.printing import show_grades, show_json, write_page
    from fpt.grading import api

    if output is None and explain:
        show_json(pile.table(for_json=True, explained=True))
    elif output is None:
        show_grades(pile)
    elif output.suffix.lower() == ".html":
        write_page(output, api.pile_page(pile, sort=sort))
    else:
        pile.write(output, explained=explain)


def compare(
    first: Annotated[Path, typer.Argument(metavar="A", help="A document, or - for stdin.")],
    second: Annotated[Path, typer.Argument(metavar="B", help="Another, such as its rewrite.")],
    folder: options.Model = None,
    scale: options.Scale = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="A .html page that marks both texts, or a .json file.",
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    language: options.Language = None,
    encoding: options.Encoding = None,
    keep_all: options.KeepAll = False,
    force: options.Force = False,
    messages: options.Messages = None,
) -> None:
    """Say which of two texts is harder, by how much, and why."""
    from fpt.cli.models import default_model, named_model
    from fpt.cli.printing import finish, print_line, show_comparison, write_page
    from fpt.formats.tables import is_table
    from fpt.grading import api
    from fpt.grading.exports import check_destination

    sources = [first, second]
    if many := [source for source in sources if source.is_dir() or is_table(source)]:
        raise FptError(
            "{many} is not one document. To order many, use `fpt grade --sort`.", many=many[0]
        )
    if first == second:
        raise FptError("{first} is named twice. Name two documents.", first=first)
    if output:
        check_destination(output, "comparison", force, sources, (".html", ".json"))
    model = named_model(folder, scale)
    texts = api.read(
        sources,
        language=language,
        expected=model.card.language if model else None,
        encoding=encoding,
        keep_all=keep_all,
    )
    for name, cause in texts.skipped:
        raise FptError(labelled(name, cause))
    graded = api.grade(model or default_model(texts.language), texts, messages)
    compared = api.compare(graded)
    data = json.dumps(compared.as_data(), ensure_ascii=False)
    if output:
        is_page = output.suffix.lower() == ".html"
        write_page(output, api.comparison_page(graded, compared) if is_page else data)
    if as_json:
        print_line(data)
    elif not output:
        show_comparison(graded.model.card, compared, graded.reader_language)
    finish(texts, graded.warnings)


def evaluate(
    arguments: Annotated[
        list[Path],
        typer.Argument(
            metavar="[MODEL] INPUT...",
            help="A folder that `fpt train` wrote, then folders with a subfolder for each level, "
            "or tables with levels. Without a model, a built-in scale is used.",
        ),
    ],
    scale: options.Scale = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    language: options.Language = None,
    text_column: options.TextColumn = None,
    level_column: options.LevelColumn = None,
    encoding: options.Encoding = None,
    keep_all: options.KeepAll = False,
    messages: options.Messages = None,
) -> None:
    """Measure a model on texts whose levels you know."""
    from fpt.cli.models import default_model, model_and_inputs
    from fpt.cli.printing import finish, note_skipped
    from fpt.grading import api
    from fpt.grading.model.card import measures

    model, sources = model_and_inputs(arguments, scale)
    found = api.read(
        sources,
        language=language,
        expected=model.card.language if model else None,
        labelled=True,
        text_column=text_column,
        level_column=level_column,
        encoding=encoding,
        keep_all=keep_all,
    )
    texts, scores, warnings = api.evaluate(model or default_model(found.language), found)
    note_skipped(texts.skipped)
    if as_json:
        defined = {name: None if math.isnan(value) else value for name, value in scores.items()}
        print(
            json.dumps(
                defined
                | {
                    "texts": len(texts),
                    "warnings": [say(own, options.reader_language()) for own in warnings],
                }
            )
        )
    else:
        print(measures({_("{count:,} texts", count=len(texts)): scores}, options.reader_language()))
    finish(texts, warnings)
