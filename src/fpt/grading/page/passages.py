"""A marked text in consecutive pieces, for the page. A long one is cut down."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fpt.features.tally import Span
from fpt.grading.explanation.marking import Word

_OPENING_SHARE, _LONGEST_QUOTED = 0.6, 600


class Stretch(NamedTuple):
    """Part of a passage: a marked sentence, or what lies between two."""

    marked: bool
    pieces: list[tuple[str, Word | None]]  # Text, with its word if that is marked.


def passages(
    text: str, sentences: Sequence[Span], words: Sequence[Word], room: int
) -> list[list[Stretch]]:
    """The whole text as one passage, or in `room` characters its opening and marked sentences.

    Both kinds of marks are in the order of the text.
    """
    by_span = {(word.start, word.end): word for word in words}
    spans = list(by_span)

    def pieces(part: Span) -> list[tuple[str, Word | None]]:
        return [(text[a:b], by_span.get((a, b))) for (a, b), _ in _divided(part, spans)]

    return [
        [Stretch(is_marked, pieces(part)) for part, is_marked in _divided(passage, sentences)]
        for passage in _shown(text, sentences, room)
    ]


def _shown(text: str, sentences: Sequence[Span], room: int) -> list[Span]:
    if len(text) <= room:
        return [(0, len(text))]
    limit = int(room * _OPENING_SHARE)
    ends = (text.rfind(mark, limit // 2, limit) + 1 for mark in ("\n", ". ", "。", " "))
    opening = next(filter(None, ends), limit)
    shown, left = [(0, opening)], room - opening
    for start, end in sorted(sentences, key=lambda span: span[0] - span[1]):
        size = min(end - start, _LONGEST_QUOTED, room - opening)
        if start >= opening:
            if size > left:
                break
            shown.append((start, start + size))
            left -= size
    return sorted(shown)


def _divided(whole: Span, spans: Sequence[Span]) -> Iterator[tuple[Span, bool]]:
    """`whole` in consecutive parts, each with whether it is one of `spans`."""
    at, stop = whole
    for start, end in spans[bisect_left(spans, (at, 0)) : bisect_left(spans, (stop, 0))]:
        if at < start:
            yield (at, start), False
        at = min(end, stop)
        yield (start, at), True
    if at < stop:
        yield (at, stop), False
