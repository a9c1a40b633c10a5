"""Parquet files by arro3, which the light package has in place of the much larger pyarrow."""

import io
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pandas as pd
from arro3.core import Array, DataType, Table
from arro3.io import read_parquet, write_parquet

_TYPES = {
    "boolean": DataType.bool(),
    "integer": DataType.int64(),
    "floating": DataType.float64(),
    "mixed-integer-float": DataType.float64(),
}


def read_table(path: Path, check_size: Callable[[int], None]) -> pd.DataFrame:
    """`check_size` is told how many bytes have been unpacked so far."""
    batches, size = [], 0
    try:
        with path.open("rb") as file:
            # arro3 would panic at this, which prints several lines of its own.
            file.seek(max(0, path.stat().st_size - 4))
            if file.read() != b"PAR1":
                raise ValueError("it is cut short, or is no Parquet file")
            reader = read_parquet(file, batch_size=256)
            schema = reader.schema
            for batch in reader:
                size += batch.nbytes
                check_size(size)
                batches.append(batch)
        table = Table.from_batches(batches, schema=schema)
        columns = {name: table[name].to_pylist() for name in table.column_names}
    except (ValueError, MemoryError, PermissionError, KeyboardInterrupt):
        raise
    except BaseException as error:  # arro3 raises plain exceptions, and Rust's panics.
        raise ValueError(str(error)) from error
    return pd.DataFrame(columns, dtype=object)


def write_table(table: pd.DataFrame, path: Path) -> None:
    arrays = [_array(column) for _, column in table.items()]
    file = io.BytesIO()
    write_parquet(Table.from_arrays(arrays, names=list(table.columns)), file, compression="snappy")
    # Written by Python, so that a full disk raises an OSError.
    path.write_bytes(file.getvalue())


def _array(column: "pd.Series[Any]") -> Array:
    cells = column.astype(object).where(column.notna(), None).tolist()
    if kind := _TYPES.get(pd.api.types.infer_dtype(cells)):
        return Array(cells, kind)
    return Array([cell if cell is None else str(cell) for cell in cells], DataType.string())
