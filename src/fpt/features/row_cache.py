"""Feature rows kept between runs, by a hash of the text. The text itself is never stored."""

import hashlib
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np

from fpt.errors import FptError
from fpt.features.feature_set import Numbers

_SCHEMA = "CREATE TABLE IF NOT EXISTS feature_rows (key BLOB PRIMARY KEY, row BLOB NOT NULL)"
_LOCK_WAIT_SECONDS = 120
_FLOAT = "<f8"
# Not faults of the file: deleting it would not help.
_UNUSABLE = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
}


class RowCache:
    """The rows of one version of one feature set. Several processes may share the file."""

    def __init__(self, path: Path, version: str) -> None:
        self.path = path
        self.version = version

    def read(self, texts: Iterable[str]) -> dict[str, Numbers]:
        """The rows of those texts that have one."""
        rows = {}
        with self._connection() as database:
            for text in texts:
                query = "SELECT CAST(row AS BLOB) FROM feature_rows WHERE key = ?"
                for (packed,) in database.execute(query, (self._key(text),)).fetchall():
                    rows[text] = np.frombuffer(zlib.decompress(packed or b""), _FLOAT)
        return rows

    def write(self, texts: Iterable[str], rows: Numbers) -> None:
        """Store the rows in one transaction."""
        # zlib adds a checksum: SQLite alone would hand back damaged bytes as numbers.
        entries = [
            (self._key(text), zlib.compress(row.astype(_FLOAT).tobytes(), level=1))
            for text, row in zip(texts, rows, strict=True)
        ]
        with self._connection() as database:
            database.executemany("INSERT OR IGNORE INTO feature_rows VALUES (?, ?)", entries)

    def _key(self, text: str) -> bytes:
        return hashlib.sha256(f"{self.version}\n{text}".encode(errors="surrogatepass")).digest()

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, _LOCK_WAIT_SECONDS)) as database, database:
                database.execute(_SCHEMA)
                yield database
        except (OSError, sqlite3.DatabaseError, zlib.error) as error:
            primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if isinstance(error, OSError) or primary_code in _UNUSABLE:
                raise FptError(
                    "Cannot use the feature cache {path} ({error}). Set FPT_CACHE to a writable "
                    "folder with free space.",
                    path=self.path,
                    error=error,
                ) from error
            raise FptError(
                "The feature cache is damaged. Delete {path} and run again.", path=self.path
            ) from error
