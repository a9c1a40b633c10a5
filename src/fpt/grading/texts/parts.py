"""Documents as their chapters or paragraphs, each of which is then graded as a text."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

import pandas as pd

from fpt.cleaning.characters import EMOJI
from fpt.cleaning.packaging import book_body
from fpt.errors import FptError
from fpt.formats.chapters import Chapter, find_chapters, is_lopsided
from fpt.formats.inputs import Item
from fpt.grading.phrasing import first_words
from fpt.grading.texts import Texts, unique_ids
from fpt.grading.texts.notes import Notes, notes_on
from fpt.languages.prose import prose_of
from fpt.languages.usability import problem_with
from fpt.messages import _, say

By = Literal["chapter", "paragraph"]

_LONGEST_HEADING = 100
_ENDS = re.compile(f"[.!?…\"'”’)。！？」』）][ {EMOJI}]*+$")
_NO_CHAPTERS = _(
    "No chapters were found in it, so it is graded whole. Try grading it by paragraph."
)
_FEW_CHAPTERS = _(
    "One part holds most of it, so its chapters may not have been found. Try grading it by "
    "paragraph."
)
_LONGEST_CHAPTER = 50_000


class _Part(NamedTuple):
    number: int  # From 1. What comes before the first chapter is 0.
    title: str
    text: str
    notes: Notes


def divided(texts: Texts, by: By, originals: Sequence[Item], keep_all: bool = False) -> Texts:
    """`originals` are the texts as their files give them. Cleaning would lose the headings."""
    if by not in ("chapter", "paragraph"):
        raise FptError("by is {by!r}. Use 'chapter' or 'paragraph'.", by=by)
    # A title is data, like the titles that the book gives, and so is in the book's language.
    opening = say(_("Opening"), texts.language or "en")
    # A pandas index may repeat a name.
    documents = unique_ids(list(map(str, texts.prose.index)))
    names, rows, prose, notes = [], [], [], []
    for name, text, item, whole in zip(
        documents, texts.prose, originals, texts.reading_notes, strict=True
    ):
        parts = list(_paragraphs(text) if by == "paragraph" else _chapters(item, opening, keep_all))
        # In a folder, a short file may well be one chapter.
        doubts = (
            (_NO_CHAPTERS,)
            if not parts and (len(texts) == 1 or len(text) > _LONGEST_CHAPTER)
            else ()
        )
        parts = parts or [_Part(1, name, text, Notes({}, doubts))]
        for part in parts:
            names.append(f"{name} #{part.number}" if len(parts) > 1 else name)
            rows.append((name, part.number, part.title))
            prose.append(part.text)
            # The first part carries what there is to say about the whole file.
            said = whole._replace(is_of_whole=len(parts) > 1) if part is parts[0] else part.notes
            notes.append(said._replace(warnings=(*whole.warnings, *part.notes.warnings)))
    ids = pd.Index(unique_ids(names), name="id")
    return replace(
        texts,
        prose=pd.Series(prose, ids, name="text"),
        reading_notes=tuple(notes),
        parts=pd.DataFrame(rows, ids, ["document", "part", "title"]),
    )


def chapters_of(item: Item, keep_all: bool = False) -> tuple[str, list[Chapter]]:
    """The book's text, not yet cleaned, and where its chapters lie in that."""
    if len(item.chapters) > 1:
        return item.text, list(item.chapters)
    text = item.text if keep_all else book_body(item.text)
    return text, find_chapters(text, item.headings)


def _chapters(item: Item, opening: str, keep_all: bool) -> Iterator[_Part]:
    text, chapters = chapters_of(item, keep_all)
    if not chapters:
        return
    spans = [(opening, 0, chapters[0].start), *chapters]
    doubts = [_FEW_CHAPTERS] if is_lopsided(chapters) else []
    for number, (title, start, end) in enumerate(spans):
        prose, left_out = prose_of(text[start:end], keep_all, mixed=True)
        # A title page or a table of contents has few lines that end a sentence, and no long one.
        is_front_matter = not number and not any(
            len(line) > _LONGEST_HEADING and _ENDS.search(line) for line in prose.split("\n")
        )
        if not problem_with(prose) and not is_front_matter:
            yield _Part(number, title, prose, notes_on(prose, left_out, doubts))
            doubts = []


def _paragraphs(text: str) -> Iterator[_Part]:
    """A heading, or a line without words, goes with the paragraph below it."""
    paragraphs: list[list[str]] = [[]]
    for line in text.split("\n"):
        paragraphs[-1].append(line)
        is_heading = len(line) <= _LONGEST_HEADING and not _ENDS.search(line)
        if not is_heading and not problem_with(line):
            paragraphs.append([])
    rest = paragraphs.pop()
    if paragraphs:
        paragraphs[-1] += rest
    for number, lines in enumerate(paragraphs or [rest], start=1):
        prose = "\n".join(lines)
        yield _Part(number, first_words(lines[0]), prose, notes_on(prose, Counter()))
