"""How hard an English word is, from when it is learnt and how often it is met."""

import csv
import math
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from fpt.data.frequencies import word_shares
from fpt.downloads.packages import AGE_OF_ACQUISITION, SUBTLEX
from fpt.errors import FptError
from fpt.features.tally import count_syllables

YOUNGEST, OLDEST = 3.0, 15.0
_LOWEST_ZIPF = 1.5
_SUBTLEX_MILLIONS = 51
_ENDINGS = ("s", "ly", "ing", "ed", "ness")
_AGE_COLUMNS = ("Word", "Alternative", "AoA_Kup_lem", "Lemma_highest_PoS", "Dom_PoS_SUBTLEX")
_SPOKEN_COLUMNS = ("Word_lowercased", "FREQcount", "FREQlow", "CDcount")


class Entry(NamedTuple):
    age: float  # In years.
    bookishness: float  # How much commoner in writing than in speech, in powers of ten.
    letters: int
    syllables: int
    part: str  # Its usual part of speech, as SUBTLEX names it, or "".


class Lexicon:
    def __init__(self, norms: Path) -> None:
        self._written = word_shares("en", "large")
        self._learnt: dict[str, tuple[float, str, str]] = {}
        self._families: defaultdict[str, float] = defaultdict(float)
        for word, variant, age, lemma, part in _rows(norms / AGE_OF_ACQUISITION, _AGE_COLUMNS):
            if age[:1].isdigit():
                self._learnt[word] = float(age), lemma, part
                self._learnt.setdefault(variant, self._learnt[word])
        for word, (_age, lemma, _part) in self._learnt.items():
            self._families[lemma] += self._written.get(word, 0)
        self._spoken = {
            word: (int(count), int(small), int(films))
            for word, count, small, films in _rows(norms / SUBTLEX, _SPOKEN_COLUMNS)
        }
        self.entry = lru_cache(maxsize=65_536)(self._entry)

    def _entry(self, word: str) -> Entry:
        """The age is the mean of three estimates, each of which errs in its own way."""
        rated, lemma, part = self._learnt.get(word, (None, "", ""))
        count, __, films = self._spoken.get(word, (0, 0, 0))
        written = _zipf(self._written.get(word, 0))
        by_frequency = 19.5 - 2.4 * max(written, _zipf(self._families.get(lemma, 0)))
        by_films = OLDEST - 2.6 * math.log10(films + 1)
        age = ((rated or min(OLDEST, by_frequency)) + by_frequency + by_films) / 3
        spoken = _zipf((count + 1) / (_SUBTLEX_MILLIONS * 1e6))
        return Entry(age, written - spoken, len(word), count_syllables(word), part)

    def is_name(self, word: str, opens_sentence: bool) -> bool:
        """Whether a word that was written with a capital is a name."""
        count, small, __ = self._spoken.get(word, (1, 0, 0))
        if small < 0.1 * count and word not in self._learnt and word != "i":
            return True
        common = _zipf(self._written.get(word, 0)) >= 5.5
        return not opens_sentence and not common and small < 0.5 * count

    def is_usually_name(self, word: str) -> bool:
        """Whether it is a name in a text that has no capitals to tell by."""
        if _zipf(self._written.get(word, 0)) >= 5.5:
            return False
        if word not in self._spoken:
            return not self._is_built_on_a_word(word)
        count, small, __ = self._spoken[word]
        return small < 0.25 * count

    def _is_built_on_a_word(self, word: str) -> bool:
        """As "smartphones" and "steeply" are."""
        stems = {word, *(word.removesuffix(ending) for ending in _ENDINGS)}
        tails = (stem[start:] for stem in stems if len(stem) < 30 for start in range(len(stem) - 4))
        return word in self._learnt or any(tail in self._learnt for tail in tails)


@cache
def load_lexicon(norms: Path) -> Lexicon:
    try:
        return Lexicon(norms)
    except (OSError, ValueError, IndexError, csv.Error) as error:
        raise FptError(
            "The word norms are damaged. Delete {folder} and run again.", folder=norms
        ) from error


def _zipf(frequency: float) -> float:
    """log10 of the occurrences in a billion words."""
    return max(_LOWEST_ZIPF, math.log10(frequency or 1e-9) + 9)


def _rows(path: Path, columns: tuple[str, ...]) -> Iterator[list[str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = csv.reader(file)
        places = list(map(next(rows, []).index, columns))
        for row in rows:
            yield [row[place] for place in places]
