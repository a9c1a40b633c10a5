"""The scales on offer: those named to the command, those saved from the page, and the built-in."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path
from secrets import token_hex
from threading import Lock
from typing import Literal, NamedTuple

from fpt.errors import FptError, writing
from fpt.files import atomic, write_json
from fpt.formats.levels import level_key
from fpt.grading import api
from fpt.grading.texts.reading import short_names
from fpt.methods.ordinal.scales import SCALES
from fpt.web.refusals import Refusal

# The user's name for a saved scale stands in this file, and is never part of a path.
_TITLE_FILE = "title.json"


class Scale(NamedTuple):
    name: str
    title: str
    kind: Literal["given", "saved", "built-in"]
    model: api.Model
    folder: Path | None = None

    def as_data(self) -> dict[str, object]:
        card = self.model.card
        return {
            "name": self.name,
            "title": self.title,
            "kind": self.kind,
            "language": card.language,
            "levels": card.names,
            "folder": self.folder and str(self.folder),
        }

    def source(self) -> dict[str, str]:
        """How another process finds it."""
        return {"folder": str(self.folder)} if self.folder else {"built_in": self.name}


class Scales:
    def __init__(self, given: Sequence[Path], home: Path) -> None:
        self.home, self._lock = home, Lock()
        self.problems: list[str] = []
        folders = list(dict.fromkeys(given))
        self._all: list[Scale] = []
        for folder, title in zip(folders, short_names(folders), strict=True):
            name = f"./{title}" if title in SCALES else title
            self._all.append(Scale(name, title, "given", api.load(folder), folder.resolve()))
        for folder in sorted(home.glob("scale-*")):
            try:
                if all(folder.resolve() != own.folder for own in self._all):
                    self._all.append(_saved(folder))
            except (FptError, OSError) as error:
                self.problems.append(f"A saved scale is left out. {error}")
        for name in SCALES:
            model = api.built_in(name)
            title = model.card.scale.title if model.card.scale else name
            self._all.append(Scale(name, title, "built-in", model))

    def listed(self) -> list[Scale]:
        return list(self._all)

    def named(self, name: str) -> Scale:
        for scale in (known := self.listed()):
            if scale.name == name:
                return scale
        raise Refusal("no_scale", 404, name=name[:60], names=", ".join(s.name for s in known))

    def save(self, model: Path, title: str) -> Scale:
        if not (title := " ".join(title.split())):
            raise Refusal("no_title")
        with self._lock:
            if level_key(title) in (level_key(own.title) for own in self._all):
                raise Refusal("title_taken", 409, title=title)
            folder = self.home / f"scale-{token_hex(4)}"
            with writing(folder), atomic(folder) as staged:
                shutil.copytree(model, staged)
                write_json(staged / _TITLE_FILE, title)
            scale = _saved(folder)
            self._all.insert(0, scale)
        return scale

    def delete(self, name: str) -> None:
        with self._lock:
            scale = self.named(name)
            if scale.kind != "saved" or not scale.folder:
                raise Refusal("not_saved_here", 403)
            shutil.rmtree(scale.folder)
            self._all = [own for own in self._all if own is not scale]


def _saved(folder: Path) -> Scale:
    try:
        title = str(json.loads((folder / _TITLE_FILE).read_bytes()))
    except (OSError, ValueError):
        title = folder.name
    return Scale(folder.name, title, "saved", api.load(folder), folder)
