"""The command line. Commands import what they need, so that `fpt --help` is quick."""

from pathlib import Path
from typing import Annotated

import typer

from fpt.errors import reported

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def overview() -> None:
    """Readability assessment from a handful of examples."""


@app.command()
def features(
    source: Annotated[
        Path,
        typer.Argument(metavar="INPUT", help="A .txt file, a folder, a table, or - for stdin."),
    ],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="A .csv, .tsv, .xlsx, .json, .jsonl or .parquet file."),
    ] = None,
    language: Annotated[str | None, typer.Option(help="Detected if not given.")] = None,
    text_column: Annotated[str, typer.Option(help="A table's column of texts.")] = "text",
) -> None:
    """Compute linguistic features: one row per text."""
    from fpt.corpora.inputs import read_texts
    from fpt.features.extraction import extract_features
    from fpt.reports.exports import check_destination, export, show

    if output:
        check_destination(output)
    table = extract_features(read_texts(source, text_column), language=language).reset_index()
    if output:
        export(table, output)
    else:
        show(table)


def main() -> None:
    with reported():
        app()
