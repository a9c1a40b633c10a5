"""Dropped files: kept under names of our own, read, and given back their own names."""

import re
import shutil
import tempfile
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from secrets import token_hex
from threading import Lock
from typing import Any, NamedTuple

from werkzeug.datastructures import FileStorage

from fpt.cleaning.characters import tidy
from fpt.errors import FptError, writing
from fpt.formats.tables import MAX_TABLE_BYTES, is_table
from fpt.grading import api
from fpt.grading.texts import unique_ids
from fpt.messages import _, with_names
from fpt.web import GONE, Refusal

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
            raise Refusal(GONE, 404) from None


# Each is an `Upload`, or the list that JSON makes of one.
Files = Sequence[Sequence[Any]]
_KEY = r"[0-9a-f]{32}"
_DOCUMENTS = "dropped-documents"
_NO_TEXTS = _("It holds no texts. Give the document itself, or a table with rows.")


class Dropped:
    def __init__(self, files: Files) -> None:
        self._paths = [Path(path) for __, path, __ in files]
        self._names = {Path(path).stem: name for name, path, __ in files}
        self._ids = dict(zip(self._names, _ids(list(self._names.values())), strict=True))
        self._alone = ""

    def read(self, scratch: Path, reader: Callable[[list[Path]], api.Texts]) -> api.Texts:
        """The ids still hold the files' keys. No one file stops the others from being read."""
        with tempfile.TemporaryDirectory(dir=scratch) as place:
            sources = self._sources(Path(place, _DOCUMENTS))
            skipped: list[tuple[str, str]] = []
            while True:
                try:
                    texts = reader(sources)
                    self._alone = sources[0].stem
                    return self._with_all_files(replace(texts, skipped=(*texts.skipped, *skipped)))
                except FptError as error:
                    cause = error.message
                    table = next((s for s in sources if s.is_file() and str(s) in cause), None)
                    if not table or len(sources) == 1:
                        raise FptError(self.in_words(cause)) from None
                    sources.remove(table)
                    skipped.append((table.name, cause))

    def key_in(self, name: str) -> str:
        """The key of a text's file. If a table was read alone, its rows' names hold no key."""
        return next((key for key in re.findall(_KEY, name) if key in self._names), self._alone)

    def named(self, texts: api.Texts) -> api.Texts:
        """With the ids and names that the command line gives these files."""
        parts = texts.parts
        if parts is not None:
            parts = parts.rename(index=self._as_id)
            parts = parts.assign(**{c: parts[c].map(self._as_id) for c in ("document", "title")})
        return replace(
            texts,
            prose=texts.prose.rename(index=self._as_id),
            levels=texts.levels.rename(index=self._as_id),
            skipped=tuple((self.in_words(n), self.in_words(cause)) for n, cause in texts.skipped),
            parts=parts,
        )

    def in_words(self, message: str) -> str:
        def shown(name: str) -> str:
            return (
                _("What was dropped")
                if name.endswith(_DOCUMENTS)
                else self._restored(name, self._names)
            )

        return with_names(message, shown)

    def _with_all_files(self, texts: api.Texts) -> api.Texts:
        """The readers say nothing of a shortcut, a backup, or a table without rows."""
        seen = {self.key_in(name) for name in [*texts.prose.index, *dict(texts.skipped)]}
        missing = [(path.name, _NO_TEXTS) for path in self._paths if path.stem not in seen]
        return replace(texts, skipped=(*texts.skipped, *missing))

    def _as_id(self, name: str) -> str:
        return self._restored(name, self._ids)

    def _restored(self, text: str, names: dict[str, str]) -> str:
        text = re.sub(rf"^(?:.*[/\\])?{_DOCUMENTS}/", "", text)
        home = re.escape(str(self._paths[0].parent))
        stored = rf"(?:{home}[/\\])?({_KEY})(?:\.[a-z0-9]{{1,10}})?"
        return re.sub(stored, lambda found: names.get(found[1], found[0]), text)

    def _sources(self, folder: Path) -> list[Path]:
        """In a folder, a document that cannot be read is skipped. Tables must stand alone."""
        documents = [path for path in self._paths if not is_table(path)]
        if len(self._paths) == 1 or not documents:
            return list(self._paths)
        folder.mkdir()
        for path in documents:
            try:
                (folder / path.name).hardlink_to(path)
            except OSError:
                shutil.copyfile(path, folder / path.name)
        return [folder, *filter(is_table, self._paths)]


def _ids(names: Sequence[str]) -> list[str]:
    """Without their suffixes, unless those tell them apart. The second "a.txt" is "a.txt (2)"."""
    stems = [name.rpartition(".")[0] or name for name in names]
    counts = Counter(stems)
    pairs = zip(names, stems, strict=True)
    return unique_ids([stem if counts[stem] == 1 else name for name, stem in pairs])
