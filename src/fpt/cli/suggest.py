"""`fpt suggest`."""

from pathlib import Path
from typing import Annotated

import typer

from fpt.cli import options


def suggest(
    sources: options.Inputs,
    count: Annotated[
        int,
        typer.Option(
            "--count", "-n", metavar="COUNT", min=1, help="How many texts to pick, up to 500."
        ),
    ] = 15,
    folder: Annotated[
        Path | None,
        typer.Option(
            "--model",
            metavar="MODEL",
            help="Pick the texts that add most to this model's examples.",
        ),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="The sheet to fill in: .xlsx, .csv, .tsv, .jsonl or .parquet.",
        ),
    ] = None,
    language: options.Language = None,
    text_column: options.TextColumn = None,
    encoding: options.Encoding = None,
    keep_all: options.KeepAll = False,
) -> None:
    """Pick the texts that are most worth labelling, as a sheet for `fpt train`."""
    from fpt.cli.printing import finish, note_skipped, say, show_sheet
    from fpt.grading import api
    from fpt.grading.exports import export
    from fpt.grading.suggesting import check_sheet

    if output:
        check_sheet(output, sources)
    model = api.load(folder) if folder else None
    texts = api.read(
        sources,
        language=language,
        expected=model.card.language if model else None,
        text_column=text_column,
        encoding=encoding,
        keep_all=keep_all,
    )
    note_skipped(texts.skipped)
    table, warnings = api.suggest(texts, count, model)
    if output:
        export(table.reset_index(), output)
        together = " and your earlier examples" if model else ""
        say(f"Fill in the level column of {output}, then give it{together} to `fpt train`.")
    else:
        show_sheet(table.reset_index())
    finish(texts, warnings)
