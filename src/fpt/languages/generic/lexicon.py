"""A word's lemma, from simplemma, and how common it is, from wordfreq."""

import math
import re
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
# Conjunctions, prepositions and pronouns that are written as part of a word.
_ARABIC_PRONOUN = "(?:ه|ها|هم|هما|هن|ك|كم|نا|ني|ي)"
_AFFIXES = {
    "ar": [
        re.compile(f"{before}(?P<stem>.{{3,}}){after}")
        for before in ("", "[وف]", "[وف]?[بلكس]")
        for after in ("", _ARABIC_PRONOUN)
        if before or after
    ],
    "he": [re.compile(f"{before}(?P<stem>.{{3,}})") for before in ("[ושהבלכמ]", "[וש][הבלכמ]")],
}
_STEM_DOUBT = 0.3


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
    word = word.replace("’", "'")
    forms = [word]
    if affixes := _AFFIXES.get(profile.code):
        word = _as_listed(profile, word) or word
        forms = [word, *(cut["stem"] for own in affixes if (cut := own.fullmatch(word)))]
    lemmas = [_lemma(profile, form) for form in forms]
    # A shorter stem may be another word, so it counts for half of its frequency.
    zipfs = [
        max(zipf(profile, form), zipf(profile, lemma)) - _STEM_DOUBT * (form != word)
        for form, lemma in zip(forms, lemmas, strict=True)
    ]
    found, lemma = max(zipfs), lemmas[zipfs.index(max(zipfs))]
    level = sum(found < least for least in _least_zipfs(profile))
    lemma = lemma if profile.code in CAPITAL_NOUNS else lemma.lower()
    return Entry(lemma, len(_as_listed(profile, word)), found, level)


def _lemma(profile: Profile, word: str) -> str:
    from simplemma import lemmatize

    is_known = profile.lemmas and len(word) <= _LONGEST_LEMMATISED
    return lemmatize(word, profile.lemmas) if is_known else word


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

    return preprocess_text(word, profile.code)  # type: ignore[arg-type]


def _shares(profile: Profile) -> dict[str, float]:
    return word_shares(profile.frequencies, "best") if profile.frequencies else {}
