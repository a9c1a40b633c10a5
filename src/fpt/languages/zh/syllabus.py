"""A word's level in each edition of the HSK, and the phrases that the editions leave out."""

from bisect import bisect_left
from functools import cache
from itertools import repeat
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


class _Tables(NamedTuple):
    words: dict[str, int]
    # That of the easiest word that has it. HSK 2.0 has no list of characters.
    characters: dict[str, int]
    # For each edition and each of its levels, the level at which this one has as many words.
    converted: list[list[int]]


def levels_of(word: str) -> tuple[int, ...]:
    """In each of `EDITIONS`: the listed level, or else an estimate."""
    tables = _tables()
    listed = [own.words.get(word) for own in tables]
    elsewhere = [(place, level) for place, level in enumerate(listed) if level is not None]
    levels = [
        _estimate(own, word, elsewhere) if level is None else level
        for own, level in zip(tables, listed, strict=True)
    ]
    return tuple(levels)


def _estimate(tables: _Tables, word: str, elsewhere: list[tuple[int, int]]) -> int:
    """From its levels in the other editions, its characters and its rarity."""
    from_current = tables.converted[0]
    if phrase := phrases().get(word):
        return from_current[phrase.level]
    if len(word) >= 4 and not elsewhere:
        return TOP
    hardest = max(map(tables.characters.get, word, repeat(TOP)))
    if elsewhere:
        level = min([tables.converted[other][n] for other, n in elsewhere])
        lowest = min([n for _other, n in elsewhere])
        return min(level, hardest + (lowest >= _BASIC)) if lowest <= _BASIC else max(level, hardest)
    if len(word) == 1 or hardest + 1 >= TOP:
        return min(TOP, hardest + 1)
    is_rare = load_dictionary().zipf(word) < _RARE_ZIPF
    return min(TOP, max(hardest + 1, from_current[_BASIC + 1]) + is_rare)


@cache
def _tables() -> list[_Tables]:
    found = []
    for edition in EDITIONS.values():
        hardest_first = sorted(word_levels(edition).items(), key=lambda item: -item[1])
        characters = {character: level for word, level in hardest_first for character in word}
        converted = [_converted(source, edition) for source in EDITIONS.values()]
        found.append(_Tables(word_levels(edition), characters, converted))
    return found


def _converted(source: Edition, target: Edition) -> list[int]:
    if source is target:
        return list(range(len(LEVELS)))
    return [bisect_left(target.sizes, _TYPICAL * size) for size in source.sizes]
