"""`fpt features`."""

from pathlib import Path
from typing import Annotated

import typer

from fpt.cli import options
from fpt.settings.method import FeatureSetName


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
) -> None:
    """Compute linguistic features: one row per text."""
    from fpt.cli.reading import read
    from fpt.features.extraction import extract_features
    from fpt.reports.exports import check_destination, export, show

    if output:
        check_destination(output, source)
    with read(source, language, text_column=text_column) as given:
        table = extract_features(given.texts, language=given.language, feature_set=feature_set)
        if output:
            export(table.reset_index(), output)
        else:
            show(table.reset_index(), sideways=True)
