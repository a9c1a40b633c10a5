"""Words, their levels and their syllables, and what every language counts in the same way."""

import re
from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, repeat
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

Span = tuple[int, int]
_Key = TypeVar("_Key")
_Value = TypeVar("_Value")
_MOST_REMEMBERED = 32_768


def remembered(function: Callable[[_Key], _Value]) -> Callable[[_Key], _Value]:
    """A cache for what is asked of every word. It starts afresh when full, and keeps no order.

    That makes it about twice as quick as `lru_cache`.
    """

    class Answers(dict[_Key, _Value]):
        def __missing__(self, key: _Key) -> _Value:
            if len(self) >= _MOST_REMEMBERED:
                self.clear()
            value = self[key] = function(key)
            return value

    return Answers().__getitem__


class Sums(Generic[_Key]):
    """How often each key occurs, and its total weight, by first use. Weights are positive."""

    def __init__(self) -> None:
        self.firsts: dict[_Key, int] = {}
        self._places, self._weights, self._count = array("q"), array("d"), count()

    def add(self, keys: Sequence[_Key], weight: float) -> None:
        self._places.extend(map(self.firsts.setdefault, keys, self._count))
        self._weights += array("d", [weight]) * len(keys)

    def totals(self, weighted: bool = True) -> NDArray[np.float64]:
        places, weights = np.frombuffer(self._places, np.int64), np.frombuffer(self._weights)
        totals = np.bincount(places, weights if weighted else None)
        return totals[totals > 0].astype(np.float64)


def sample_chances(counts: NDArray[np.float64], window: int) -> NDArray[np.float64]:
    """Each item's chance of being in a random sample of that size. Counts may be fractions.

    A longer text has more distinct items, and rarer ones. Weighing each by this takes that out.
    """
    total = counts.sum()
    return 1 - (1 - window / total) ** counts if total > window else counts.clip(0, 1)


class Tally:
    """The distinct items of a text, and how often each occurs. There must be at least one."""

    def __init__(self, counts: Counter[str], window: int) -> None:
        self._counts, self._window = counts, window
        self.items = list(counts)
        self.counts = np.array(list(counts.values()), np.float64)
        self.total = counts.total()
        self._sample = min(window, self.total)
        self.chances = sample_chances(self.counts, window)
        self._all_chances = self.chances.sum()

    def per_token(self, values: NDArray[Any]) -> float:
        return float((values * self.counts).sum() / self.counts.sum())

    def per_sample(self, values: NDArray[Any]) -> float:
        return float((values * self.chances).sum() / self._all_chances)

    def share_of(self, items: Iterable[str]) -> float:
        return sum(map(self._counts.get, items, repeat(0))) / self.total

    def variety(self) -> float:
        """The expected share of distinct items in a sample."""
        return min(1.0, float(self.chances.sum()) / self._sample)

    def variety_beside(self, usual: float) -> float:
        """`variety`, shrunk towards `usual` for a short text, whose few words seldom repeat."""
        return usual + (self.variety() - usual) * (self._sample / self._window) ** 2


def packed(figures: Iterable[float]) -> bytes:
    """A word's figures, to be cached. NumPy reads these far faster than tuples."""
    return array("d", figures).tobytes()


def unpacked(rows: Sequence[bytes]) -> NDArray[np.float64]:
    """A row for each figure, and a column for each word."""
    return np.frombuffer(b"".join(rows)).reshape(len(rows), -1).T.copy()


def sentence_lengths(lengths: Sequence[int]) -> dict[str, float]:
    sizes = np.array(lengths, np.float64)
    return {
        "sentence_length": sizes.mean(),
        # Weighted by length, so that headings and exclamations hardly count.
        "long_sentences": sizes @ sizes / sizes.sum(),
    }


class LevelledWord(NamedTuple):
    start: int
    end: int
    lemma: str
    level: int | None  # An index into `Vocabulary.levels`. A name or number has none.
    listed: bool  # False if no syllabus lists the word, so that its level is an estimate.
    is_content: bool
    size: int = 1  # How many running words it spans. A phrase is one `LevelledWord`.


@dataclass(frozen=True, kw_only=True)
class Vocabulary:
    name: str
    levels: tuple[str, ...]
    words: Callable[[str], list[LevelledWord]]  # Of a cleaned text.
    column: str = "above"  # The feature `{column}_2` is the share of words above its second level.


# English syllables, estimated from spelling.

_VOWEL_RUN = re.compile("[aeiouy]+")


@lru_cache(maxsize=65_536)
def count_syllables(word: str) -> int:
    """Runs of vowels, y included. A lone e at the end is silent, unless it is the only run."""
    word = word.lower()
    runs = _VOWEL_RUN.findall(word)
    silent_e = len(runs) > 1 and runs[-1] == "e" and word.endswith("e")
    return len(runs) - silent_e
