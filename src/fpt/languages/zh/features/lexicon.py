"""The tables that characters and words are looked up in."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass, field
from functools import cache

from fpt.data import word_numbers
from fpt.languages.zh.dictionary import HSK_2_WORDS, HSK_2021_CHARACTERS, HSK_2021_WORDS, STROKES
from fpt.languages.zh.features.segmenter import load_segmenter

# The sizes of zhfeat's tables, for which ours stand in.
FREQUENT_CHARACTERS = 5_708
FREQUENT_WORDS = 14_629
LEVEL_3_CHARACTERS = 900


@dataclass(frozen=True)
class Lexicon:
    character_weights: Mapping[str, float] = field(default_factory=dict)
    word_weights: Mapping[str, float] = field(default_factory=dict)
    strokes: Mapping[str, int] = field(default_factory=dict)  # Only of characters with a weight.
    common_characters: Set[str] = frozenset()
    idioms: Set[str] = frozenset()
    character_levels: Mapping[str, int] = field(default_factory=dict)  # 1 to 4.
    word_levels: Mapping[str, int] = field(default_factory=dict)


@cache
def load_lexicon() -> Lexicon:
    strokes = word_numbers(STROKES)
    words: Counter[str] = Counter()
    characters: Counter[str] = Counter()
    idioms = set()
    for word, count, tag in load_segmenter().entries():
        words[word] = count
        for character in filter(is_han, word):
            characters[character] += count
        if tag == "i":
            idioms.add(word)
    character_weights = weights(characters, FREQUENT_CHARACTERS)
    return Lexicon(
        character_weights=character_weights,
        word_weights=weights(words, FREQUENT_WORDS),
        strokes={c: strokes[c] for c in character_weights if c in strokes},
        common_characters=_gb2312_level_1(),
        idioms=idioms,
        character_levels=_character_levels(word_numbers(HSK_2021_CHARACTERS), characters),
        word_levels={word: (hsk + 1) // 2 for word, hsk in word_numbers(HSK_2021_WORDS).items()},
    )


def is_han(character: str) -> bool:
    return "\u4e00" <= character <= "\u9fff"


def weights(counts: Counter[str], size: int) -> dict[str, float]:
    """For the commonest items, -ln of their frequency in percent: the rarer, the heavier."""
    total = counts.total()
    return {item: -math.log(100 * n / total + 1e-8) for item, n in counts.most_common(size)}


def _gb2312_level_1() -> set[str]:
    """Rows 16 to 55 of the character set, whose last five cells are empty."""
    cells = [bytes([0xA0 + row, 0xA0 + cell]) for row in range(16, 56) for cell in range(1, 95)]
    return set(b"".join(cells[:-5]).decode("gb2312"))


def _character_levels(hsk_levels: Mapping[str, int], counts: Counter[str]) -> dict[str, int]:
    """HSK 1-3 is level 1 and 4-6 is level 2. Its top band is split by frequency into 3 and 4."""
    levels = {character: (hsk + 2) // 3 for character, hsk in hsk_levels.items()}
    top_band = sorted((c for c in levels if levels[c] == 3), key=lambda c: (-counts[c], c))
    return levels | dict.fromkeys(top_band[LEVEL_3_CHARACTERS:], 4)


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
