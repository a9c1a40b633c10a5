"""The cells of a CSV or TSV file."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from fpt.errors import FptError
from fpt.formats.checks import decoded_lines
from fpt.messages import _, sentences

SEPARATED = (".csv", ".tsv")
ROW_ADVICE = _("Every row must have as many cells as the header, and quotes must be closed.")
_QUOTE_ADVICE = _(
    "A cell that begins with a quotation mark must be wrapped in quotes, with its own doubled."
)
_SEPARATORS = ",|;\t"
_SEPARATOR = re.compile(f"[{_SEPARATORS}]")
_LONGEST_CELL, _SAMPLED_ROWS = 32_000_000, 20_000


class Shape(NamedTuple):
    """What the user's options say about the table."""

    by_number: bool = False  # If so, it may have no header.
    names_text: Callable[[str], bool] = lambda cell: False


ANY_SHAPE = Shape()


class _Layout(NamedTuple):
    separator: str
    is_padded: bool  # Whether spaces follow closing quotes, which the csv module refuses.
    titles: int  # Rows above the table, which have fewer cells.
    columns: int
    rows: int


def separated_rows(
    path: Path, encoding: str | None, shape: Shape
) -> Iterator[tuple[int, list[str]]]:
    """The rows below any titles, by their numbers. All have the same width."""
    lines = partial(decoded_lines, path, encoding)
    csv.field_size_limit(max(csv.field_size_limit(), _LONGEST_CELL))
    may_have_titles = not (shape.by_number or _has_lone_header(lines(), shape))
    separators = "\t" if shape.by_number and path.suffix.lower() == ".tsv" else _SEPARATORS
    layouts = [
        layout
        for separator in separators
        if (layout := _layout(lines, separator)) and (may_have_titles or not layout.titles)
    ]
    unreadable = FptError(
        "{path} cannot be read as a table. {row_advice} {quote_advice}",
        path=path,
        row_advice=ROW_ADVICE,
        quote_advice=_QUOTE_ADVICE,
    )
    if not layouts:
        raise unreadable
    best = max(layouts, key=lambda layout: (layout.columns > 1, layout.rows, layout.columns))
    number = 0
    with suppress(csv.Error):
        for number, row in islice(
            _rows(lines(), best.separator, best.is_padded), best.titles, None
        ):
            if not _fits(row, best.columns):
                break
            yield number, row[: best.columns]
        else:
            return
    raise FptError(sentences(unreadable.message, _("See near row {number:,}.", number=number)))


def table_of(rows: Mapping[int, list[str]], path: Path) -> pd.DataFrame:
    table = pd.DataFrame(list(rows.values()), list(rows), dtype=object)
    _refuse_swallowed_rows(table, path)
    return table


def _rows(lines: Iterable[str], separator: str, is_padded: bool) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not blank, with the number that a spreadsheet gives it."""
    ended = (f"{line}\n" if line.strip() else "\n" for line in lines)
    if is_padded:
        ended = (re.sub(f'" ++(?=[{separator}\n])', '"', line) for line in ended)
    rows = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    return ((number, row) for number, row in enumerate(rows, start=1) if row)


def _layout(lines: Callable[[], Iterable[str]], separator: str) -> _Layout | None:
    """None unless the quotes are sound, and every row after the titles has as many cells."""
    for is_padded in (False, True):
        with suppress(csv.Error):
            sampled = islice(_rows(lines(), separator, is_padded), _SAMPLED_ROWS)
            # Only whether a cell is empty matters here, and whole texts would fill the memory.
            rows = [[cell[:1] for cell in row] for __, row in sampled]
            titles = columns = 0
            for number, row in enumerate(rows):
                if len(row) > columns and not (columns and _fits(row, columns)):
                    titles, columns = number, len(row)
            if not all(_fits(row, columns) for row in rows[titles:]):
                return None
            return _Layout(separator, is_padded, titles, columns, len(rows) - titles)
    return None


def _fits(row: list[str], columns: int) -> bool:
    """A separator at the end of a line adds no cell."""
    return len(row) >= columns and not any(row[columns:])


def _has_lone_header(lines: Iterable[str], shape: Shape) -> bool:
    """Whether the first line names the only column, and is not a title above the real header."""
    first, *rest = [line for line in islice(lines, 50) if line.strip()] or [""]
    cells = (cell for line in rest for cell in _SEPARATOR.split(line[:1000]))
    return shape.names_text(first.strip('"')) and not any(map(shape.names_text, cells))


def _refuse_swallowed_rows(table: pd.DataFrame, path: Path) -> None:
    """In a TSV saved without quoting, a speech's opening mark joins rows up to its closing one."""
    last = table.shape[1] - 1
    for position, (__, column) in enumerate(table.items() if last else ()):
        column = column.dropna().astype("string")
        for cell in column[column.str.contains("\t") & column.str.contains("\n")]:
            tabs = [line.strip().count("\t") for line in cell.split("\n") if line.strip()]
            if tabs == [last - position, *[last] * (len(tabs) - 2), position]:
                start = " ".join(cell[:30].split())
                raise FptError(
                    "{path} has a quotation mark before {start!r} that joins {count} rows into one "
                    "cell. {quote_advice}",
                    path=path,
                    start=start,
                    count=len(tabs),
                    quote_advice=_QUOTE_ADVICE,
                )
