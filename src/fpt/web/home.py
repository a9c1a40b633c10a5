"""The user's data folder, in which each text, pile and scale has a folder of its own.

The disk is the only record, so that tabs and servers all see the same.
"""

import json
import os
import re
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory
from typing import Any, Generic, TypeVar

from filelock import FileLock, Timeout
from pydantic import BaseModel

from fpt.errors import FptError, newer_format, writing
from fpt.files import PARTIAL, atomic
from fpt.web import GONE, Refusal

FORMAT = 1
_ID = re.compile(r"(?:scale-)?[0-9a-f]{8,32}")
_RUNNING = "running"


class Home:
    """`lock` is held around every write."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.lock = folder, FileLock(folder / "lock")
        # For work under way. It lasts as long as this server.
        self.scratch = folder / "scratch" / token_hex(8)

    @contextmanager
    def in_use(self) -> Iterator["Home"]:
        running = FileLock(self.scratch / _RUNNING)
        try:
            self.folder.mkdir(0o700, parents=True, exist_ok=True)
            self.folder.chmod(0o700)
            with self.lock:
                self._remove_leftovers()
                self.scratch.mkdir(parents=True)
                running.acquire()
        except OSError as error:
            raise FptError(
                "fpt cannot keep your work in {folder} ({cause}). Make that folder writable.",
                folder=self.folder,
                cause=error.strerror,
            ) from None
        try:
            yield self
        finally:
            running.release()
            shutil.rmtree(self.scratch, ignore_errors=True)

    def temporary(self) -> TemporaryDirectory[str]:
        return TemporaryDirectory(dir=self.scratch, ignore_cleanup_errors=True)

    def _remove_leftovers(self) -> None:
        """What a killed server left. A living one still holds the lock in its scratch folder."""
        left = [path for depth in ("*", "*/*") for path in self.folder.glob(f"{depth}/{PARTIAL}*")]
        for scratch in self.scratch.parent.glob("*/"):
            with suppress(Timeout), FileLock(scratch / _RUNNING, timeout=0):
                left.append(scratch)
        for path in left:
            shutil.rmtree(path, ignore_errors=True)


def write_durably(destination: Path, text: str) -> None:
    """This may be the only copy of someone's work, so it must outlast a power cut too."""
    with writing(destination), atomic(destination) as staged, staged.open("wb") as file:
        file.write(text.encode())
        file.flush()
        os.fsync(file.fileno())


def remove(folder: Path) -> None:
    """At once, so that a kill cannot leave half of it in use."""
    if os.path.lexists(folder):
        with TemporaryDirectory(prefix=PARTIAL, dir=folder.parent) as place:
            folder.rename(Path(place, folder.name))


class Record(BaseModel):
    format: int = FORMAT
    name: str = ""
    changed: float = 0  # In seconds since 1970.

    def summary(self) -> dict[str, Any]:
        """What a list shows of it."""
        return {"name": self.name, "changed": self.changed}


R = TypeVar("R", bound=Record)


class Things(Generic[R]):
    """All of one kind, such as the texts. A name is never part of a path."""

    def __init__(self, home: Home, name: str, kind: type[R]) -> None:
        self.home, self.kind, self._folder = home, kind, home.folder / name

    def folder(self, id: str) -> Path:
        if not _ID.fullmatch(id):
            raise Refusal(GONE, 404)
        return self._folder / id

    def find(self, id: str) -> R | None:
        path = self.folder(id) / "record.json"
        try:
            stored = json.loads(path.read_bytes())
            if stored["format"] <= FORMAT:
                return self.kind.model_validate(stored)
        except FileNotFoundError:
            return None
        except (OSError, ValueError, LookupError, TypeError, RecursionError):
            raise FptError(
                "{path} is damaged. Restore it from a backup, or delete it here.", path=path
            ) from None
        raise newer_format(path)

    def get(self, id: str) -> R:
        if (record := self.find(id)) is None:
            raise Refusal(GONE, 404)
        return record

    def write(self, id: str, record: R) -> None:
        record.changed = time.time()
        write_durably(self.folder(id) / "record.json", record.model_dump_json())

    def delete(self, id: str) -> None:
        with self.home.lock:
            remove(self.folder(id))

    def listed(self) -> list[dict[str, Any]]:
        """The latest first. One that cannot be opened has a `problem`."""
        found = []
        for id in filter(_ID.fullmatch, (path.name for path in self._folder.glob("*/"))):
            try:
                if record := self.find(id):
                    found.append({"id": id} | record.summary())
            except FptError as error:
                found.append({"id": id, "name": id, "changed": 0, "problem": error.message})
        return sorted(found, key=lambda own: -own["changed"])
