"""Feature rows kept between runs, by a hash of the text. The text itself is never stored.

A cache that is read-only, full or damaged only makes things slower.
"""

import hashlib
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

import numpy as np

from fpt.features.feature_set import Numbers

_SCHEMA = "CREATE TABLE IF NOT EXISTS feature_rows (key BLOB PRIMARY KEY, row BLOB NOT NULL)"
_BYTES_USED = (
    "SELECT (page_count - freelist_count) * page_size "
    "FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
)
_DELETE_OLDER_HALF = (
    "DELETE FROM feature_rows "
    "WHERE rowid <= (SELECT (min(rowid) + max(rowid)) / 2 FROM feature_rows)"
)
_LOCK_WAIT_SECONDS = 30
_FLOAT = "<f8"
MAX_BYTES = 250_000_000

_remembers = ContextVar("remembers", default=True)


@contextmanager
def not_remembering() -> Iterator[None]:
    """For texts that will not come again, such as a draft after each keystroke."""
    token = _remembers.set(False)
    try:
        yield
    finally:
        _remembers.reset(token)


class RowCache:
    """The rows of one version of one feature set. Several processes may share the file."""

    def __init__(self, path: Path, version: str) -> None:
        self.path = path
        self.version = version

    def read(self, texts: Iterable[str]) -> dict[str, Numbers]:
        """The rows of those texts that have one."""
        rows = {}
        with self._forgiving(), self._connection() as database:
            for text in texts:
                query = "SELECT CAST(row AS BLOB) FROM feature_rows WHERE key = ?"
                for (packed,) in database.execute(query, (self._key(text),)).fetchall():
                    rows[text] = np.frombuffer(zlib.decompress(packed or b""), _FLOAT)
        return rows

    def write(self, texts: Iterable[str], rows: Numbers) -> None:
        """Store the rows in one transaction. Past `MAX_BYTES`, the older half of all rows goes."""
        if not _remembers.get():
            return
        # zlib adds a checksum: SQLite alone would hand back damaged bytes as numbers.
        entries = [
            (self._key(text), zlib.compress(row.astype(_FLOAT).tobytes(), level=1))
            for text, row in zip(texts, rows, strict=True)
        ]
        with self._forgiving(), self._connection() as database:
            if database.execute(_BYTES_USED).fetchone()[0] > MAX_BYTES:
                database.execute(_DELETE_OLDER_HALF)
            database.executemany("INSERT OR IGNORE INTO feature_rows VALUES (?, ?)", entries)

    def _key(self, text: str) -> bytes:
        return hashlib.sha256(f"{self.version}\n{text}".encode(errors="surrogatepass")).digest()

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self.path, _LOCK_WAIT_SECONDS)) as database, database:
            database.execute(_SCHEMA)
            yield database

    @contextmanager
    def _forgiving(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.OperationalError):
            pass
        except (sqlite3.DatabaseError, zlib.error):  # It is damaged, so it starts afresh.
            with suppress(OSError):
                self.path.unlink()
