"""A table of any size, a few hundred rows at a time."""

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from fpt.errors import FptError
from fpt.formats import parquet, tables
from fpt.formats.tables import BROKEN, HEADER_WITHIN_ROWS, Sheet, as_strings, headers_of
from fpt.formats.tables.columns import find_header, role_columns, shape_of
from fpt.formats.tables.separated import SEPARATED, separated_rows, table_of

STREAMED = (*SEPARATED, ".jsonl", ".parquet")
# A batch ends at whichever it reaches first. Either is a few tenths of a second of grading.
MOST_ROWS, MOST_CHARACTERS = 500, 250_000


class Rows(NamedTuple):
    """All have the same rows, by their numbers in the file. Empty ones are among them."""

    cells: pd.DataFrame  # Every column, as it is stored.
    roles: pd.DataFrame  # Strings: "text", and "id", "title" and "problem" if there are any.
    is_header: "pd.Series[bool]"  # Tables that were joined end to end repeat theirs.


def row_batches(path: Path, text_column: str | None, encoding: str | None) -> Iterator[Rows]:
    named, suffix = {"text": text_column}, path.suffix.lower()
    has_keys = suffix in (".jsonl", ".parquet")
    with tables.reading_table(path):
        stored = _stored(path, text_column, encoding)
        if (first := next(stored, None)) is None:
            raise FptError("{path} is empty. Fill it in.", path=path)
        top = tables.with_header_row(first[:0]) if has_keys else first
        if not (candidates := headers_of(top, Sheet())):
            raise FptError("{path} is empty. Fill it in.", path=path)
        header, body = find_header(path, candidates, named)
        chosen = role_columns(path, header, named)
        names = list(first.columns) if has_keys else _names(header)
        if not has_keys:
            above = candidates[0].rows.index.difference(body.index)
            first = first.loc[above.max() + 1 :] if len(above) else first
        for cells in chain([first], stored):
            cells = cells if has_keys else cells.set_axis(names, axis=1)
            keys = {role: names[column] for role, column in chosen.items()} | {"problem": BROKEN}
            roles = as_strings(tables.unpacked(cells.reindex(columns=list(keys.values()))))
            roles = roles.set_axis(list(keys), axis=1)
            is_header = (roles[list(chosen)] == [header[n] for n in chosen.values()]).all(axis=1)
            yield Rows(cells.drop(columns=BROKEN, errors="ignore"), roles, is_header & any(header))


def _names(header: list[str]) -> list[str]:
    """A column without a name, or with an earlier one's, gets its number."""
    return [
        name if name and name not in header[: number - 1] else f"{name or 'column'}_{number}"
        for number, name in enumerate(header, start=1)
    ]


def _stored(path: Path, text_column: str | None, encoding: str | None) -> Iterator[pd.DataFrame]:
    suffix = path.suffix.lower()
    if suffix in SEPARATED:
        rows = separated_rows(path, encoding, shape_of({"text": text_column}))
        yield from (table_of(group, path) for group in _grouped(rows))
    elif suffix == ".jsonl":
        for number, group in enumerate(_grouped(tables.json_records(path, encoding))):
            if not number:
                tables.refuse_other_json(group.values())
            yield pd.DataFrame(list(group.values()), list(group), dtype=object)
    elif suffix == ".parquet":
        for number, cells in enumerate(parquet.cell_batches(path, MOST_ROWS)):
            cells = cells.drop(columns=tables.SAVED_INDEX, errors="ignore")
            yield cells.set_axis(cells.index + number * MOST_ROWS + 1)
    else:
        sheets = tables.read_workbook(path, object)
        shown = [own for sheet, own in sheets.items() if own.size and not sheet.is_hidden]
        if len(shown) > 1:
            raise FptError("{path} has several sheets. Save one of them by itself.", path=path)
        for cells in shown:
            yield from (
                cells[start : start + MOST_ROWS] for start in range(0, len(cells), MOST_ROWS)
            )


def _grouped(rows: Iterable[tuple[int, Any]]) -> Iterator[dict[int, Any]]:
    """Each row is a list or a dictionary. The first group is long enough to hold the header."""
    group, size = {}, 0
    for count, (number, row) in enumerate(rows, start=1):
        group[number] = row
        cells = row.values() if isinstance(row, dict) else row
        size += sum(len(cell) for cell in cells if isinstance(cell, str))
        if len(group) == MOST_ROWS or (size >= MOST_CHARACTERS and count >= HEADER_WITHIN_ROWS):
            yield group
            group, size = {}, 0
    if group:
        yield group
