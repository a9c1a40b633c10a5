"""`fpt grade`."""

from pathlib import Path
from typing import Annotated

import typer

from fpt.cli import options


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
    encoding: options.Encoding = None,
    keep_all: options.KeepAll = False,
) -> None:
    """Grade texts: a level, a score and a range for each."""
    from fpt.cli.printing import finish, note_skipped, show
    from fpt.errors import writing
    from fpt.files import write_text
    from fpt.grading import api
    from fpt.grading.exports import SUFFIXES, check_destination, export

    if output:
        check_destination(output, source, (*SUFFIXES, ".html"))
    model = api.load(folder)
    texts = api.read(
        source,
        language=language,
        expected=model.card.language,
        text_column=text_column,
        encoding=encoding,
        keep_all=keep_all,
    )
    note_skipped(texts.skipped)
    graded = api.grade(model, texts)
    if output is None:
        show(graded.table.reset_index())
    elif output.suffix.lower() == ".html":
        with writing(output):
            write_text(output, api.explain(graded))
    else:
        export(graded.table.reset_index(), output)
    finish(texts, graded.warnings)
