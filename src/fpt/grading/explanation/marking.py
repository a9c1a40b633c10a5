"""A text with its hardest sentences and words marked. A long one is cut down to them."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fpt.features.tally import Span, Word
from fpt.languages.language import Language

_SENTENCE_SHARE, _WORD_SHARE, _FEWEST_WORDS = 0.15, 0.04, 3
# Below this, a word is not hard even among the easiest.
_LEAST_DIFFICULTY = 0.35
_OPENING_SHARE, _LONGEST_QUOTED = 0.6, 600
_BLOCK_CHARACTERS = 50_000
_WORD = np.dtype([("start", np.int64), ("end", np.int64), ("difficulty", np.float64)])


class Stretch(NamedTuple):
    """Part of a passage: a hard sentence, or what lies between two."""

    hard: bool
    pieces: list[tuple[str, bool]]  # Text, and whether it is a hard word.


def marked(
    text: str, language: Language, words_of: Callable[[str], list[Word]], room: int
) -> list[list[Stretch]]:
    """The whole text as one passage, or in `room` characters its opening and hardest sentences."""
    sentences = language.sentence_spans(text)
    words = _words(text, sentences, words_of)
    ranked = _hardest_first(sentences, words)
    hard = ranked[: math.ceil(len(ranked) * _SENTENCE_SHARE)] if len(ranked) > 1 else []
    passages = _passages(len(text), sentences, hard, room)
    shown = np.concatenate([words[slice(*words["start"].searchsorted(span))] for span in passages])
    hard_words = _hard_words(text, shown)
    return [list(_stretches(text, passage, hard, hard_words)) for passage in passages]


def _words(
    text: str, sentences: Sequence[Span], words_of: Callable[[str], list[Word]]
) -> NDArray[np.void]:
    """In blocks, so that a novel's words are never all Python objects at once."""
    blocks = groupby(sentences, key=lambda span: span[0] // _BLOCK_CHARACTERS)
    found = [np.zeros(0, _WORD)]
    for start, end in pairwise([*(next(block)[0] for _, block in blocks), len(text)]):
        words = words_of(text[start:end])
        found.append(np.array([(start + a, start + b, hard) for a, b, hard in words], _WORD))
    return np.concatenate(found)


def _hardest_first(sentences: Sequence[Span], words: NDArray[np.void]) -> list[Span]:
    """By the sum of their words' difficulty, which grows with both length and vocabulary."""
    sums = np.concatenate([[0], words["difficulty"].cumsum()])
    first, last = words["start"].searchsorted(np.reshape(sentences, (-1, 2))).T
    return [sentences[n] for n in np.argsort(sums[first] - sums[last], kind="stable")]


def _passages(
    length: int, sentences: Sequence[Span], hard: Sequence[Span], room: int
) -> list[Span]:
    if length <= room:
        return [(0, length)]
    limit = int(room * _OPENING_SHARE)
    opening = max((end for _, end in sentences if limit / 2 < end <= limit), default=limit)
    passages, left = [(0, opening)], room - opening
    for start, end in hard:
        size = min(end - start, _LONGEST_QUOTED, room - opening)
        if start >= opening:
            if size > left:
                break
            passages.append((start, start + size))
            left -= size
    return sorted(passages)


def _hard_words(text: str, words: NDArray[np.void]) -> list[Span]:
    """Every occurrence of the few hardest."""
    candidates = words[words["difficulty"] >= _LEAST_DIFFICULTY].tolist()
    difficulty = {text[start:end].lower(): value for start, end, value in candidates}
    ranked = sorted(difficulty, key=lambda word: -difficulty[word])
    chosen = set(ranked[: max(_FEWEST_WORDS, round(len(words) * _WORD_SHARE))])
    return [(start, end) for start, end, _ in candidates if text[start:end].lower() in chosen]


def _stretches(
    text: str, passage: Span, sentences: Sequence[Span], words: Sequence[Span]
) -> Iterator[Stretch]:
    for stretch, is_hard in _divided(passage, sentences):
        yield Stretch(is_hard, [(text[a:b], hard) for (a, b), hard in _divided(stretch, words)])


def _divided(whole: Span, spans: Sequence[Span]) -> Iterator[tuple[Span, bool]]:
    """`whole` in consecutive parts, each with whether it is in one of `spans`."""
    at, stop = whole
    for start, end in sorted(span for span in spans if whole[0] <= span[0] < stop):
        if at < start:
            yield (at, start), False
        at = min(end, stop)
        yield (start, at), True
    if at < stop:
        yield (at, stop), False
