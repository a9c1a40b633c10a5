"""From places in a cleaned text to places in the text as it was typed.

Cleaning changes spaces, punctuation and case, and leaves out what is not prose. It keeps the
other letters in their order, so the two texts are lined up by their letters alone.
"""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate

from rapidfuzz.distance import Levenshtein

from fpt.cleaning.characters import plain_characters
from fpt.features.tally import Span

# Runs of this many letters are matched first. Single letters would also match, here and there,
# in a header or footnote that was left out.
_RUN = 12
_CLOSING = re.compile(r"[.!?…。！？；;:：,，”’\"')）」』》]*")


class Offsets:
    def __init__(self, cleaned: str, typed: str) -> None:
        own, self._places = _letters(cleaned)
        other, places = _letters(typed)
        self._typed = typed
        # For each letter of the cleaned text, where it was typed.
        self._sources: list[int | None] = [None] * len(own)
        for first, start, size in _matches(own, other, _RUN):
            self._sources[first : first + size] = places[start : start + size]
        self._units = [0, *accumulate(1 + (character > "\uffff") for character in typed)]

    def typed(self, start: int, end: int, *, closed: bool = False) -> Span | None:
        """Counted in Python's characters. `closed` takes in the punctuation at the end."""
        first, last = bisect_left(self._places, start), bisect_left(self._places, end)
        found = [place for place in self._sources[first:last] if place is not None]
        if not found:
            return None
        end = found[-1] + 1
        while end < len(self._typed) and unicodedata.combining(self._typed[end]):
            end += 1
        closing = _CLOSING.match(self._typed, end) if closed else None
        return found[0], closing.end() if closing else end

    def in_browser(self, start: int, end: int, *, closed: bool = False) -> Span | None:
        """Counted in UTF-16 units, as JavaScript does."""
        span = self.typed(start, end, closed=closed)
        return span and (self._units[span[0]], self._units[span[1]])


def _letters(text: str) -> tuple[str, list[int]]:
    """With the place of each. A ligature gives several."""
    folded = list(map(_folded, text))
    return "".join(folded), [place for place, own in enumerate(folded) for _ in own]


@lru_cache(maxsize=65_536)
def _folded(character: str) -> str:
    plain = unicodedata.normalize("NFKD", plain_characters(character)).casefold()
    return "".join(filter(str.isalnum, plain))


def _matches(own: str, other: str, run: int) -> Iterator[tuple[int, int, int]]:
    """Stretches that are equal: where each starts in either text, and its size."""
    if own == other:
        yield 0, 0, len(own)
        return
    runs = [[text[n : n + run] for n in range(len(text) - run + 1)] for text in (own, other)]
    steps = Levenshtein.opcodes(*runs, score_hint=abs(len(own) - len(other)) + 10 * run)
    equal = [
        (step.src_start, step.dest_start, step.src_end - step.src_start + run - 1)
        for step in steps
        if step.tag == "equal"
    ]
    done = done_other = 0
    for first, start, size in [*equal, (len(own), len(other), 0)]:
        if run > 1 and done < first and done_other < start:
            for a, b, inner in _matches(own[done:first], other[done_other:start], 1):
                yield done + a, done_other + b, inner
        yield first, start, size
        done, done_other = first + size, start + size
