"""The editor's texts, each with its original and its earlier versions."""

import time
from typing import Any

from pydantic import BaseModel, Field

from fpt.errors import FptError
from fpt.files import digest
from fpt.grading.phrasing import first_words
from fpt.messages import _, say
from fpt.web import GONE, Refusal
from fpt.web.bodies import Body
from fpt.web.home import Home, Record, Things, write_durably

MAX_KEPT = 1_000_000  # In characters.
_VERSION_SECONDS = 300

# Who wrote, and how many changes they had made. A text gets a new writer each time it is opened.
Revision = tuple[str, int]


class Content(Body):
    """What the page sets."""

    name: str = Field("", max_length=300)
    text: str = ""
    original: str = ""
    start: str = ""  # Progress counts from this, or else from the original.
    asides: list[str] = Field(default_factory=list)  # Lines that its file marks as not prose.
    is_cut: bool = False
    scale: str = ""
    target: str = ""
    pile: str = ""  # The one that it came from.


class Changes(Body):
    content: Content  # Only the fields that changed.
    earlier: list[str] = Field(default_factory=list)  # Versions to keep.
    base: Revision | None = None  # The last that the writer has seen.
    revision: Revision


class Version(BaseModel):
    key: str
    time: float
    opening: str
    size: int


class Text(Record, Content):
    model_config = Content.model_config | {"strict": False}

    revision: Revision = ("", 0)
    created: float = Field(default_factory=time.time)
    versions: list[Version] = Field(default_factory=list)

    @property
    def title(self) -> str:
        return self.name or _opening(self.text) or _opening(self.original)

    def summary(self) -> dict[str, Any]:
        is_rewritten = self.text != self.original
        return super().summary() | {"name": self.title, "is_rewritten": is_rewritten}


class Texts(Things[Text]):
    def __init__(self, home: Home) -> None:
        super().__init__(home, "texts", Text)

    def save(self, id: str, changes: Changes, language: str) -> tuple[str, Text]:
        """If another tab has rewritten the text meanwhile, this goes to a copy with another id."""
        new, (writer, count) = changes.content.model_dump(exclude_unset=True), changes.revision
        if len(changes.content.text) > MAX_KEPT:
            raise Refusal(
                _(
                    "The text is not saved, since it has more than {limit:,} characters. "
                    "Shorten it.",
                    limit=MAX_KEPT,
                ),
                413,
            )
        with self.home.lock:
            try:
                old = self.find(id) or Text() if "text" in new else self.get(id)
            except FptError:
                if "text" not in new:
                    raise
                # What cannot be read is not written over.
                id = digest(id, writer)[:16]
                old = self.find(id) or Text()
            while _is_overtaken(old, changes):
                name = say(_("{name} (copy)", name=old.title[:200]), language)
                fresh = {"name": name, "versions": [], "revision": ("", 0)}
                # A save that is sent again finds the same copy.
                id = digest(id, writer)[:16]
                old = self.find(id) or old.model_copy(update=fresh)
            if old.revision[0] == writer and old.revision[1] >= count:
                return id, old
            text = old.model_copy(update=new)
            earlier = changes.earlier
            if "text" in new:
                text.revision = changes.revision
                last = old.versions[-1].time if old.versions else old.created
                if old.revision[0] != writer or time.time() - last > _VERSION_SECONDS:
                    earlier = [old.text, *earlier]
            for version in earlier:
                self._keep(id, text, version)
            self.write(id, text)
        return id, text

    def version(self, id: str, key: str) -> str:
        if all(own.key != key for own in self.get(id).versions):
            raise Refusal(GONE, 404)
        return (self.folder(id) / f"{key}.txt").read_bytes().decode()

    def _keep(self, id: str, text: Text, version: str) -> None:
        key = digest(version)[:16]
        is_known = version == text.original or any(own.key == key for own in text.versions)
        if version.strip() and not is_known:
            write_durably(self.folder(id) / f"{key}.txt", version)
            text.versions.append(
                Version(key=key, time=time.time(), opening=_opening(version), size=len(version))
            )


def _is_overtaken(old: Text, changes: Changes) -> bool:
    is_known = old.revision == changes.base or old.revision[0] in ("", changes.revision[0])
    is_rewriting = "text" in changes.content.model_fields_set and changes.content.text != old.text
    return is_rewriting and not is_known


def _opening(text: str) -> str:
    return first_words(text.strip().partition("\n")[0])
