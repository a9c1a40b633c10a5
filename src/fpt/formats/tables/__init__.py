"""Named columns of a table, however it was saved."""

import json
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile

import pandas as pd
from python_calamine import CalamineError, SheetVisibleEnum

from fpt.cleaning.characters import tidy
from fpt.errors import FptError
from fpt.formats.checks import (
    check_size,
    decoded_lines,
    refuse_old_office,
    unpacked_size,
    within_memory,
)
from fpt.formats.parquet import read_cells
from fpt.formats.tables.separated import (
    ANY_SHAPE,
    ROW_ADVICE,
    SEPARATED,
    Shape,
    separated_rows,
    table_of,
)
from fpt.messages import _, joined, labelled, sentences

MAX_TABLE_BYTES = 1_000_000_000
HEADER_WITHIN_ROWS = 50
# A column that says why a row could not be read, where the format lets the others be.
BROKEN = "(broken)"
SAVED_INDEX = "__index_level_0__"  # In a Parquet file from pandas, an index without a name.
_SUFFIXES = (*SEPARATED, ".xlsx", ".jsonl", ".parquet")


class Sheet(NamedTuple):
    name: str = ""
    is_hidden: bool = False


class Header(NamedTuple):
    names: list[str]
    rows: pd.DataFrame  # This row and those below that are not empty, by their numbers in the file.
    sheet: Sheet

    @property
    def body(self) -> pd.DataFrame:
        return self.rows.iloc[1:]


def is_table(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES


def read_columns(
    path: Path, required: Sequence[str], others: bool = False, *, by_case: bool = False
) -> pd.DataFrame:
    """Columns of strings, without empty rows. The index numbers rows as the file does.

    With `others`, the remaining named columns follow the required ones. With `by_case`, letter case
    chooses between columns that differ in nothing else.
    """
    for candidate in header_candidates(path):
        row, body = candidate.names, candidate.body
        twins = {name.casefold() for name in required if by_case and name in row}
        header = [
            name.casefold() * (name in required or name.casefold() not in twins) for name in row
        ]
        if all(name.casefold() in header for name in required):
            if BROKEN in header:
                raise FptError(
                    labelled(path, next(filter(None, body.iloc[:, header.index(BROKEN)])))
                )
            wanted = list(required)
            if others:
                taken = {"", *map(str.casefold, required)}
                wanted += [name for name in row if name.casefold() not in taken]
            if twice := [name for name in wanted if header.count(name.casefold()) > 1]:
                raise FptError(
                    "{path} has two columns named {twice!r}. Rename one.", path=path, twice=twice[0]
                )
            columns = {name: body.iloc[:, header.index(name.casefold())] for name in wanted}
            return pd.DataFrame(columns).map(tidy)
    raise FptError(
        sentences(
            _(
                "{path} has no header row with {names}. Check the column names.",
                path=path,
                names=joined(map(repr, required), _(" and ")),
            ),
            row_advice(path),
        )
    )


def header_candidates(
    path: Path, encoding: str | None = None, shape: Shape = ANY_SHAPE
) -> list[Header]:
    """The first rows of each sheet."""
    if not is_table(path):
        raise FptError(
            "{path} is not a table. Save it as one of {names}.",
            path=path,
            names=", ".join(_SUFFIXES),
        )
    check_size(path, path.stat().st_size, MAX_TABLE_BYTES)
    with within_memory(path), reading_table(path):
        sheets = _sheets(path, encoding, shape).items()
        headers = [header for sheet, stored in sheets for header in headers_of(stored, sheet)]
    if not headers:
        raise FptError("{path} is empty. Fill it in.", path=path)
    return headers


def headers_of(stored: pd.DataFrame, sheet: Sheet) -> list[Header]:
    cells = as_strings(stored)
    filled = [any(map(is_filled, row)) for row in cells.itertuples(index=False)]
    cells = cells if all(filled) else cells.loc[filled]
    return [
        Header(list(map(tidy, row)), cells.iloc[position:], sheet)
        for position, row in enumerate(cells.head(HEADER_WITHIN_ROWS).to_numpy())
    ]


def as_strings(stored: pd.DataFrame) -> pd.DataFrame:
    return stored.astype("string").fillna("")


def row_advice(path: Path) -> str:
    """What else can hide a header. Only a CSV or TSV has rows and quotes that can go wrong."""
    return ROW_ADVICE if path.suffix.lower() in SEPARATED else ""


def is_filled(cell: str) -> bool:
    return bool(tidy(cell[:20]) or tidy(cell))


def _sheets(path: Path, encoding: str | None, shape: Shape) -> dict[Sheet, pd.DataFrame]:
    suffix = path.suffix.lower()
    if suffix in SEPARATED:
        return {Sheet(): table_of(dict(separated_rows(path, encoding, shape)), path)}
    if suffix == ".jsonl":
        return {Sheet(): _read_json_lines(path, encoding)}
    return read_workbook(path, str) if suffix == ".xlsx" else {Sheet(): _read_parquet(path)}


@contextmanager
def reading_table(path: Path) -> Iterator[None]:
    try:
        yield
    except FptError:
        raise
    except (ValueError, BadZipFile, CalamineError) as error:
        cause = str(error).partition("\n")[0][:200]
        raise FptError(
            "{path} cannot be read as a table ({cause}). Save it again.", path=path, cause=cause
        ) from None


def read_workbook(path: Path, kind: type) -> dict[Sheet, pd.DataFrame]:
    """Visible sheets first. A very hidden one belongs to a macro, and Excel never offers it."""
    refuse_old_office(path)
    check_size(path, unpacked_size(path), MAX_TABLE_BYTES)
    sheets = {}
    with pd.ExcelFile(path, engine="calamine") as file:
        states = {own.name: own.visible for own in file.book.sheets_metadata}
        for name in map(str, file.sheet_names):
            if states[name] != SheetVisibleEnum.VeryHidden:
                cells = pd.read_excel(file, name, header=None, dtype=kind, keep_default_na=False)
                sheet = Sheet(name, states[name] == SheetVisibleEnum.Hidden)
                sheets[sheet] = cells.set_axis(cells.index + 1)
    return dict(sorted(sheets.items(), key=lambda entry: entry[0].is_hidden))


def _read_json_lines(path: Path, encoding: str | None) -> pd.DataFrame:
    records = dict(json_records(path, encoding))
    refuse_other_json(records.values())
    return with_header_row(pd.DataFrame(list(records.values()), dtype=object)).set_axis(
        [0, *records]
    )


def json_records(path: Path, encoding: str | None) -> Iterator[tuple[int, dict[str, object]]]:
    lines = enumerate(decoded_lines(path, encoding), start=1)
    return ((number, _record(line, number)) for number, line in lines if line.strip())


def refuse_other_json(records: Collection[dict[str, object]]) -> None:
    if records and all(BROKEN in record for record in records):
        raise ValueError("no line is a JSON object")


def _record(line: str, number: int) -> dict[str, object]:
    with suppress(ValueError, RecursionError):
        if isinstance(record := json.loads(line), dict):
            # JSON can hold half of a surrogate pair, which a table's strings cannot.
            return {
                key: cell.encode(errors="ignore").decode() if isinstance(cell, str) else cell
                for key, cell in record.items()
            }
    return {BROKEN: _("Line {number} is not a JSON object. Correct it.", number=number)}


def _read_parquet(path: Path) -> pd.DataFrame:
    # Ids that were saved as pandas's index come back as a column like any other.
    table = read_cells(path, lambda size: check_size(path, size, MAX_TABLE_BYTES))
    return with_header_row(unpacked(table).drop(columns=SAVED_INDEX, errors="ignore"))


def unpacked(table: pd.DataFrame) -> pd.DataFrame:
    """Some programs store strings as bytes. A picture's bytes are no text, and are never shown."""
    # `DataFrame.map` would make fractions of whole numbers beside an empty cell.
    cells = [
        [cell.decode(errors="replace") if isinstance(cell, bytes) else cell for cell in row]
        for row in table.to_numpy(dtype=object).tolist()
    ]
    return pd.DataFrame(cells, table.index, table.columns, dtype=object)


def with_header_row(table: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame([list(table.columns), *table.to_numpy(dtype=object)], dtype=object)
