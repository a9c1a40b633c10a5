"""Dropped files, kept under names of our own until the server stops."""

import re
from itertools import count
from pathlib import Path
from secrets import token_hex
from threading import Lock
from typing import NamedTuple

from werkzeug.datastructures import FileStorage

from fpt.cleaning.characters import tidy
from fpt.errors import writing
from fpt.formats.tables import MAX_TABLE_BYTES
from fpt.web.refusals import Refusal

# The largest that any reader takes. Each reader then applies its own limit.
MAX_UPLOAD_BYTES = MAX_TABLE_BYTES
MAX_FILES = 10_000
_MOST_KEPT_BYTES = 3 * MAX_UPLOAD_BYTES
_LONGEST_NAME = 200
# A reader is chosen by the suffix, which is all of a name that reaches the disk.
_SUFFIX = re.compile(r"\.[a-z0-9]{1,10}$")


class Upload(NamedTuple):
    name: str  # Only ever shown.
    path: str
    size: int


class Uploads:
    def __init__(self, folder: Path) -> None:
        folder.mkdir()
        self._folder, self._lock = folder, Lock()
        self._kept: dict[str, Upload] = {}
        self._bytes, self._numbers = 0, count()

    def add(self, file: FileStorage) -> str:
        name = " ".join(tidy(file.filename or "").split())[-_LONGEST_NAME:] or "?"
        # A folder is read in the order of its files' names, which is then the order of dropping.
        key, suffix = f"{next(self._numbers):08x}{token_hex(12)}", _SUFFIX.search(name.lower())
        path = self._folder / f"{key}{suffix[0] if suffix else ''}"
        with writing(self._folder):
            file.save(path)
        with self._lock:
            self._kept[key] = Upload(name, str(path), path.stat().st_size)
            self._bytes += self._kept[key].size
            while self._bytes > _MOST_KEPT_BYTES:
                oldest = self._kept.pop(next(iter(self._kept)))
                self._bytes -= oldest.size
                Path(oldest.path).unlink(missing_ok=True)
        return key

    def find(self, keys: list[str]) -> list[Upload]:
        try:
            return [self._kept[key] for key in dict.fromkeys(keys)]
        except KeyError:
            raise Refusal("gone", 404) from None
