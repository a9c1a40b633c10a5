"""A command's table, in the format that the user asked for."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from fpt.errors import FptError, writing
from fpt.files import atomic
from fpt.parquet import write_parquet

SUFFIXES = (".csv", ".tsv", ".xlsx", ".json", ".jsonl", ".parquet")
# What a spreadsheet would run. It reads a level such as -1 as the number that it is.
_FORMULA = r"^(?![+-]\d+(?:\.\d+)?$)(?=\s*[=+@-])"


def check_destination(destination: Path, source: Path, suffixes: Sequence[str] = SUFFIXES) -> None:
    if destination.suffix.lower() not in suffixes:
        raise FptError(f"{destination} must end in one of {', '.join(suffixes)}. Rename it.")
    if destination.is_dir():
        raise FptError(f"{destination} is a folder. Name a file.")
    if destination.exists() and source.exists() and destination.samefile(source):
        raise FptError(f"{destination} is the input, and would be lost. Name another file.")


def export(table: pd.DataFrame, destination: Path) -> None:
    suffix = destination.suffix.lower()
    if suffix == ".parquet":
        with writing(destination):
            write_parquet(table, destination)
        return
    with writing(destination), atomic(destination) as path:
        if suffix == ".xlsx":
            options = {"strings_to_formulas": False, "strings_to_urls": False}
            with pd.ExcelWriter(path, "xlsxwriter", engine_kwargs={"options": options}) as book:
                table.to_excel(book, index=False, freeze_panes=(1, 1))
                book.sheets["Sheet1"].autofit()
        elif suffix in (".json", ".jsonl"):
            lines = suffix == ".jsonl"
            table.to_json(
                path, orient="records", lines=lines, force_ascii=False, double_precision=15
            )
        else:
            without_formulas(table).to_csv(path, index=False, sep="," if suffix == ".csv" else "\t")


def without_formulas(table: pd.DataFrame) -> pd.DataFrame:
    """CSV cannot mark a cell as text, but after an apostrophe =A1 is not run."""
    return table.replace(_FORMULA, "'", regex=True)
