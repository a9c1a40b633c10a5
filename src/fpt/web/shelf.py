"""The scales on offer: those named to the command, those saved from the page, and the built-in.

A name means the model that its folder holds now, in this process as in a worker.
"""

import json
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import Literal, NamedTuple

from fpt.corpora.sources import SAMPLE
from fpt.data.languages import profiles
from fpt.errors import FptError, writing
from fpt.files import atomic, digest, write_json
from fpt.formats.levels import level_key
from fpt.grading import api
from fpt.grading.texts.reading import short_names
from fpt.messages import _
from fpt.methods.ordinal.scales import SCALES
from fpt.methods.ordinal.unlevelled import UNLEVELLED
from fpt.migrations.scales import upgraded_title
from fpt.web import Refusal
from fpt.web.home import remove

# The user's name for a saved scale stands in this file, and is never part of a path.
_TITLE_FILE, _TITLE_FORMAT = "title.json", 2
BUILT_IN = SCALES | UNLEVELLED
# The page offers a score for the languages that have word frequencies.
_SCORES = [name for name, code in UNLEVELLED.items() if profiles()[code].frequencies]


class OfferedScale(NamedTuple):
    name: str
    title: str
    kind: Literal["given", "saved", "built-in"]
    model: api.Model
    folder: Path | None = None
    stamp: str = ""  # It changes with the folder's files.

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


def model_from(source: dict[str, str] | None) -> api.Model | None:
    """From a `OfferedScale.source`."""
    if not source:
        return None
    if "folder" in source:
        return api.load(Path(source["folder"]))
    return api.built_in(source["built_in"])


def built_in(name: str) -> OfferedScale:
    model = api.built_in(name)
    return OfferedScale(name, model.card.scale.title if model.card.scale else "", "built-in", model)


class Shelf:
    def __init__(self, given: Sequence[Path], home: Path) -> None:
        self._home, folders = home, list(dict.fromkeys(given))
        self._given = {
            f"./{name}" if name in BUILT_IN else name: folder.resolve()
            for folder, name in zip(folders, short_names(folders), strict=True)
        }
        self._loaded: dict[str, OfferedScale] = {}
        for name, folder in zip(self._given, folders, strict=True):
            self._load(name, folder)

    def listed(self) -> list[OfferedScale]:
        """Less those that cannot be opened."""
        found = []
        for name in [*self._folders(), *SCALES, *_SCORES]:
            with suppress(Refusal):
                found.append(self.named(name))
        return found

    def problems(self) -> dict[str, str]:
        found = {}
        for name in self._folders():
            try:
                self.named(name)
            except Refusal as refusal:
                found[name] = refusal.message
        return found

    def named(self, name: str) -> OfferedScale:
        if name in BUILT_IN:
            return built_in(name)
        if not (folder := self._folders().get(name)):
            raise Refusal(
                _(
                    "There is no scale {name!r}. Use one of: {names}.",
                    name=name[:60],
                    names=", ".join([*self._folders(), *SCALES]),
                ),
                404,
            )
        try:
            return self._load(name, folder)
        except (FptError, OSError):
            problem = (
                _(
                    "The scale “{title}” cannot be opened, since {folder} is damaged or from a "
                    "newer fpt. Restore that folder, or train the scale again."
                )
                if folder.exists()
                else _(
                    "The scale “{title}” cannot be opened, since {folder} is gone. Put that "
                    "folder back, or train the scale again."
                )
            )
            raise Refusal(problem.format(title=self.title_of(name), folder=folder), 409) from None

    def title_of(self, name: str) -> str:
        folder = self._given.get(name, self._home / name)
        with suppress(OSError, ValueError, LookupError, TypeError):
            stored = upgraded_title(json.loads((folder / _TITLE_FILE).read_bytes()))
            return str(stored["title"])
        return self._loaded[name].title if name in self._loaded else name.removeprefix("./")

    def saved_names(self) -> list[str]:
        return [name for name, folder in self._folders().items() if self._is_saved(folder)]

    def save(self, name: str, trained: Path, title: str) -> None:
        """A scale that has this name already is replaced."""
        if not (title := " ".join(title.split())):
            raise Refusal(_("The scale has no name. Give it one."))
        if level_key(title) in (level_key(own.title) for own in self.listed() if own.name != name):
            raise Refusal(
                _("There is already a scale named “{title}”. Choose another name.", title=title),
                409,
            )
        folder, about = self._home / name, {"format": _TITLE_FORMAT, "title": title}
        with writing(folder):
            if folder.exists() and name not in self.problems():
                api.save(api.load(trained), folder)
                write_json(folder / _TITLE_FILE, about)
                return
            with atomic(folder) as staged:
                shutil.copytree(trained, staged)
                write_json(staged / _TITLE_FILE, about)
                remove(folder)

    def delete(self, name: str) -> None:
        if name in self.saved_names():
            remove(self._home / name)
            self._loaded.pop(name, None)
            self._given.pop(name, None)

    def _is_saved(self, folder: Path) -> bool:
        return folder.parent in (self._home, self._home.resolve())

    def _folders(self) -> dict[str, Path]:
        """One that was removed while it was on offer stays, to be reported."""
        names = {folder.name for folder in self._home.glob("scale-*")} | set(self._loaded)
        return self._given | {own: self._home / own for own in sorted(names - set(self._given))}

    def _load(self, name: str, folder: Path) -> OfferedScale:
        files = sorted(folder.rglob("*")) if (folder / "model.json").exists() else []
        stamp = digest([(own.name, own.stat().st_mtime_ns, own.stat().st_size) for own in files])
        if not (scale := self._loaded.get(name)) or scale.stamp != stamp:
            kind: Literal["given", "saved"] = "given" if name in self._given else "saved"
            model, title = api.load(folder), self.title_of(name)
            scale = OfferedScale(name, title, kind, model, folder.resolve(), stamp)
            self._loaded[name] = scale
        return scale


# They lie well within the scales, so that a few edits move the grade.
_SAMPLES = {"en": "medium/fact-chocolate.txt", "zh": "medium/fact-wild-geese.txt"}
_lock = Lock()
_warm: set[tuple[str, str]] = set()


def sample_text(language: str) -> str:
    return (SAMPLE / language / _SAMPLES[language]).read_text("utf-8").strip()


def warmed(scale: OfferedScale) -> api.Model:
    """Its word lists are loaded once, before threads use them at the same time."""
    if (scale.name, scale.stamp) not in _warm:
        with _lock:
            model = scale.model
            code = model.card.language
            texts = api.from_strings([sample_text(code if code in _SAMPLES else "en")], code)
            # The sample's row may be in the cache, and grading it would then load nothing.
            model.novelty_method.difficulty_set.prepare()(list(texts.prose))
            list(api.explain(api.grade(model, texts)))
            _warm.add((scale.name, scale.stamp))
    return scale.model
