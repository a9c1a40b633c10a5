"""Footnotes, which begin with a mark that the text above them has used, and lists of references."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from fpt.languages.nonprose.marks import CIRCLED, SUPERSCRIPTS
from fpt.languages.nonprose.rule import without_spans
from fpt.texts.wrapping import ENDED

_MARK = rf"[\[［【〔]\^?\w{{1,3}}[\]］】〕]|[{SUPERSCRIPTS}]++|[{CIRCLED}]|[*†‡]{{1,3}}+"
_NOTE = re.compile(rf"\n[ \t\u3000]*+(?:({_MARK})|(\d{{1,3}})[.)、．]?(?=\D)|\^ |↑)(?=.*\w).*")
_REFERENCE = re.compile(rf"(?<=[^\s:：*])(?: (?=\[))?({_MARK})")
_AS_NUMBER = str.maketrans(
    {mark: str(value) for value, mark in enumerate(SUPERSCRIPTS)}
    | {chr(ord("①") + value): str(value + 1) for value in range(20)}
    | dict.fromkeys("[［【〔^]］】〕", "")
)
_NEXT_LINE = re.compile(r"\n[ \t]*+\S.*")
_LIST_MARK = re.compile(rf"[{CIRCLED}*]|$")
_LONGEST_HEADING = 40
# As a reference has it: "(2019)", "2019." or "2019, 12(3)", but not "in 2019.".
_YEAR = re.compile(r"(?:[(（]|[,.，] ?)(?:1[5-9]|20)\d\d[a-z]?[).,;:）．，(]")
_CHARACTERS_PER_REFERENCE = 300


class _Note(NamedTuple):
    start: int
    end: int
    mark: str  # "" for a plain number, which a list's item has too.
    label: str


def without_footnotes(heading: re.Pattern[str], text: str) -> str:
    """`heading` matches a line such as "Notes"."""
    spans = []
    waiting: Counter[str] = Counter()
    position = 0
    for block in _blocks(text):
        start, end = block[0].start, block[-1].end
        above = text[position:start]
        waiting.update(mark.translate(_AS_NUMBER) for mark in _REFERENCE.findall(above))
        position = end
        before, _, title = above.rstrip().rpartition("\n")
        if len(title) <= _LONGEST_HEADING and heading.fullmatch(title.strip()):
            spans.append((start - len(above) + len(before), end))
        elif _answers(block, waiting, is_last=len(text) - end < 20 and not text[end:].strip()):
            spans.append((start, end))
        else:
            continue
        for note in block:
            waiting.pop(note.label, None)
    return without_spans(text, spans)


def without_references(heading: re.Pattern[str], text: str) -> str:
    """They run from their heading to the end of the text, and give a year every few lines."""
    start = max((match.start() for match in heading.finditer(text)), default=len(text))
    years = len(_YEAR.findall(text, start))
    return text[: start + 1] if years > (len(text) - start) / _CHARACTERS_PER_REFERENCE else text


def _answers(block: list[_Note], waiting: Counter[str], is_last: bool) -> bool:
    labels = Counter(note.label for note in block)
    if any(count > waiting[label] for label, count in labels.items()):
        return False
    if not _LIST_MARK.match(block[0].mark):
        return True
    # A list may look the same, so these must end the text and leave no mark unexplained.
    return is_last and (bool(block[0].mark) or len(labels) == len(waiting))


def _blocks(text: str) -> Iterator[list[_Note]]:
    """Runs of marked lines, each with the lines that it is wrapped onto."""
    block: list[_Note] = []
    for match in _NOTE.finditer(text):
        end = match.end()
        while (line := _NEXT_LINE.match(text, end)) and _continues(text, line):
            end = line.end()
        if block and text[block[-1].end : match.start()].strip():
            yield block
            block = []
        label = (match[1] or match[2] or "").translate(_AS_NUMBER)
        block.append(_Note(match.start(), end, match[1] or "", label))
    if block:
        yield block


def _continues(text: str, line: re.Match[str]) -> bool:
    start = line.start()
    if _NOTE.match(text, start):
        return False
    return line[0].lstrip()[0].islower() and not ENDED.search(text[max(0, start - 12) : start])
