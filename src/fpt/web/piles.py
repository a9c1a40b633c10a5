"""Dropped files, kept as a pile to grade or as the examples of a scale, with their last results."""

import re
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, Field
from werkzeug.datastructures import FileStorage

from fpt import __version__
from fpt.cleaning.characters import tidy
from fpt.errors import writing
from fpt.files import atomic, digest, file_digest
from fpt.formats.tables import MAX_TABLE_BYTES
from fpt.grading.model.training import MAX_LEVELS
from fpt.messages import _
from fpt.web import GONE, Refusal
from fpt.web.bodies import MAX_TEXTS, Name
from fpt.web.home import FORMAT, Record, Things, remove

# The largest that any reader takes. Each reader then applies its own limit.
MAX_UPLOAD_BYTES = MAX_TABLE_BYTES
_LONGEST_NAME = 200
# A reader is chosen by the suffix, which is all of a name that reaches the disk.
_SUFFIX = r"(\.[a-z0-9]{1,10})?$"


class File(BaseModel, frozen=True):
    key: str = Field(pattern=rf"^[0-9a-f]{{32}}{_SUFFIX}")  # Its name on the disk.
    name: str
    level: str = ""  # A level's id, if it is an example.


def received(upload: FileStorage, folder: Path, level: str = "") -> File:
    """The same file gets the same key, so that dropping it again adds nothing."""
    name = " ".join(tidy(upload.filename or "").split())[-_LONGEST_NAME:] or "?"
    with writing(folder):
        upload.save(path := folder / "upload")
    key = digest(name, file_digest(path))[:32] + re.findall(_SUFFIX, name.lower())[0]
    path.replace(folder / key)
    return File(key=key, name=name, level=level)


class Dropped(Record):
    name: Name = ""
    revision: int = 0
    files: list[File] = Field(default_factory=list)
    text_column: Name = ""
    encoding: Name = ""

    def basis(self, *others: object) -> str:
        """It changes with whatever would change a result."""
        return digest(self.model_dump(exclude={"name", "changed", "revision", "saved"}), *others)

    def places(self) -> list[str]:
        """The values that a file's `level` may have."""
        return [""]


class Pile(Dropped):
    scale: str = ""
    by: Literal["", "chapter", "paragraph"] = ""

    def summary(self) -> dict[str, Any]:
        return super().summary() | {"files": len(self.files)}


class Level(BaseModel):
    id: Name
    name: Name


class Examples(Dropped):
    levels: list[Level] = Field(default_factory=list, max_length=MAX_LEVELS)
    length_blind: bool = False
    saved: str = ""  # Its basis and name when its scale was last saved.

    @property
    def is_saved(self) -> bool:
        return self.saved == self.basis(self.name)

    def places(self) -> list[str]:
        return [level.id for level in self.levels]

    def summary(self) -> dict[str, Any]:
        return super().summary() | {
            "levels": [level.name for level in self.levels],
            "was_saved": bool(self.saved),
            "is_saved": self.is_saved,
        }


D = TypeVar("D", bound=Dropped)


class Results(BaseModel):
    format: int = FORMAT
    fpt: str = __version__
    basis: str
    record: dict[str, Any]  # As it was then.
    found: dict[str, Any]


class Piles(Things[D]):
    def files(self, id: str) -> Path:
        return self.folder(id) / "files"

    def put(self, id: str, new: D) -> D:
        """Files can be moved and removed, but not added. Revision 0 makes a new one."""
        with self.home.lock:
            old = self.get(id) if new.revision else self.find(id) or self.kind()
            if new.revision != old.revision:
                raise Refusal(
                    _("Another tab has changed this, and it is now shown as it is. Try again."), 409
                )
            keys, places = {own.key for own in old.files}, new.places()
            if any(own.key not in keys or own.level not in places for own in new.files):
                raise Refusal(GONE, 404)
            if keys - {own.key for own in new.files}:
                remove(self.results_folder(id))  # They quote what is to be removed.
            kept = old.model_dump(include={"format", "saved"})
            return self._write(id, new.model_copy(update=kept))

    def add(self, id: str, uploads: Sequence[FileStorage], level: str) -> D:
        """A file takes the place of one of its name that could not be used."""
        with self.home.temporary() as place:
            added = [received(upload, Path(place), level) for upload in uploads]
            with self.home.lock:
                record, names = self.get(id), {(own.name, level) for own in added}
                if level not in record.places():
                    raise Refusal(GONE, 404)
                if mended := [own for own in record.files if (own.name, own.level) in names]:
                    results = self.results(id)
                    unused = results.found["unused"] if results else ()
                    mended = [own for own in mended if own.key in unused]
                files = [own for own in record.files if own not in mended]
                record.files = [*files, *added]
                if len(set(record.files)) > MAX_TEXTS:
                    raise Refusal(
                        _("That would be more than {limit:,} files. Add fewer.", limit=MAX_TEXTS)
                    )
                self.files(id).mkdir(exist_ok=True)
                for key in {own.key for own in added}:
                    with writing(self.files(id)):
                        shutil.move(Path(place, key), self.files(id) / key)
                return self._write(id, record)

    def results_folder(self, id: str) -> Path:
        return self.folder(id) / "results"

    def results(self, id: str) -> Results | None:
        """They can be made again, so damaged ones and another version's are passed over."""
        with suppress(OSError, ValueError):
            stored = (self.results_folder(id) / "results.json").read_bytes()
            if (results := Results.model_validate_json(stored)).fpt == __version__:
                return results
        return None

    def keep_results(self, id: str, results: Results, made: Path) -> None:
        """They take along the folder in which they were `made`."""
        with writing(made), self.home.lock:
            self.get(id)
            (made / "results.json").write_text(results.model_dump_json(), "utf-8")
            remove(self.results_folder(id))
            with atomic(self.results_folder(id)) as staged:
                shutil.move(made, staged)

    def _write(self, id: str, record: D) -> D:
        record.revision += 1
        record.files = list(dict.fromkeys(record.files))
        self.write(id, record)
        keys = {own.key for own in record.files}
        for path in self.files(id).glob("*"):
            if path.name not in keys:
                path.unlink()
        return record
