"""`fpt features`."""

from pathlib import Path
from typing import Annotated

import typer

from fpt.cli import options
from fpt.settings.methods import FeatureSetName


def features(
    source: options.Texts,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="A .csv, .tsv, .xlsx, .json, .jsonl or .parquet file.",
        ),
    ] = None,
    feature_set: Annotated[
        FeatureSetName,
        typer.Option(help="The FPT paper's, the hybrid paper's, or the default grader's."),
    ] = "fpt",
    language: options.Language = None,
    text_column: options.TextColumn = None,
    encoding: options.Encoding = None,
    keep_all: options.KeepAll = False,
) -> None:
    """Compute linguistic features: one row per text."""
    from fpt.cli.printing import finish, note_skipped, show
    from fpt.grading import api
    from fpt.grading.exports import check_destination, export
    from fpt.languages.extraction import feature_table

    if output:
        check_destination(output, [source])
    texts = api.read(
        source, language=language, text_column=text_column, encoding=encoding, keep_all=keep_all
    )
    note_skipped(texts.skipped)
    table = feature_table(texts.prose, texts.language, feature_set).reset_index()
    if output:
        export(table, output)
    else:
        show(table, sideways=True)
    finish(texts, texts.warnings)
