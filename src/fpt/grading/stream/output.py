"""Writing a graded stream, batch by batch, beside the input's own columns if they are kept."""

import json
from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

import numpy as np
import pandas as pd

from fpt.errors import FptError
from fpt.formats.parquet import write_batches
from fpt.grading.exports import JSON_SUFFIXES, as_json, export, output_file, without_formulas
from fpt.grading.stream import Stream


def write_file(stream: Stream, destination: Path) -> None:
    suffix, source = destination.suffix.lower(), stream.source
    if suffix == ".xlsx":  # A workbook is made in memory.
        export(pd.concat(_tables(stream, flat=True)), destination)
        return
    with output_file(destination) as path:
        if suffix != ".parquet":
            with path.open("wb") as file:
                write_text(stream, file, suffix)
            return
        kinds = {stream.renamed.get(name, name): own for name, own in stream.kinds.items()}
        if source.keep_columns and source.paths[0].suffix.lower() == ".parquet":
            write_batches(stream.tables(), kinds, path, beside=source.paths[0])
        else:
            write_batches(_tables(stream, flat=True), stream.own_kinds | kinds, path, None)


def write_text(stream: Stream, file: IO[bytes], suffix: str) -> None:
    """In UTF-8."""
    if suffix not in JSON_SUFFIXES:
        separator = "," if suffix == ".csv" else "\t"
        for number, table in enumerate(_tables(stream, flat=True)):
            without_formulas(table).to_csv(file, sep=separator, index=False, header=not number)
        return
    lines = (line for table in _tables(stream, flat=False) for line in _json_lines(table, stream))
    if suffix == ".jsonl":
        file.writelines(f"{line}\n".encode() for line in lines)
    else:
        file.writelines(f"{',' if n else '['}{line}".encode() for n, line in enumerate(lines))
        file.write(b"]")


def _tables(stream: Stream, flat: bool) -> Iterator[pd.DataFrame]:
    """In a `flat` table, a cell that holds a list or an object is JSON."""
    if not stream.source.keep_columns:
        yield from (table for table in stream.tables() if len(table))
        return
    originals = stream.source.rows()
    mixed = [name for name, kinds in stream.own_kinds.items() if flat and kinds - _PLAIN]
    for table in stream.tables():
        if (rows := next(originals, None)) is None or len(rows.cells) != len(table):
            raise FptError(
                "{path} changed while it was graded. Grade it again.", path=stream.source.paths[0]
            )
        cells = rows.cells.reindex(columns=list(stream.own_kinds))
        for name in mixed:
            cells[name] = pd.Series(map(_flat, cells[name]), cells.index, object)
        yield pd.concat([cells, table.set_axis(cells.index)], axis=1)


_PLAIN = {"empty", "string", "integer", "floating", "mixed-integer-float", "boolean"}


def _flat(cell: object) -> object:
    if isinstance(cell, list | dict | tuple):
        return _json(cell)
    is_zoned = getattr(cell, "tzinfo", None)  # A workbook has no time zones.
    return _as_json_value(cell) if isinstance(cell, bytes) or is_zoned else cell


def _json_lines(table: pd.DataFrame, stream: Stream) -> list[str]:
    if not stream.source.keep_columns:
        return as_json(table, lines=True).split("\n")[:-1]
    # pandas would round the input's own numbers.
    cells = table.astype(object).where(table.notna(), None).to_numpy().tolist()
    names = list(table.columns)
    return [_json(dict(zip(names, row, strict=True))) for row in cells]


def _json(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=_as_json_value)
    return text.encode(errors="backslashreplace").decode()  # Half of a surrogate pair.


def _as_json_value(value: Any) -> object:
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, bytes):
        try:
            return value.decode()
        except UnicodeDecodeError:
            return b64encode(value).decode()
    return value.isoformat() if hasattr(value, "isoformat") else str(value)
