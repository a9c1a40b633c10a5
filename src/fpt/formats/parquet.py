"""Parquet files: a user's, and fpt's own, which have a format version and a checksum.

They go through arro3, since pyarrow would add 190 MB to an installation.

Parquet's own checksums leave out its footer. Ours covers every byte, and stands just before the
footer, where no reader looks.
"""

import hashlib
import io
import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import IO, Any

import pandas as pd
from arro3 import io as arrow_io
from arro3.core import Array, ChunkedArray, DataType, RecordBatch, RecordBatchReader, Table

from fpt.errors import FptError, newer_format
from fpt.files import atomic, file_digest
from fpt.migrations.tables import pandas_types

FORMAT_VERSION = 2
_ATTRIBUTES = "PANDAS_ATTRS"  # pandas reads these as `attrs`.
_MARK = b"fpt sha256:"
_SEAL_LENGTH = len(_MARK) + 64
_ROW_GROUP = 5_000  # So many rows are in memory while a stream is written.
_TYPES = {
    "boolean": DataType.bool(),
    "integer": DataType.int64(),
    "floating": DataType.float64(),
    "mixed-integer-float": DataType.float64(),
}


def write_parquet(table: pd.DataFrame, destination: Path) -> None:
    # An ordered column's type is the list of its levels, which Parquet would not keep in order.
    types = {
        name: list(dtype.categories) if isinstance(dtype, pd.CategoricalDtype) else str(dtype)
        for name, dtype in table.dtypes.items()
    }
    arrays = [_array(column) for __, column in table.items()]
    stored = Table.from_arrays(arrays, names=list(table.columns), metadata=_attributes(types))
    with atomic(destination) as path:
        _write(stored, path)


def write_batches(
    tables: Iterable[pd.DataFrame], kinds: Mapping[str, set[str]], path: Path, beside: Path | None
) -> None:
    """`kinds` has, for each column, what `kind_of` says of it in any of the tables.

    The columns of the file `beside` come first, with their own types. Each table but the last must
    then have as many rows as the first.
    """
    types = {name: _common_type(own) for name, own in kinds.items()}

    def batches() -> Iterator[RecordBatch]:
        originals = None
        for table in tables:
            names, arrays = list(types), [_typed(table[name], own) for name, own in types.items()]
            if beside:
                originals = originals or arrow_io.read_parquet(beside, batch_size=len(table))
                original = originals.read_next_batch()
                names, arrays = original.column_names + names, original.columns + arrays
            # fpt's own attributes, with a type for no column, leave each to its reader.
            yield RecordBatch.from_arrays(arrays, names=names, metadata=_attributes({}))

    first = next(rest := batches())
    _write(RecordBatchReader.from_batches(first.schema, chain([first], rest)), path, _ROW_GROUP)


def kind_of(column: "pd.Series[Any]") -> str:
    cells = column.dropna().tolist()
    kind = pd.api.types.infer_dtype(cells)
    return "string" if kind == "integer" and max(map(abs, cells)) >= 2**63 else kind


def _common_type(kinds: set[str]) -> DataType:
    kinds = kinds - {"empty"}
    if len(kinds) > 1 and kinds <= _TYPES.keys() - {"boolean"}:
        return DataType.float64()
    return _TYPES.get(kinds.pop() if len(kinds) == 1 else "", DataType.string())


def _attributes(types: Mapping[Any, object]) -> dict[str, str]:
    return {_ATTRIBUTES: json.dumps({"fpt_format": FORMAT_VERSION, "fpt_types": types})}


class _Sink(io.FileIO):
    """arro3 would panic at a full disk, so this keeps the error for later."""

    error: OSError | None = None

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            self.error = error
            return len(data)


def _write(table: Table | RecordBatchReader, path: Path, row_group: int | None = None) -> None:
    with _Sink(path, "w") as file:
        arrow_io.write_parquet(table, file, compression="snappy", max_row_group_size=row_group)
    if file.error:
        raise file.error
    _seal(path)


def _seal(path: Path) -> None:
    seal = _MARK + file_digest(path).encode()
    with path.open("r+b") as file:
        file.seek(-8, io.SEEK_END)
        start = file.seek(-8 - int.from_bytes(file.read(4), "little"), io.SEEK_END)
        footer = file.read()
        file.seek(start)
        file.write(seal + footer)


def read_parquet(path: Path) -> pd.DataFrame:
    """One of fpt's own tables, with the types that it was written with."""
    content, __ = _checked(path)
    try:
        table = _read(io.BytesIO(content), lambda size: None)
    except ValueError as error:
        raise _damaged(path) from error
    attributes = json.loads(table.schema.metadata_str.get(_ATTRIBUTES, "{}"))
    if attributes.get("fpt_format", 1) > FORMAT_VERSION:
        raise newer_format(path)
    types = attributes.get("fpt_types") or pandas_types(table)
    return pd.DataFrame(
        {name: _series(table[name], types.get(name)) for name in table.column_names}
    )


def read_cells(path: Path, check_size: Callable[[int], None]) -> pd.DataFrame:
    """A user's table. `check_size` is told how many bytes have been unpacked so far."""
    with _users_file(path) as file:
        return _cells(_read(file, check_size))


def cell_batches(path: Path, rows: int) -> Iterator[pd.DataFrame]:
    """A user's table, so many rows at a time. One without rows gives its columns."""
    with _users_file(path) as file:
        reader = arrow_io.read_parquet(file, batch_size=rows)
        empty = pd.DataFrame(columns=reader.schema.names)
        batches = map(_cells, reader)
        yield next(batches, empty)
        yield from batches


@contextmanager
def _users_file(path: Path) -> Iterator[IO[bytes]]:
    with path.open("rb") as file, _as_value_errors():
        # arro3 would panic at this, which prints several lines of its own.
        file.seek(max(0, path.stat().st_size - 4))
        if file.read() != b"PAR1":
            raise ValueError("it is cut short, or is no Parquet file")
        yield file


def _cells(table: Table | RecordBatch) -> pd.DataFrame:
    return pd.DataFrame({n: table[n].to_pylist() for n in table.column_names}, dtype=object)


def table_digest(path: Path) -> str:
    """The checked SHA-256 of the file, less its checksum."""
    return _checked(path)[1]


def _array(column: "pd.Series[Any]") -> Array:
    if column.dtype in ("float32", "float64", "int64"):
        return Array.from_numpy(column.to_numpy().copy())
    return _typed(column, _common_type({kind_of(column)}))


def _typed(column: "pd.Series[Any]", kind: DataType) -> Array:
    cells = column.astype(object).where(column.notna(), None).tolist()
    if DataType.is_string(kind):
        cells = [cell if cell is None else str(cell) for cell in cells]
    return Array(cells, kind)


def _series(column: ChunkedArray, dtype: str | list[Any] | None) -> "pd.Series[Any]":
    if isinstance(dtype, list):
        return pd.Series(pd.Categorical(column.to_pylist(), dtype, ordered=True))
    is_plain = DataType.is_numeric(column.type) and len(column) and not column.null_count
    return pd.Series(column.to_numpy() if is_plain else column.to_pylist(), dtype=dtype)


def _read(file: IO[bytes], check_size: Callable[[int], None]) -> Table:
    batches, size = [], 0
    with _as_value_errors():
        reader = arrow_io.read_parquet(file, batch_size=256)
        schema = reader.schema
        for batch in reader:
            size += batch.nbytes
            check_size(size)
            batches.append(batch)
        return Table.from_batches(batches, schema=schema)


@contextmanager
def _as_value_errors() -> Iterator[None]:
    try:
        yield
    except (ValueError, MemoryError, KeyboardInterrupt, SystemExit, GeneratorExit):
        raise
    except BaseException as error:  # arro3 raises plain exceptions, and Rust's panics.
        raise ValueError(str(error)) from error


def _checked(path: Path) -> tuple[bytes, str]:
    content = path.read_bytes()
    footer = _footer_start(content)
    seal = content[footer - _SEAL_LENGTH : footer]
    if sealed := seal.startswith(_MARK):
        content = content[: footer - _SEAL_LENGTH] + content[footer:]
    found = hashlib.sha256(content).hexdigest()
    if not content.endswith(b"PAR1") or (sealed and seal != _MARK + found.encode()):
        raise _damaged(path)
    return content, found


def _footer_start(content: bytes) -> int:
    """A file ends with its footer, the footer's length in four bytes, and PAR1."""
    return len(content) - 8 - int.from_bytes(content[-8:-4], "little")


def _damaged(path: Path) -> FptError:
    return FptError("{path} is damaged. Delete it and run again.", path=path)
