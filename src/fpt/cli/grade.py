"""`fpt grade`."""

from pathlib import Path
from typing import Annotated

import typer

from fpt.cli import options

_NAMED = 5


def grade(
    folder: options.ModelFolder,
    source: options.Texts,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="A .html page that explains each grade, or a table: "
            ".csv, .tsv, .xlsx, .json, .jsonl or .parquet.",
        ),
    ] = None,
    language: options.Language = None,
    text_column: options.TextColumn = None,
) -> None:
    """Grade texts: a level, a score and a range for each."""
    from fpt.cli.reading import note, read
    from fpt.files import write_text
    from fpt.grader.loading import load
    from fpt.reports.exports import SUFFIXES, check_destination, export, show

    if output:
        check_destination(output, source, (*SUFFIXES, ".html"))
    model = load(folder)
    with read(
        source, language, model_language=model.card.language, text_column=text_column
    ) as given:
        grades = model.grade(list(given.texts))
        table = model.table(grades).set_axis(given.texts.index).reset_index()
        if output is None:
            show(table)
        elif output.suffix.lower() == ".html":
            from fpt.explanation.page import explanation_page

            write_text(output, explanation_page(model, grades, list(table["id"]), given.skipped))
        else:
            export(table, output)
        if far := list(table["id"][model.unusual(grades)]):
            more = f" and {len(far) - _NAMED:,} more" * (len(far) > _NAMED)
            note(f"Unlike every example, so graded less surely: {', '.join(far[:_NAMED])}{more}.")
        if warning := model.card.range_warning():
            note(warning)
