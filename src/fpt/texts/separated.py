"""The cells of a CSV or TSV file."""

import io
import re
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import duckdb
import pandas as pd

from fpt.errors import FptError
from fpt.texts.file_checks import decode

SEPARATED = (".csv", ".tsv")
ROW_ADVICE = "Every row must have as many cells as the header, and quotes must be closed."
_QUOTE_ADVICE = (
    "A cell that begins with a quotation mark must be wrapped in quotes, with its own doubled."
)
_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n|\Z)")
_SEPARATOR = re.compile("[,;|\t]")


class Shape(NamedTuple):
    """What the user's options say about the table."""

    by_number: bool = False  # If so, it may have no header.
    names_text: Callable[[str], bool] = lambda cell: False


ANY_SHAPE = Shape()


def lines_of(text: str) -> Iterator[str]:
    """Unlike `splitlines`, this makes no copy of the whole and breaks only at line ends."""
    return (line[1] for line in _LINE.finditer(text) if line[0])


def read_separated(path: Path, encoding: str | None, shape: Shape) -> pd.DataFrame:
    text = decode(path.read_bytes(), path, encoding)
    options: dict[str, Any] = {}
    # Left to itself, DuckDB skips the first rows if they have fewer cells than the rest.
    if shape.by_number or _has_lone_header(text, shape):
        options["skiprows"] = 0
    if shape.by_number and path.suffix.lower() == ".tsv":
        options["sep"] = "\t"
    # Mixed line ends and lines of spaces would mislead the search for the separator.
    data = io.BytesIO()
    data.writelines(f"{line}\n".encode() if line.strip() else b"\n" for line in lines_of(text))
    del text
    data.seek(0)
    try:
        with duckdb.connect() as connection:
            cells = connection.read_csv(
                data,
                header=False,
                all_varchar=True,
                quotechar='"',
                escapechar='"',
                comment="",
                max_line_size=32_000_000,
                **options,
            ).to_arrow_table()
    except duckdb.Error as error:
        if re.match("out of memory|.*(?:MemoryError|bad_alloc)", str(error), re.IGNORECASE):
            raise MemoryError from None
        raise FptError(f"{path} cannot be read as a table. {ROW_ADVICE} {_QUOTE_ADVICE}") from None
    table = cells.to_pandas()
    _refuse_swallowed_rows(table, path)
    return table


def _has_lone_header(text: str, shape: Shape) -> bool:
    """Whether the first line names the only column, and is not a title above the real header."""
    first, *rest = [line for line in islice(lines_of(text), 50) if line.strip()] or [""]
    cells = (cell for line in rest for cell in _SEPARATOR.split(line[:1000]))
    return shape.names_text(first.strip('"')) and not any(map(shape.names_text, cells))


def _refuse_swallowed_rows(table: pd.DataFrame, path: Path) -> None:
    """In a TSV saved without quoting, a speech's opening mark joins rows up to its closing one."""
    last = table.shape[1] - 1
    for position, (_, column) in enumerate(table.items() if last else ()):
        column = column.dropna().astype("string")
        for cell in column[column.str.contains("\t") & column.str.contains("\n")]:
            tabs = [line.strip().count("\t") for line in cell.split("\n") if line.strip()]
            if tabs == [last - position, *[last] * (len(tabs) - 2), position]:
                start = " ".join(cell[:30].split())
                raise FptError(
                    f"{path} has a quotation mark before {start!r} that joins {len(tabs)} rows "
                    f"into one cell. {_QUOTE_ADVICE}"
                )
