"""Named columns of a table, however it was saved."""

import io
import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile

import duckdb
import pandas as pd
import pyarrow.parquet as pq
from python_calamine import CalamineError

from fpt.errors import FptError
from fpt.texts.characters import tidy
from fpt.texts.file_checks import check_size, decode, unpacked_sizes

MAX_TABLE_BYTES = 1_000_000_000
_HEADER_WITHIN_ROWS = 50
# A column that says why a row could not be read, where the format lets the others be.
BROKEN = "(broken)"
HEADER_ADVICE = "Every row must have as many cells as the header, and quotes must be closed."


class Header(NamedTuple):
    names: list[str]
    body: pd.DataFrame  # The rows below that are not empty, as stored, counted from 1.
    sheet: int


def is_table(path: Path) -> bool:
    return path.suffix.lower() in _READERS


def read_columns(path: Path, required: Sequence[str], others: bool = False) -> pd.DataFrame:
    """Columns of strings, without empty rows. The index counts rows under the header from 1.

    With `others`, the remaining named columns follow the required ones.
    """
    for row, body, _ in header_candidates(path):
        header = [name.casefold() for name in row]
        if all(name.casefold() in header for name in required):
            if BROKEN in header:
                raise FptError(f"{path}: {next(filter(None, body.iloc[:, header.index(BROKEN)]))}")
            wanted = list(required)
            if others:
                taken = {"", *map(str.casefold, required)}
                wanted += [name for name in row if name.casefold() not in taken]
            if twice := [name for name in wanted if header.count(name.casefold()) > 1]:
                raise FptError(f"{path} has two columns named {twice[0]!r}. Rename one.")
            columns = {name: body.iloc[:, header.index(name.casefold())] for name in wanted}
            return pd.DataFrame(columns).map(tidy)
    raise FptError(
        f"{path} has no header row with {' and '.join(map(repr, required))}. "
        f"Check the column names. {HEADER_ADVICE}"
    )


def header_candidates(path: Path) -> list[Header]:
    """The first rows of each sheet."""
    if not is_table(path):
        raise FptError(f"{path} is not a table. Save it as one of {', '.join(_READERS)}.")
    check_size(path, path.stat().st_size, MAX_TABLE_BYTES)
    try:
        sheets = _READERS[path.suffix.lower()](path)
    except FptError:
        raise
    except duckdb.Error:
        raise FptError(f"{path} cannot be read as a table. {HEADER_ADVICE}") from None
    except (ValueError, BadZipFile, CalamineError) as error:
        cause = str(error).partition("\n")[0][:200]
        raise FptError(f"{path} cannot be read as a table ({cause}). Save it again.") from None
    headers = []
    for sheet, stored in enumerate(sheets):
        cells = stored.astype("string").fillna("")
        cells = cells.loc[[any(map(tidy, row)) for row in cells.to_numpy()]]
        for position, row in enumerate(cells.head(_HEADER_WITHIN_ROWS).to_numpy()):
            below = cells.iloc[position + 1 :]
            body = below.set_axis(pd.RangeIndex(1, len(below) + 1))
            headers.append(Header(list(map(tidy, row)), body, sheet))
    if not headers:
        raise FptError(f"{path} is empty. Fill it in.")
    return headers


def _read_separated(path: Path) -> pd.DataFrame:
    # Mixed line ends and lines of spaces would mislead the search for the separator.
    lines = io.StringIO(decode(path.read_bytes(), path), newline=None)
    text = io.StringIO("".join(line if line.strip() else "\n" for line in lines))
    with duckdb.connect() as connection:
        return connection.read_csv(
            text,
            header=False,
            all_varchar=True,
            quotechar='"',
            escapechar='"',
            comment="",
            max_line_size=32_000_000,
        ).df()


def _read_workbook(path: Path) -> list[pd.DataFrame]:
    check_size(path, sum(unpacked_sizes(path).values()), MAX_TABLE_BYTES)
    sheets = pd.read_excel(
        path, sheet_name=None, engine="calamine", header=None, dtype=str, keep_default_na=False
    )
    return list(sheets.values())


def _read_json_lines(path: Path) -> pd.DataFrame:
    lines = io.StringIO(decode(path.read_bytes(), path), newline=None)
    records = [_record(line, number) for number, line in enumerate(lines, 1) if line.strip()]
    if records and all(BROKEN in record for record in records):
        raise ValueError("no line is a JSON object")
    return _with_header_row(pd.DataFrame(records, dtype=object))


def _record(line: str, number: int) -> dict[str, object]:
    with suppress(ValueError, RecursionError):
        if isinstance(record := json.loads(line), dict):
            # JSON can hold half of a surrogate pair, which a table's strings cannot.
            return {
                key: cell.encode(errors="ignore").decode() if isinstance(cell, str) else cell
                for key, cell in record.items()
            }
    return {BROKEN: f"Line {number} is not a JSON object. Correct it."}


def _read_parquet(path: Path) -> pd.DataFrame:
    stored = pq.read_metadata(path)
    groups = map(stored.row_group, range(stored.num_row_groups))
    check_size(path, sum(group.total_byte_size for group in groups), MAX_TABLE_BYTES)
    # Without pandas's metadata, ids that were saved as the index are a column like any other.
    table = pq.read_table(path).to_pandas(ignore_metadata=True, integer_object_nulls=True)
    return _with_header_row(table.drop(columns="__index_level_0__", errors="ignore"))


def _with_header_row(table: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame([list(table.columns), *table.to_numpy(dtype=object)], dtype=object)


_READERS: dict[str, Callable[[Path], list[pd.DataFrame]]] = {
    ".csv": lambda path: [_read_separated(path)],
    ".tsv": lambda path: [_read_separated(path)],
    ".xlsx": _read_workbook,
    ".jsonl": lambda path: [_read_json_lines(path)],
    ".parquet": lambda path: [_read_parquet(path)],
}
