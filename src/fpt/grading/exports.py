"""A command's table, in the format that the user asked for."""

import errno
import stat
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import pandas as pd

from fpt.errors import FptError, writing
from fpt.files import atomic
from fpt.formats.outputs import Output, output_kind
from fpt.formats.parquet import write_parquet
from fpt.languages import get_language
from fpt.settings import LANGUAGES

SUFFIXES = (".csv", ".tsv", ".xlsx", ".json", ".jsonl", ".parquet")
JSON_SUFFIXES = (".json", ".jsonl")
# What a spreadsheet would run. It reads a level such as -1 as the number that it is.
_FORMULA = r"^(?![+-]\d+(?:\.\d+)?$)(?=\s*[=+@-])"
# Excel's limits. The first counts UTF-16 units.
_LONGEST_CELL, _MOST_ROWS = 32_767, 1_048_575
_WIDEST_COLUMN = 600  # In pixels.


def check_destination(
    destination: Path,
    kind: Output,
    force: bool,
    sources: Sequence[Path],
    suffixes: Sequence[str] = SUFFIXES,
) -> None:
    """Without `force`, only an earlier output of this kind may be replaced."""
    if destination.suffix.lower() not in suffixes:
        raise FptError(
            "{destination} must end in one of {names}. Rename it.",
            destination=destination,
            names=", ".join(suffixes),
        )
    if destination.is_dir():
        raise FptError("{destination} is a folder. Name a file.", destination=destination)
    followed(destination)
    if not destination.exists():
        return
    if not destination.is_file():
        raise FptError("{destination} is a device or a pipe. Name a file.", destination=destination)
    if force or not destination.stat().st_size:
        return
    if any(source.exists() and destination.samefile(source) for source in sources):
        raise FptError(
            "{destination} is the input, and would be lost. Name another file.",
            destination=destination,
        )
    found = output_kind(destination, _feature_columns() if kind == "features" else ())
    if found not in (kind, "report"):
        raise FptError(
            "{destination} is not an earlier output of this kind, and would be lost. Name another "
            "file, or use --force.",
            destination=destination,
        )
    if not destination.stat().st_mode & stat.S_IWUSR:
        raise FptError(
            "{destination} is read-only. Name another file, or use --force.",
            destination=destination,
        )


def _feature_columns() -> set[tuple[str, ...]]:
    languages = map(get_language, (*LANGUAGES, "fr"))  # The generic ones all have the same.
    return {own.columns for language in languages for own in language.feature_sets()}


@contextmanager
def output_file(destination: Path) -> Iterator[Path]:
    """A path to write at. If `destination` is a link, the file behind it is replaced."""
    with writing(destination), atomic(followed(destination), destination.name) as path:
        yield path


def followed(destination: Path) -> Path:
    """The path behind any links."""
    try:
        destination.stat()
    except OSError as error:
        if error.errno == errno.ELOOP:
            raise FptError(
                "{destination} leads to a loop of symbolic links. Name another file.",
                destination=destination,
            ) from None
    return destination.resolve()


def export(
    table: pd.DataFrame, destination: Path, sheets: Mapping[str, pd.DataFrame] | None = None
) -> None:
    """Only a workbook gets the further `sheets`."""
    suffix = destination.suffix.lower()
    with output_file(destination) as path:
        if suffix == ".parquet":
            write_parquet(table, path)
        elif suffix == ".xlsx":
            _write_workbook({"Sheet1": table, **(sheets or {})}, path)
        elif suffix in JSON_SUFFIXES:
            path.write_text(as_json(table, lines=suffix == ".jsonl"), "utf-8")
        else:
            without_formulas(table).to_csv(path, index=False, sep="," if suffix == ".csv" else "\t")


def as_json(table: pd.DataFrame, lines: bool = False) -> str:
    return table.to_json(orient="records", lines=lines, force_ascii=False, double_precision=15)


def without_formulas(table: pd.DataFrame) -> pd.DataFrame:
    """CSV cannot mark a cell as text, but after an apostrophe =A1 is not run."""
    return table.replace(_FORMULA, "'", regex=True)


def _write_workbook(sheets: Mapping[str, pd.DataFrame], path: Path) -> None:
    options = {"strings_to_formulas": False, "strings_to_urls": False}
    for table in sheets.values():
        _check_fits(table)
    with pd.ExcelWriter(path, "xlsxwriter", engine_kwargs={"options": options}) as book:
        for name, table in sheets.items():
            table.to_excel(book, sheet_name=name, index=False, freeze_panes=(1, 1))
            sheet = book.sheets[name]
            sheet.autofit(_WIDEST_COLUMN)
            if "text" in table:
                place = list(table).index("text")
                wrapped = book.book.add_format({"text_wrap": True})
                is_long = any(len(str(text)) > 100 for text in table["text"])
                sheet.set_column(place, place, 100 if is_long else 40, wrapped)


def _check_fits(table: pd.DataFrame) -> None:
    """The writer would cut a long cell short, and say so only in a warning."""
    if len(table) > _MOST_ROWS:
        raise FptError(
            "A sheet holds only {most_rows:,} rows. Write a .jsonl file instead.",
            most_rows=_MOST_ROWS,
        )
    for name, *cells in table.select_dtypes(exclude="number").itertuples(index=False):
        if any(len(str(cell).encode("utf-16-le")) > 2 * _LONGEST_CELL for cell in cells):
            raise FptError(
                "{name} is too long for a workbook, whose cells hold {longest_cell:,} characters. "
                "Write a .csv or .jsonl file instead.",
                name=name,
                longest_cell=_LONGEST_CELL,
            )
