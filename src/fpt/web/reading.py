"""Reading dropped files: many as texts to grade, or one as a document to edit."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from fpt.errors import FptError
from fpt.formats.checks import UnreadableError
from fpt.formats.documents import MAX_DOCUMENT_BYTES, shown_document
from fpt.formats.inputs import Item, read_items
from fpt.formats.outputs import output_kind
from fpt.formats.tables import is_table
from fpt.grading import api
from fpt.grading.texts import unique_ids
from fpt.grading.texts.notes import Notes
from fpt.grading.texts.offsets import Offsets, without_asides
from fpt.grading.texts.parts import By, chapters_of
from fpt.grading.texts.reading import from_items
from fpt.languages.detection import detect_language
from fpt.languages.prose import clean
from fpt.languages.usability import MAX_CHARACTERS, language_problem, problem_with
from fpt.messages import _, joined, labelled, pgettext, with_names
from fpt.progress import tracked
from fpt.web import Refusal
from fpt.web.editing import MAX_EDITED
from fpt.web.piles import Dropped, File
from fpt.web.wording import reworded

_NO_TEXTS = _("It holds no texts. Give the document itself, or a table with rows.")
_FORMATTED = (".docx", ".pdf", ".epub", ".html", ".htm", ".xhtml")


class Source(NamedTuple):
    file: File
    place: int  # Among a table's rows.
    item: Item


class _Texts(api.Texts):
    @cached_property
    def notes(self) -> list[Notes]:
        """In the page's words, which so reach the downloads too."""
        found = super().notes
        return [own._replace(warnings=tuple(map(reworded, own.warnings))) for own in found]


class Reader:
    def __init__(self, folder: Path, record: Dropped) -> None:
        self._folder, self._record = folder, record

    def sources(self, files: Sequence[File]) -> dict[str, Source]:
        """By the ids that the command line would give them."""
        stems = [stem_of(file.name) for file in files]
        counts, found = Counter(stems), []
        for file, stem in zip(tracked(files, _("Opening files")), stems, strict=True):
            id = stem if counts[stem] == 1 else file.name
            for place, item in enumerate(self.items(file)):
                if not item.id:
                    item = item._replace(id=id, name=file.name)
                elif len(files) > 1:
                    item = item._replace(id=f"{id}/{item.id}", name=joined([file.name, item.name]))
                found.append(Source(file, place, item))
        ids = unique_ids([source.item.id for source in found])
        return {
            id: own._replace(item=own.item._replace(id=id))
            for id, own in zip(ids, found, strict=True)
        }

    def items(self, file: File, labelled: bool = False) -> list[Item]:
        """Only a table's rows have ids. A file that cannot be read is one item with a problem."""
        path, column, problem = self._folder / file.key, self._record.text_column.strip(), _NO_TEXTS
        try:
            if is_table(path) or not output_kind(path):
                found = list(read_items(path, labelled, column or None, None, self._encoding(path)))
                if found:
                    return found if is_table(path) else [found[0]._replace(id="")]
            return [Item("", "", problem=problem)]
        except UnreadableError as error:
            cause = error.cause
        except FptError as error:
            name = pgettext("a file", "It") if error.message.startswith(str(path)) else file.name
            cause = with_names(error.message, lambda own: name if own == str(path) else own)
        except OSError:
            cause = _("fpt's copy of it is gone. Drop it again.")
        return [Item("", "", problem=reworded(cause))]

    def document(
        self, file: File, place: int | None = None, by: By | None = None, part: int | None = None
    ) -> tuple[dict[str, Any], list[str]]:
        """The content of a text for the editor, and what a person should know about it."""
        path, items = self._folder / file.key, self.items(file)
        if place is None and len(items) > 1:
            raise Refusal(
                _(
                    "It holds {count:,} texts. Drop it under “Grade many”, and open one there.",
                    count=len(items),
                )
            )
        plain = item = items[place or 0]
        if problem := item.problem or (not item.text.strip() and problem_with("")):
            raise Refusal(labelled(file.name, problem))
        asides: list[str] = []
        if not is_table(path) and by != "paragraph":
            shown, asides = shown_document(path, self._encoding(path))
            item = item._replace(**shown._asdict())
        notes = list(item.warnings)
        if path.suffix in _FORMATTED:
            notes.append(_("The editor has the file's words, but not its pictures or layout."))
        if item.left_out and part is None:
            notes.append(_("Not in the editor: {kinds}.", kinds=joined(item.left_out)))
        text = item.text if part is None else _part(plain, item, by, part)
        text = "\n".join(text.splitlines()).strip("\n")
        opening = _opening(text)
        asides = [own for own in asides if own in opening]
        content = {"text": _in_paragraphs(opening, asides), "asides": asides}
        return content | {"is_cut": opening != text}, notes

    def _encoding(self, path: Path) -> str | None:
        """One pile may hold old files and new. An encoding is chosen for those not in UTF-8."""
        if not self._record.encoding:
            return None
        with suppress(UnicodeError), path.open(encoding="utf-8") as file:
            return self._record.encoding if "\0" in file.read(MAX_DOCUMENT_BYTES) else None
        return self._record.encoding


def stem_of(name: str) -> str:
    return name.rpartition(".")[0] or name


def texts_of(
    items: Sequence[Item], expected: str | None = None, **options: Any
) -> tuple[api.Texts | None, Sequence[tuple[str, str]]]:
    """The texts if any can be used, and the name and cause of each that cannot."""
    try:
        texts = from_items(items, expected=expected, **options)
    except FptError as error:
        return None, [(own.name, _cause(own, expected) or error.message) for own in items]
    # One that is in another language is skipped by its id.
    names = {own.id: own.name for own in items} | {own.name: own.name for own in items}
    skipped = tuple((names.get(name, name), cause) for name, cause in texts.skipped)
    return _Texts(**vars(replace(texts, skipped=skipped))), skipped


def _cause(item: Item, expected: str | None) -> str | None:
    prose = clean(item.text) if len(item.text) <= MAX_CHARACTERS else item.text
    problem = item.problem or problem_with(prose)
    return problem or language_problem(detect_language(prose, expected), expected or "en")


def _part(plain: Item, shown: Item, by: By | None, number: int) -> str:
    if by == "paragraph":
        texts = from_items([plain], by=by, mixed=True)
        assert texts.parts is not None
        return texts.prose[texts.parts["part"] == number].iloc[0]
    # The chapters were counted without the numbers of lists, which could be taken for theirs.
    counted, seen = chapters_of(plain), chapters_of(shown)
    text, chapters = seen if len(seen[1]) == len(counted[1]) else counted
    spans = [(0, chapters[0].start), *((own.start, own.end) for own in chapters)]
    return text[slice(*spans[number])]


def _in_paragraphs(text: str, asides: Sequence[str]) -> str:
    """Lines that a margin broke are hard to edit. They are joined, if the prose stays the same."""
    prose = clean(without_asides(text, asides))
    whole = Offsets(prose, text, asides).unwrapped()
    return whole if whole == text or clean(without_asides(whole, asides)) == prose else text


def _opening(text: str) -> str:
    """As much as the editor takes."""
    if len(text) <= MAX_EDITED:
        return text
    end = text.rfind("\n", MAX_EDITED // 2, MAX_EDITED)
    return text[: end if end > 0 else MAX_EDITED].rstrip("\n")
