"""What a reader notes about a file: what it left out, what it could not read, and headings."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from fpt.cleaning.characters import count_han
from fpt.messages import _

# The kinds, as a message names them.
AUXILIARY = _("parts outside the reading order")
CAPTIONS = _("speakers' names and sound captions")
CODE = _("code")
FOOTNOTES = _("footnotes")
FORM_PROMPTS = _("prompts of empty form fields")
FORMULAS = _("formulas")
FRONT_MATTER = _("front and back matter")
HIDDEN = _("hidden text")
LINE_NUMBERS = _("line numbers")
LIST_NUMBERS = _("list numbers")
MARGINS = _("page numbers and running heads")
MARKUP = _("markup")
NOTE_MARKS = _("note marks")
PINYIN = _("pinyin")
SURROUNDINGS = _("menus and other surroundings")
TABLE_CELLS = _("table cells")
# These belong to what a person sees as the document, and stand on lines of their own.
_ASIDES = (CODE, FOOTNOTES, TABLE_CELLS)


class Heading(NamedTuple):
    rank: int  # 1 is the highest.
    title: str


@dataclass
class Omissions:
    keep_all: bool = False
    # For a person to edit: lists have their numbers, and asides stay but are noted.
    as_shown: bool = False
    asides: list[str] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)
    warnings: list[str] = field(default_factory=list)
    headings: list[Heading] = field(default_factory=list)

    def leaves_out(self, kind: str, text: str) -> bool:
        """Whether the reader should drop this text. If so, its characters are counted."""
        if self.keep_all:
            return False
        if self.as_shown and kind in _ASIDES:
            self.asides.append(text)
            return False
        if size := visible_size(text):
            self.left_out[kind] += size
        return True

    def note_heading(self, rank: int, title: str) -> None:
        if words := " ".join(title.split()):
            self.headings.append(Heading(rank, words))

    def warn(self, sentence: str) -> None:
        if sentence not in self.warnings:
            self.warnings.append(sentence)


def visible_size(text: str) -> int:
    """Spaces are not counted, because markup is indented with any number of them."""
    return sum(map(len, text.split()))


# Telling a table's names and figures from its sentences.

_WORD = re.compile(r"(?<!\S)\W{0,3}[^\W\d_]")
_CLAUSE_END = re.compile(r"""(?:[!?…,;。！？，；]|(\.))["'”’)）」]*(?:\s|$)|[。！？]""")
_FEWEST_WORDS, _FEWEST_CHARACTERS = 7, 12


def fragments(row: Sequence[str]) -> list[int]:
    """The places of the cells that are no prose. A cell alone in its row only lays out the page."""
    filled = [place for place, cell in enumerate(row) if cell.strip()]
    return [place for place in filled if len(filled) > 1 and _is_fragment(row[place].strip()[:300])]


def _is_fragment(cell: str) -> bool:
    words = len(_WORD.findall(cell))
    if words >= _FEWEST_WORDS or count_han(cell) >= _FEWEST_CHARACTERS:
        return False
    # One word with a stop is an abbreviation.
    end = _CLAUSE_END.search(cell[-4:])
    return not (words and end and (words > 1 or not end[1]))


_ROWS = re.compile(r"(?:\n\n?[ \t]*+(?>[|│┌├└+]|.*?(?:[|\t]|\w {3} *+\S)).*+){3,}")
_SIGNS = ("|", "│", "\t", "   ")
_BORDER = re.compile(r"[-=+:| ─-╿]*")
_DIVIDER = re.compile(r"[|│\t]|(?<=[\w%)]) {3,}+(?=[^|│\n])")


def without_table_cells(text: str) -> str:
    """A table in plain text has as many bars, tabs or wide gaps in each row."""
    rest = _ROWS.sub(_prose_cells, text) if any(map(text.__contains__, _SIGNS)) else text
    return rest if len(rest) > len(text) / 4 else text


def _prose_cells(table: re.Match[str]) -> str:
    lines = [line.rstrip(" ") for line in table[0].split("\n") if not _BORDER.fullmatch(line)]
    rows = [_DIVIDER.split(line) for line in lines]
    # One tab follows a bullet or a number too, and an indent is no cell.
    is_wide = any(sum(map(bool, row)) > 2 or "|" in lines[0] for row in rows)
    if len(rows) < 3 or len(set(map(len, rows))) > 1 or not is_wide or _are_spaced_words(rows):
        return table[0]
    for row in rows:
        for place in fragments(row):
            row[place] = ""
    return "".join(f"\n\n{cell.strip()}" for row in rows for cell in row if cell.strip()) + "\n"


def _are_spaced_words(rows: Sequence[Sequence[str]]) -> bool:
    """A primer may space its words widely, and Chinese verse its even phrases."""
    cells = [cell.strip() for row in rows for cell in row]
    ends = any(_CLAUSE_END.search(cell[-2:]) for cell in cells)
    return all(" " not in cell for cell in cells) and (ends or len(set(map(len, cells))) == 1)


# Telling a raised note mark from an exponent or an ordinal's ending.

_NUMBERS = r"\d{1,3}(?: ?[,，–-] ?\d{1,3})*,?"
_CERTAIN = re.compile(rf"[*†‡§¶①-⑳]+|[\[［〔【][^\]］〕】]{{1,30}}[\]］〕】]|[(（]{_NUMBERS}[)）]")
_NUMBER = re.compile(_NUMBERS)
_LETTER = re.compile(r"[a-z]|[ivx]{2,4}")
# A number other than a year, a unit of length, or a variable of one letter.
_BASE = re.compile(r"(?:(?<!\d)\d{1,3}|(?<![A-Za-z'’])(?:[A-Za-z]|[kcmd]m|ft|mi|yd|mc))$")
_PUNCTUATION = tuple(".,;:!?\"'”’)。，；：！？）")


def is_note_mark(raised: str, before: str) -> bool:
    """`before` is the text that leads up to the raised characters."""
    raised = raised.strip()
    if _NUMBER.fullmatch(raised):
        return not _BASE.search(before[-6:])
    if _LETTER.fullmatch(raised):
        return before.endswith(_PUNCTUATION)
    return bool(_CERTAIN.fullmatch(raised))
