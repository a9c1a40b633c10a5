"""The words that the user's class knows, and her course's word levels, for each language."""

from typing import Any, Literal

from pydantic import Field

from fpt.files import digest
from fpt.grading import api
from fpt.grading.explanation.target import lists_for
from fpt.messages import _
from fpt.web import Refusal
from fpt.web.bodies import Body
from fpt.web.home import Home, Record, Things

MAX_WORDS = 50_000
Kind = Literal["known", "course"]


class WordLists(Record):
    known: list[str] = Field(default_factory=list)  # The latest last.
    # By scale, since their levels are that scale's: each word's level, and the file's name.
    courses: dict[str, tuple[str, dict[str, str]]] = Field(default_factory=dict)


class WordChanges(Body):
    scale: str
    add: list[str] = Field(default_factory=list)
    remove: list[str] = Field(default_factory=list)
    clear: Kind | None = None


class OwnWords(Things[WordLists]):
    def __init__(self, home: Home) -> None:
        super().__init__(home, "words", WordLists)

    def readers(self, scale: str, model: api.Model) -> api.Readers:
        lists = self._lists(model)
        __, levels = lists.courses.get(scale, ("", {}))
        return api.Readers.of(lists.known, levels)

    def shown(self, scale: str, model: api.Model) -> dict[str, Any]:
        lists = self._lists(model)
        name, levels = lists.courses.get(scale, ("", {}))
        return {"known": lists.known[::-1], "course": name, "course_size": len(levels)}

    def change(self, model: api.Model, changes: WordChanges) -> None:
        with self.home.lock:
            lists, gone = self._lists(model), {*changes.remove, *changes.add}
            kept = [] if changes.clear == "known" else [w for w in lists.known if w not in gone]
            lists.known = kept + list(dict.fromkeys(filter(None, map(str.strip, changes.add))))
            if changes.clear == "course":
                lists.courses.pop(changes.scale, None)
            self._save(model, lists)

    def take(
        self, scale: str, model: api.Model, kind: Kind, words: dict[str, str], name: str
    ) -> None:
        """Known words are added, and a course replaces the last."""
        if kind == "known":
            self.change(model, WordChanges(scale=scale, add=list(words)))
            return
        lists_for(model, api.Readers.of(words=words))  # A level that the scale lacks is refused.
        with self.home.lock:
            lists = self._lists(model)
            lists.courses[scale] = name, words
            self._save(model, lists)

    def _lists(self, model: api.Model) -> WordLists:
        return self.find(_id(model)) or WordLists()

    def _save(self, model: api.Model, lists: WordLists) -> None:
        if max(map(len, [lists.known, *(own for __, own in lists.courses.values())])) > MAX_WORDS:
            raise Refusal(_("A list may have up to {limit:,} words.", limit=MAX_WORDS), 413)
        self.write(_id(model), lists)


def _id(model: api.Model) -> str:
    return digest(model.card.language)[:16]
