"""The INPUT of a command: a file, a folder, a table, or `-` for standard input."""

import sys
from pathlib import Path

import pandas as pd

from fpt.corpora.documents import MAX_DOCUMENT_BYTES, check_size, decode, read_document
from fpt.corpora.sources import files_under
from fpt.corpora.tables import is_table, read_columns
from fpt.errors import FptError


def read_texts(source: Path, text_column: str = "text") -> "pd.Series[str]":
    """Texts by id: a file's name, a table's `id` column, or else a row's number."""
    if str(source) == "-":
        data = sys.stdin.buffer.read(MAX_DOCUMENT_BYTES + 1)
        check_size("Standard input", len(data), MAX_DOCUMENT_BYTES)
        texts = pd.Series({"stdin": decode(data, "Standard input")})
    elif source.is_dir():
        files = files_under(source)
        names = [path.relative_to(source).with_suffix("").as_posix() for path in files]
        texts = pd.Series([read_document(path) for path in files], index=names)
    elif not source.exists():
        raise FptError(f"{source} does not exist. Check the name.")
    elif is_table(source):
        table = read_columns(source, [text_column], others=True).rename(columns=str.casefold)
        ids = pd.Index(table.get("id", table.index.astype(str)))
        texts = table[text_column.casefold()].set_axis(ids)
    else:
        texts = pd.Series({source.stem: read_document(source)})
    if texts.empty:
        raise FptError(f"{source} holds no texts.")
    for name, text in texts.items():
        if not text.strip():
            raise FptError(f"The text {name!r} in {source} is empty. Fill it in or remove it.")
    return texts.rename_axis("id")
