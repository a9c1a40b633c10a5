"""Chinese words and characters: where they end, their HSK levels, and how common they are."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache

from fpt.data import word_numbers
from fpt.languages.zh.dictionary import HSK_2021_CHARACTERS, HSK_2021_WORDS, load_dictionary
from fpt.languages.zh.difficulty_v1.priors import CHARACTERS_BY_YEAR, RARE_CHARACTER_YEAR

# The syllabus has levels 1 to 6, and 7 for its top band. This is for what it leaves out.
UNLISTED = 8
# As many as Jing's formula counts as common.
BASIC_CHARACTERS = 495
# Rarer words add almost nothing to a character's count, and take most of the time.
_COUNTED_FROM = 50


class Lexicon:
    def __init__(self) -> None:
        self._dictionary = load_dictionary()
        self.tags = self._dictionary.tags
        self._characters: Counter[str] = Counter()
        for word, count in self._dictionary.counts.items():
            if count >= _COUNTED_FROM:
                for character in word:
                    self._characters[character] += count
        self._character_total = self._characters.total()
        self.basic = [c for c, _ in self._characters.most_common(BASIC_CHARACTERS)]
        self.listed_words = word_numbers(HSK_2021_WORDS)
        self._listed_characters = word_numbers(HSK_2021_CHARACTERS)
        self._years = {c: year for year, listed in CHARACTERS_BY_YEAR.items() for c in listed}

    def cut(self, run: str) -> Sequence[str]:
        return self._dictionary.cut(run)

    def character_level(self, character: str) -> int:
        return self._listed_characters.get(character, UNLISTED)

    def word_level(self, word: str) -> int:
        """A word that is not in the syllabus is one level above its hardest character."""
        listed = self.listed_words.get(word)
        return listed or min(UNLISTED, max(map(self.character_level, word)) + 1)

    def school_year(self, character: str) -> float:
        """A regression's weight, which means a year only as the mean over a text."""
        return self._years.get(character, RARE_CHARACTER_YEAR)

    def character_rarity(self, character: str) -> float:
        """3 for once in a thousand, 4 for once in ten thousand."""
        return min(7, math.log10(self._character_total / (self._characters[character] + 1)))

    def word_rarity(self, word: str) -> float:
        return math.log10(self._dictionary.total / self._dictionary.counts.get(word, 1))


@cache
def load_lexicon() -> Lexicon:
    return Lexicon()
