"""The scales on offer: those named to the command, those saved from the page, and the built-in."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path
from secrets import token_hex
from threading import Lock
from typing import Literal, NamedTuple

from fpt.corpora.sources import SAMPLE
from fpt.errors import FptError, message_of, writing
from fpt.files import atomic, write_json
from fpt.formats.levels import level_key
from fpt.grading import api
from fpt.grading.texts.reading import short_names
from fpt.messages import _, sentences
from fpt.methods.ordinal.scales import SCALES
from fpt.web import Refusal

# The user's name for a saved scale stands in this file, and is never part of a path.
_TITLE_FILE = "title.json"


class OfferedScale(NamedTuple):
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


class Shelf:
    def __init__(self, given: Sequence[Path], home: Path) -> None:
        self.home, self._lock = home, Lock()
        self.problems: list[str] = []
        folders = list(dict.fromkeys(given))
        self._all: list[OfferedScale] = []
        for folder, title in zip(folders, short_names(folders), strict=True):
            name = f"./{title}" if title in SCALES else title
            self._all.append(OfferedScale(name, title, "given", api.load(folder), folder.resolve()))
        for folder in sorted(home.glob("scale-*")):
            try:
                if all(folder.resolve() != own.folder for own in self._all):
                    self._all.append(_saved(folder))
            except (FptError, OSError) as error:
                self.problems.append(sentences(_("A saved scale is left out."), message_of(error)))
        for name in SCALES:
            model = api.built_in(name)
            title = model.card.scale.title if model.card.scale else name
            self._all.append(OfferedScale(name, title, "built-in", model))

    def listed(self) -> list[OfferedScale]:
        return list(self._all)

    def named(self, name: str) -> OfferedScale:
        for scale in (known := self.listed()):
            if scale.name == name:
                return scale
        raise Refusal(
            _(
                "There is no scale {name!r}. Use one of: {names}.",
                name=name[:60],
                names=", ".join(s.name for s in known),
            ),
            404,
        )

    def save(self, model: Path, title: str) -> OfferedScale:
        if not (title := " ".join(title.split())):
            raise Refusal(_("The scale has no name. Give it one."))
        with self._lock:
            if level_key(title) in (level_key(own.title) for own in self._all):
                raise Refusal(
                    _(
                        "There is already a scale named “{title}”. Choose another name.",
                        title=title,
                    ),
                    409,
                )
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
                raise Refusal(
                    _("Only a scale that was made on this page can be deleted here."), 403
                )
            shutil.rmtree(scale.folder)
            self._all = [own for own in self._all if own is not scale]


def model_from(source: dict[str, str] | None) -> api.Model | None:
    """From a `OfferedScale.source`."""
    if not source:
        return None
    if "folder" in source:
        return api.load(Path(source["folder"]))
    return api.built_in(source["built_in"])


def _saved(folder: Path) -> OfferedScale:
    try:
        title = str(json.loads((folder / _TITLE_FILE).read_bytes()))
    except (OSError, ValueError):
        title = folder.name
    return OfferedScale(folder.name, title, "saved", api.load(folder), folder)


# They lie well within the scales, so that a few edits move the grade.
_SAMPLES = {"en": "medium/fact-chocolate.txt", "zh": "medium/fact-wild-geese.txt"}
_lock = Lock()
_warm: set[str] = set()


def sample_text(language: str) -> str:
    return (SAMPLE / language / _SAMPLES[language]).read_text("utf-8").strip()


def warmed(scale: OfferedScale) -> api.Model:
    """Its word lists are loaded once, before threads use them at the same time."""
    if scale.name not in _warm:
        with _lock:
            model = scale.model
            texts = api.from_strings([sample_text(model.card.language)])
            # The sample's row may be in the cache, and grading it would then load nothing.
            model.novelty_method.difficulty_set.prepare()(list(texts.prose))
            list(api.explain(api.grade(model, texts)))
            _warm.add(scale.name)
    return scale.model
