"""From places in a cleaned text to places in the text as it was typed.

Cleaning changes spaces, punctuation and case, and leaves out what is not prose. It keeps the
other letters in their order, so the two texts are lined up by their letters alone.
"""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

from rapidfuzz.distance import Levenshtein

from fpt.cleaning.characters import HAN, plain_characters
from fpt.features.tally import Span

# Runs of this many words are matched first, then words, and letters last. Letters alone would
# also match, here and there, in an address or a footnote that was left out.
_RUN = 4
_WORD = re.compile(rf"[{HAN}]|[^\s{HAN}]+")
_CLOSING = re.compile(r"[.!?…。！？；;:：,，”’\"')）」』》]*")
_UNCOUNTED = re.compile(r"[^\W_]|__|＿")
_LINE_BREAK = re.compile(r"(?<!\s)[^\S\n]*+\n\s*+")
_OPENING = ' \t\n\u3000“‘"「『《'

_Match = tuple[int, int, int]  # Where equal stretches start in either text, and their size.


class Offsets:
    def __init__(self, cleaned: str, typed: str, asides: Sequence[str] = ()) -> None:
        """`cleaned` is the prose of `without_asides(typed, asides)`."""
        counted = without_asides(typed, asides)
        (own, self._places), (other, places) = _letters(cleaned), _letters(counted)
        self._cleaned, self._typed = cleaned, typed
        # For each letter of the cleaned text, where it was typed.
        self._sources: list[int | None] = [None] * len(self._places)
        matches = [(0, 0, len(own))] if own == other else _equal_letters(cleaned, counted)
        for first, start, size in matches:
            self._sources[first : first + size] = places[start : start + size]
        self._units: Sequence[int] = range(len(typed) + 1)
        if max(typed, default="") > "\uffff":
            self._units = [0, *accumulate(1 + (character > "\uffff") for character in typed)]

    def in_browser(self, start: int, end: int, *, closed: bool = False) -> Span | None:
        """Counted in UTF-16 units, as JavaScript does. `closed` takes in the last punctuation."""
        first, last = bisect_left(self._places, start), bisect_left(self._places, end)
        found = [place for place in self._sources[first:last] if place is not None]
        if not found:
            return None
        end = found[-1] + 1
        while end < len(self._typed) and unicodedata.combining(self._typed[end]):
            end += 1
        closing = _CLOSING.match(self._typed, end) if closed else None
        return self._units[found[0]], self._units[closing.end() if closing else end]

    def left_out(self) -> Iterator[Span]:
        """In the browser's units, the stretches that the cleaned text lacks."""
        kept = [-1, *(place for place in self._sources if place is not None), len(self._typed)]
        for before, after in pairwise(kept):
            if after - before > 1 and _UNCOUNTED.search(self._typed, before + 1, after):
                # Less the punctuation of the words on either side.
                gap = self._typed[before + 1 : after]
                rest = _CLOSING.sub("", gap, count=1).lstrip() if before >= 0 else gap.lstrip()
                start = after - len(rest)
                yield self._units[start], self._units[start + len(rest.rstrip(_OPENING))]

    def unwrapped(self) -> str:
        """The typed text, with those lines joined that cleaning has joined."""
        parts, done = [], 0
        for (first, before), (last, after) in pairwise(
            zip(self._places, self._sources, strict=True)
        ):
            if (
                before is None
                or after is None
                or "\n" not in (gap := self._typed[before + 1 : after])
            ):
                continue
            if "\n" not in (own := self._cleaned[first + 1 : last]) and not _UNCOUNTED.search(gap):
                # Nothing stands within a word that a hyphen had split.
                joint = _LINE_BREAK.sub(" " * (" " in own), gap) if own else ""
                parts += [self._typed[done : before + 1], joint]
                done = after
        return "".join([*parts, self._typed[done:]])


def without_asides(text: str, asides: Sequence[str]) -> str:
    """Spaces take the place of these lines, so that the rest stays where it is."""
    known = set(asides)
    return "\n".join(" " * len(own) if own.strip() in known else own for own in text.split("\n"))


def _letters(text: str) -> tuple[str, list[int]]:
    """With the place of each. A ligature gives several."""
    folded = list(map(_folded, text))
    return "".join(folded), [place for place, own in enumerate(folded) for _ in own]


def _words(text: str) -> list[str]:
    """The letters of each."""
    return [own for word in _WORD.findall(text) if (own := "".join(map(_folded, word)))]


@lru_cache(maxsize=65_536)
def _folded(character: str) -> str:
    plain = unicodedata.normalize("NFKD", plain_characters(character)).casefold()
    return "".join(filter(str.isalnum, plain))


def _equal_letters(cleaned: str, typed: str) -> list[_Match]:
    own, other = _words(cleaned), _words(typed)
    starts, other_starts = ([0, *accumulate(map(len, words))] for words in (own, other))
    words = [
        (starts[a], other_starts[b], starts[a + size] - starts[a])
        for a, b, size in _filled(_equal(own, other, _RUN), own, other)
    ]
    return list(_filled(words, "".join(own), "".join(other)))


def _equal(own: Sequence[str], other: Sequence[str], run: int) -> list[_Match]:
    runs = [[tuple(s[n : n + run]) for n in range(len(s) - run + 1)] for s in (own, other)]
    steps = Levenshtein.opcodes(*runs, score_hint=abs(len(own) - len(other)) + 10 * run)
    return [
        (step.src_start, step.dest_start, step.src_end - step.src_start + run - 1)
        for step in steps
        if step.tag == "equal"
    ]


def _filled(matches: list[_Match], own: Sequence[str], other: Sequence[str]) -> Iterator[_Match]:
    """With the single items that are equal between them, and without overlaps."""
    done = done_other = 0
    for first, start, size in [*matches, (len(own), len(other), 0)]:
        if done < first and done_other < start:
            for a, b, inner in _equal(own[done:first], other[done_other:start], 1):
                yield done + a, done_other + b, inner
        overlap = max(0, done - first, done_other - start)
        if overlap < size:
            yield first + overlap, start + overlap, size - overlap
            done, done_other = first + size, start + size
