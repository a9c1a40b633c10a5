"""A command's table, in the format that the user asked for."""

import shutil
import sys
from pathlib import Path

import pandas as pd

from fpt.errors import FptError
from fpt.files import atomic
from fpt.parquet import write_parquet

SUFFIXES = (".csv", ".tsv", ".xlsx", ".json", ".jsonl", ".parquet")


def check_destination(destination: Path) -> None:
    if destination.suffix.lower() not in SUFFIXES:
        raise FptError(f"{destination} must end in one of {', '.join(SUFFIXES)}. Rename it.")


def export(table: pd.DataFrame, destination: Path) -> None:
    suffix = destination.suffix.lower()
    if suffix == ".parquet":
        write_parquet(table, destination)
        return
    with atomic(destination) as path:
        if suffix == ".xlsx":
            options = {"strings_to_formulas": False, "strings_to_urls": False}
            with pd.ExcelWriter(path, "xlsxwriter", engine_kwargs={"options": options}) as book:
                table.to_excel(book, index=False)
        elif suffix in (".json", ".jsonl"):
            lines = suffix == ".jsonl"
            table.to_json(
                path, orient="records", lines=lines, force_ascii=False, double_precision=15
            )
        else:
            _without_formulas(table).to_csv(
                path, index=False, sep="," if suffix == ".csv" else "\t"
            )


def show(table: pd.DataFrame) -> None:
    """A terminal gets a column for each text; a pipe gets CSV."""
    if sys.stdout.isatty():
        width = shutil.get_terminal_size().columns
        print(table.set_index("id").T.to_string(line_width=width, float_format="{:.3f}".format))
    else:
        _without_formulas(table).to_csv(sys.stdout.buffer, index=False)  # UTF-8 in any locale


def _without_formulas(table: pd.DataFrame) -> pd.DataFrame:
    """A spreadsheet would run an id such as =A1; after an apostrophe it stays text."""
    return table.assign(id=table["id"].str.replace(r"^([=+@-])", r"'\1", regex=True))
