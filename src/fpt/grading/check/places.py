"""Where a piece of the cleaned prose stands in its source file.

Readers and cleaning keep no offsets, so the prose's words are aligned with the file's.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from html import unescape
from typing import NamedTuple
from unicodedata import normalize

from fpt.cleaning.characters import HAN

# A word runs on over its accents, over emphasis, and over a soft hyphen, which hides other markup.
_SOFT = "\xad"
_TOKEN = re.compile(rf"[{HAN}]|[^\W_{HAN}]+(?:[\u0300-\u036f]|[*{_SOFT}]*+[^\W_{HAN}]+)*+")
_JOINERS = str.maketrans("", "", f"*{_SOFT}")
_LINE_END = re.compile(r"\r\n?|\n")
# No reader sees these, but they often repeat the prose's words.
_UNSEEN = re.compile(
    r"""\A\s*(---|\+\+\+)[ \t]*\r?\n[\w\ -]{1,40}[:=](?:.*\n){1,200}?\1
    | ^[ \t]*+(```|~~~)(?![^\n]*`).*(?:\n(?![ \t]*+\2).*)*+(?:\n.*)?
    | <!--(?:(?!<!--|-->)[\s\S])*+-->
    | <(head|script|style|nav|pre)\b(?:(?!</?\3\b)[\s\S])*+</\3
    | (?P<inline></?(?:[biu]|em|strong|span|wbr)\b[^<>]{0,2000}+>) | </?[a-z][^<>]{0,2000}+>
    | !\[[^\[\]\n]*+(?=\]\() | \]\([^()\s]*+(?:\ "[^"\n]*+")?\)
    | (?P<entity>&\#?\w{1,10};) | (?P<seen>`[^`\n]++`)""",
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_ENOUGH = 0.97  # The share of the words that must be found.
_RUN = 3  # So many words in a row seldom recur.


class Place(NamedTuple):
    """Lines and characters count from 1. The end is the last character."""

    line: int
    column: int
    end_line: int
    end_column: int


class Places:
    def __init__(self, prose: str, source: str, has_markup: bool) -> None:
        self._lines = [0, *(end.end() for end in _LINE_END.finditer(source))]
        ours = list(_TOKEN.finditer(prose))
        seen = _UNSEEN.sub(_as_seen, source) if has_markup else source
        # A page about markup may name a tag that it does not use, and so hide its own prose.
        theirs, pairs = _found(ours, seen)
        if len(pairs) < _ENOUGH * len(ours) and seen != source:
            others, more = _found(ours, source)
            if len(pairs) < _ENOUGH * len(more):
                theirs, pairs = others, more
        self._starts = [ours[own].start() for own, _ in pairs]
        self._ends = [ours[own].end() for own, _ in pairs]
        self._spans = [theirs[other].span() for _, other in pairs] or [(0, 1)]

    def of(self, start: int, end: int) -> Place:
        """A word that cleaning has respelt gets the place of the next."""
        first = min(bisect_right(self._ends, start), len(self._spans) - 1)
        last = max(first, bisect_right(self._starts, end - 1) - 1)
        return Place(*self._at(self._spans[first][0]), *self._at(self._spans[last][1] - 1))

    def _at(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self._lines, offset)
        return line, offset - self._lines[line - 1] + 1


def _as_seen(found: re.Match[str]) -> str:
    """As long as the markup, so that offsets hold."""
    if found["inline"] or found["entity"]:
        return unescape(found["entity"] or "").ljust(len(found[0]), _SOFT)
    return found["seen"] or " " * len(found[0])


def _found(
    ours: Sequence[re.Match[str]], text: str
) -> tuple[list[re.Match[str]], list[tuple[int, int]]]:
    theirs = list(_TOKEN.finditer(text))
    return theirs, list(_aligned(_keys(ours), _keys(theirs), _RUN))


def _keys(tokens: Sequence[re.Match[str]]) -> list[str]:
    return [normalize("NFKC", token[0].translate(_JOINERS)).casefold() for token in tokens]


def _aligned(ours: Sequence[str], theirs: Sequence[str], run: int) -> Iterator[tuple[int, int]]:
    """The places of equal words, in order: first in runs, and then one by one between those."""
    a, b = (list(zip(*(own[n:] for n in range(run)), strict=False)) for own in (ours, theirs))
    blocks = SequenceMatcher(None, a, b).get_matching_blocks()[:-1]
    spans = [(own, other, size + run - 1) for own, other, size in blocks]
    done = other_done = 0
    for own, other, size in [*spans, (len(ours), len(theirs), 0)]:
        if run > 1 and own > done and other > other_done:
            between = _aligned(ours[done:own], theirs[other_done:other], 1)
            yield from ((done + n, other_done + m) for n, m in between)
        overlap = max(0, done - own, other_done - other)
        yield from ((own + n, other + n) for n in range(overlap, size))
        done, other_done = own + size, other + size
