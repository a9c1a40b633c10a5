"""A word's lemma, from simplemma, and how common it is, from wordfreq."""

import math
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

from fpt.data.frequencies import word_shares
from fpt.data.languages import Profile

# A word's level is the first of these numbers of commonest words that holds it.
RANKS = (1_000, 2_000, 5_000, 10_000, 20_000)
# These give every noun a capital, so there it is no sign of a name.
CAPITAL_NOUNS = ("de", "lb")
_FUNCTION_ZIPF = 6  # Once in a thousand words.
_USUAL_LETTERS = 5.0
_LONGEST_LEMMATISED = 60


class Entry(NamedTuple):
    lemma: str
    letters: int  # Without the vowel marks that Arabic and Hebrew may add.
    # Of the form or its lemma, whichever is commoner. An unlisted word has 0.
    zipf: float
    level: int

    @property
    def is_content(self) -> bool:
        return self.zipf < _FUNCTION_ZIPF


@lru_cache(maxsize=65_536)
def entry(profile: Profile, word: str) -> Entry:
    lemma = word = word.replace("’", "'")
    if profile.lemmas and len(word) <= _LONGEST_LEMMATISED:
        from simplemma import lemmatize

        lemma = lemmatize(word, profile.lemmas)
    found = max(zipf(profile, word), zipf(profile, lemma))
    level = sum(found < least for least in _least_zipfs(profile))
    lemma = lemma if profile.code in CAPITAL_NOUNS else lemma.lower()
    return Entry(lemma, len(_as_listed(profile, word)), found, level)


def zipf(profile: Profile, word: str) -> float:
    """log10 of the occurrences in a billion words, or 0 if it is not listed."""
    share = _shares(profile).get(_as_listed(profile, word))
    return math.log10(share) + 9 if share else 0


@cache
def usual_letters(profile: Profile) -> float:
    """The mean length of a word in running text."""
    shares = dict(islice(_shares(profile).items(), RANKS[-1]))
    letters = sum(len(word) * share for word, share in shares.items())
    return letters / sum(shares.values()) if shares else _USUAL_LETTERS


@cache
def _least_zipfs(profile: Profile) -> list[float]:
    shares = list(islice(_shares(profile).values(), RANKS[-1]))
    return [math.log10(shares[:rank][-1]) + 9 for rank in RANKS if shares]


def _as_listed(profile: Profile, word: str) -> str:
    from wordfreq.preprocess import preprocess_text

    return preprocess_text(word, profile.code)


def _shares(profile: Profile) -> dict[str, float]:
    return word_shares(profile.frequencies, "best") if profile.frequencies else {}
