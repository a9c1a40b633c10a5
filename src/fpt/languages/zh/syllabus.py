"""A word's level in each edition of the HSK, and the phrases that the editions leave out."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from fpt.data import table_lines, word_numbers
from fpt.languages.zh.dictionary import (
    HSK_2_WORDS,
    HSK_2021_WORDS,
    HSK_2025_WORDS,
    LEVELS,
    load_dictionary,
)
from fpt.messages import _

TOP = len(LEVELS) - 1


class Edition(NamedTuple):
    title: str
    table: str
    column: str  # What its features' names begin with.
    sizes: tuple[int, ...]  # How many words it has up to each level.
    top: str = LEVELS[TOP]  # The name of the level of the hardest words.


# By the name of the built-in scale. The one in force comes first.
EDITIONS = {
    "hsk": Edition(
        _("the HSK syllabus of 2025"),
        HSK_2025_WORDS,
        "hsk",
        (300, 500, 1000, 2000, 3600, 5400, 11_000),
    ),
    "hsk-2021": Edition(
        _("the HSK standard of 2021"),
        HSK_2021_WORDS,
        "hsk21",
        (500, 1272, 2245, 3245, 4316, 5456, 11_000),
    ),
    "hsk-2.0": Edition(
        "HSK 2.0", HSK_2_WORDS, "hsk20", (150, 300, 600, 1200, 2500, 5000, 11_000), "6+"
    ),
}
CURRENT = EDITIONS["hsk"]


class Phrase(NamedTuple):
    kind: str  # Its file: "idioms", "phrases" or "taiwan".
    level: int  # In the current edition, as an index into `LEVELS`.
    year: int  # The school year in which a native child knows it.
    gloss: str


@cache
def phrases() -> dict[str, Phrase]:
    """The model-labelled lexicons."""
    found = {}
    for kind in ("idioms", "phrases", "taiwan"):
        for line in table_lines(f"lexicon/chinese-{kind}.tsv"):
            phrase, level, year, gloss = line.split("\t")
            found[phrase] = Phrase(kind, int(level) - 1, int(year), gloss)
    return found


@cache
def word_levels(edition: Edition) -> dict[str, int]:
    """As indices into `LEVELS`."""
    listed = {word: level - 1 for word, level in word_numbers(edition.table).items()}
    # The northern 儿 is often left unwritten. But 一块 is mostly "one piece".
    short = {w[:-1]: n for w, n in listed.items() if len(w) > 2 and w[-1] == "儿" and w[0] != "一"}
    # A colour is listed late for another sense, as 白 is for "in vain".
    colours = {c: min(n, listed.get(c, n)) for c in "白黑红黄绿" if (n := listed.get(f"{c}色"))}
    # The table has only the higher of these words' two levels.
    twice = dict.fromkeys("对等过", 1) if edition.table == HSK_2_WORDS else {}
    return short | listed | colours | twice


@cache
def known_words() -> frozenset[str]:
    return frozenset(phrases()).union(*map(word_levels, EDITIONS.values()))


# Up to HSK 3. If one edition has such a word and another lacks it, that is because its characters
# make it plain, as with 吃饭 and 今年.
_BASIC = 2
# A typical word of a level lies at this share of the words up to it.
_TYPICAL = 0.75
_RARE_ZIPF = 3.5


def level_in(edition: Edition, word: str) -> int:
    """The listed level, or else an estimate from the other lists, its characters and its rarity."""
    if (level := word_levels(edition).get(word)) is not None:
        return level
    hardest = max(_character_levels(edition).get(character, TOP) for character in word)
    if word in phrases():
        return _converted(phrases()[word].level, CURRENT, edition)
    if elsewhere := list(_listings(word)):
        level = min(_converted(n, other, edition) for other, n in elsewhere)
        lowest = min(n for _other, n in elsewhere)
        return min(level, hardest + (lowest >= _BASIC)) if lowest <= _BASIC else max(level, hardest)
    if len(word) >= 4:
        return TOP
    if len(word) == 1:
        return min(TOP, hardest + 1)
    least = _converted(_BASIC + 1, CURRENT, edition)
    return min(TOP, max(hardest + 1, least) + (load_dictionary().zipf(word) < _RARE_ZIPF))


def _listings(word: str) -> Iterator[tuple[Edition, int]]:
    return ((e, word_levels(e)[word]) for e in EDITIONS.values() if word in word_levels(e))


def _converted(level: int, source: Edition, target: Edition) -> int:
    """The level at which the other edition has as many words."""
    return level if source is target else bisect_left(target.sizes, _TYPICAL * source.sizes[level])


@cache
def _character_levels(edition: Edition) -> dict[str, int]:
    """That of the easiest word that has it. HSK 2.0 has no list of characters."""
    hardest_first = sorted(word_levels(edition).items(), key=lambda item: -item[1])
    return {character: level for word, level in hardest_first for character in word}
