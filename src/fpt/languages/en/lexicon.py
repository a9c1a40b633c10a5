"""How hard an English word is for a learner and for a native child."""

from functools import lru_cache
from typing import NamedTuple

from fpt.data import rows_by_word
from fpt.languages.en.spelling import american
from fpt.languages.en.word_lists import (
    DESCRIBER,
    FUNCTION,
    LAST_EVERYDAY_LEVEL,
    LEVELS,
    NOUN,
    OTHER,
    Entry,
    entry,
)

TABLE = "lexicon/english-words.tsv"
HIGHEST = len(LEVELS) - 1
_PARTS = {"n": NOUN, "v": DESCRIBER, "a": DESCRIBER, "r": DESCRIBER, "f": FUNCTION}
_PLAINLY_WRONG = 2  # Levels between a list and the lexicon.
# For a word that the lexicon lacks: the usual age at each level.
_USUAL_AGES = (4, 6, 8, 10, 12, 14)


class Item(NamedTuple):
    """A word, a phrase or a piece of grammar."""

    lemma: str
    level: int  # An index into `LEVELS`.
    listed: bool  # Whether a syllabus gives it that level.
    # From 0 to 6: the mean of what the lists, the lexicon and its frequency suggest.
    difficulty: float
    age: int  # At which a native child knows it.
    part: str
    is_also_name: bool = False


@lru_cache(maxsize=4096)
def known(form: str) -> Item:
    """`form` is in lower case. A word that is only a name has the part `OTHER`."""
    listed = entry(form)
    by_frequency = min(max(1.6 * (5.4 - listed.zipf), 0), 6)
    age, label, part = _labels(form, listed)
    if not age:
        is_name = part == "N" and not listed.listed
        return Item(
            listed.lemma,
            listed.level,
            listed.listed,
            (listed.level + by_frequency) / 2,
            _USUAL_AGES[listed.level],
            OTHER if is_name else listed.part,
            is_name or (listed.is_also_name and not listed.listed),
        )
    own = int(label) - 1
    level = corrected(listed, min(own, HIGHEST))
    difficulty = (2 * own + level + by_frequency) / 4
    kind = listed.part if listed.listed else _PARTS[part[0]]
    is_listed = listed.listed and level == listed.level
    return Item(listed.lemma, level, is_listed, difficulty, int(age), kind, "*" in part)


def corrected(listed: Entry, label: int) -> int:
    """A list's level stands unless it is far from the label, or above that of an everyday word."""
    is_wrong = abs(label - listed.level) >= _PLAINLY_WRONG or (
        label < listed.level and label <= LAST_EVERYDAY_LEVEL
    )
    return label if is_wrong or not listed.listed else listed.level


def _labels(form: str, listed: Entry) -> list[str]:
    rows = rows_by_word(TABLE)
    for word in (listed.lemma, american(listed.lemma), form.removesuffix("s")):
        # Only a form that no dictionary has may be the plural of another.
        if word in rows and (listed.part == OTHER or word != form[:-1] or word == listed.lemma):
            return rows[word].split("\t")
    return ["", "", ""]
