"""The classic formulas' equations, for the grader, the baselines and the papers' features alike.

`sentence_length` is in words. Every other argument is a count for each word, or a share of them.
"""

from math import sqrt
from typing import TypeVar

from fpt.features.feature_set import Numbers

EASY_WORDS = "mit/dale-chall.tsv.gz"

_Figure = TypeVar("_Figure", float, Numbers)


def flesch_reading_ease(sentence_length: float, syllables: float) -> float:
    """Flesch (1948). Unlike the others, it is higher for an easier text."""
    return 206.835 - 1.015 * sentence_length - 84.6 * syllables


def flesch_kincaid_grade(sentence_length: _Figure, syllables: _Figure) -> _Figure:
    """Kincaid, Fishburne, Rogers and Chissom (1975)."""
    return 0.39 * sentence_length + 11.8 * syllables - 15.59


def smog_index(polysyllables_per_sentence: float) -> float:
    """McLaughlin (1969), in its exact form."""
    return 1.043 * sqrt(30 * polysyllables_per_sentence) + 3.1291


def gunning_fog(sentence_length: float, complex_words: float) -> float:
    """Gunning (1952)."""
    return 0.4 * (sentence_length + 100 * complex_words)


def coleman_liau_index(letters: float, sentences: float) -> float:
    """Coleman and Liau (1975)."""
    return 5.88 * letters - 29.6 * sentences - 15.8


def automated_readability_index(sentence_length: float, characters: float) -> float:
    """Smith and Senter (1967)."""
    return 0.5 * sentence_length + 4.71 * characters - 21.43


def dale_chall_readability_score(sentence_length: float, unfamiliar_words: float) -> float:
    """Dale and Chall (1948), whose constant is by custom added only above 5%."""
    percent = 100 * unfamiliar_words
    return 0.1579 * percent + 0.0496 * sentence_length + 3.6365 * (percent > 5)


def lix(sentence_length: float, long_words: float) -> float:
    """Björnsson (1968)."""
    return sentence_length + 100 * long_words


# textstat's names, but for the last, which it lacks.
SCORES = (
    *("flesch_reading_ease", "flesch_kincaid_grade", "smog_index", "gunning_fog"),
    *("coleman_liau_index", "automated_readability_index", "dale_chall_readability_score", "lix"),
)
COUNTS = (
    *("sentence_count", "lexicon_count", "syllable_count", "char_count", "letter_count"),
    *("polysyllabcount", "long_word_count", "difficult_words", "complex_word_count"),
)
