"""Named columns of a table, however it was saved."""

import io
import json
from collections.abc import Callable, Sequence
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import duckdb
import pandas as pd
from python_calamine import CalamineError

from fpt.corpora.characters import tidy
from fpt.corpora.documents import check_size, decode
from fpt.errors import FptError

MAX_TABLE_BYTES = 1_000_000_000
_HEADER_WITHIN_ROWS = 50


def is_table(path: Path) -> bool:
    return path.suffix.lower() in _READERS


def read_columns(path: Path, required: Sequence[str], others: bool = False) -> pd.DataFrame:
    """Columns of strings, without empty rows. The index counts rows under the header from 1.

    With `others`, the remaining named columns follow the required ones.
    """
    if not is_table(path):
        raise FptError(f"{path} is not a table. Save it as one of {', '.join(_READERS)}.")
    check_size(path, path.stat().st_size, MAX_TABLE_BYTES)
    try:
        cells = _READERS[path.suffix.lower()](path)
    except FptError:
        raise
    except (ValueError, duckdb.Error, BadZipFile, CalamineError) as error:
        cause = str(error).partition("\n")[0][:200]
        raise FptError(f"{path} cannot be read as a table ({cause}). Save it again.") from None
    cells = cells.astype("string").fillna("").map(tidy)
    cells = cells[(cells != "").any(axis=1)]

    for position, row in enumerate(cells.head(_HEADER_WITHIN_ROWS).itertuples(index=False)):
        header = [name.casefold() for name in row]
        if all(name.casefold() in header for name in required):
            body = cells.iloc[position + 1 :]
            body.index = pd.RangeIndex(1, len(body) + 1)
            wanted = list(required)
            if others:
                taken = {"", *map(str.casefold, required)}
                wanted += [name for name in row if name.casefold() not in taken]
            if twice := [name for name in wanted if header.count(name.casefold()) > 1]:
                raise FptError(f"{path} has two columns named {twice[0]!r}. Rename one.")
            return pd.DataFrame({n: body.iloc[:, header.index(n.casefold())] for n in wanted})
    raise FptError(
        f"{path} has no header row with {' and '.join(map(repr, required))}. Check the column "
        "names, that every row has as many cells as the header, and that quotes are closed."
    )


def _read_separated(path: Path) -> pd.DataFrame:
    # Mixed line ends and lines of spaces would mislead the search for the separator.
    lines = io.StringIO(decode(path.read_bytes(), path), newline=None)
    text = io.StringIO("".join(line for line in lines if line.strip()))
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


def _read_workbook(path: Path) -> pd.DataFrame:
    with ZipFile(path) as archive:
        check_size(path, sum(member.file_size for member in archive.infolist()), MAX_TABLE_BYTES)
    return pd.read_excel(path, engine="calamine", header=None, dtype=str, keep_default_na=False)


def _read_json_lines(path: Path) -> pd.DataFrame:
    lines = decode(path.read_bytes(), path).split("\n")
    records = [json.loads(line) for line in lines if line.strip()]
    return _with_header_row(pd.DataFrame(records, dtype=object))


def _with_header_row(table: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame([list(table.columns), *table.to_numpy(dtype=object)], dtype=object)


_READERS: dict[str, Callable[[Path], pd.DataFrame]] = {
    ".csv": _read_separated,
    ".tsv": _read_separated,
    ".xlsx": _read_workbook,
    ".jsonl": _read_json_lines,
    ".parquet": lambda path: _with_header_row(pd.read_parquet(path)),
}
