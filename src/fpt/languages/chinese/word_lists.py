"""The tables of the ChiLingFeat features."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache

from fpt.data.copied import word_numbers
from fpt.languages.chinese.copied_tables import HSK_2_WORDS, STROKES
from fpt.languages.chinese.segmenter import load_segmenter

RANKED_WORDS = 3_000


@dataclass(frozen=True)
class WordLists:
    strokes: Callable[[str], int]  # Of one character; 0 if unknown.
    character_levels: Mapping[str, int]  # HSK 2.0, 1 to 6.
    word_levels: Mapping[str, int]
    word_ranks: Mapping[str, int]  # The commonest word has 1.


NO_LISTS = WordLists(lambda _: 0, {}, {}, {})


@cache
def load_word_lists() -> WordLists:
    levels, strokes = word_numbers(HSK_2_WORDS), word_numbers(STROKES)
    # The easiest words come last, so each character keeps its lowest level.
    hardest_first = sorted(levels, key=levels.__getitem__, reverse=True)
    counts = Counter({word: count for word, count, _ in load_segmenter().entries()})
    commonest = counts.most_common(RANKED_WORDS)
    return WordLists(
        strokes=lambda character: strokes.get(character, 0),
        character_levels={c: levels[word] for word in hardest_first for c in word},
        word_levels=levels,
        word_ranks={word: rank for rank, (word, _) in enumerate(commonest, 1)},
    )
