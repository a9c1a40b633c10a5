"""Easier Chinese words: the lexicon's, or else those of a word with the same dictionary gloss."""

from collections import defaultdict
from functools import cache

from fpt.data import CHINESE_EASIER, table_lines
from fpt.languages.zh.dictionary import load_dictionary
from fpt.languages.zh.pinyin import entries

# A common word that the lexicon lacks has no plain synonym, and a guess for it would mislead.
_RARE_ZIPF = 4.2
# Chosen on the dev part of HanLS, and by reading samples: below it, most guesses are wrong.
_LEAST_LIKENESS = 2


def easier_words(word: str) -> list[str]:
    written = _written()
    if word in written or len(word) == 1 or load_dictionary().zipf(word) > _RARE_ZIPF:
        return written.get(word, [])
    likeness: dict[str, float] = defaultdict(float)
    for place, sense in enumerate(_senses(word)):
        for other, its_place in _by_sense().get(sense, ()):
            # English words have many senses. A shared character shows that the same one is meant.
            weight = (1 + bool(set(word) & set(other))) / (1 + (place + its_place) / 2)
            for rank, own in enumerate([*[other] * (other in _offered()), *written.get(other, ())]):
                likeness[own] += weight / (1 + rank / 2)
    ranked = sorted(likeness, key=lambda own: -likeness[own])
    return [own for own in ranked if own != word and likeness[own] >= _LEAST_LIKENESS]


def _senses(word: str) -> list[str]:
    return [own for reading in entries(word)[:1] for own in reading.gloss.split("; ") if own]


@cache
def _by_sense() -> dict[str, list[tuple[str, int]]]:
    """Only the lexicon's words of two characters or more, which have fewer senses."""
    words = defaultdict(list)
    for word in sorted(_offered().union(_written())):
        for place, sense in enumerate(_senses(word) if len(word) > 1 else ()):
            words[sense].append((word, place))
    return words


@cache
def _offered() -> frozenset[str]:
    return frozenset(own for easier in _written().values() for own in easier)


@cache
def _written() -> dict[str, list[str]]:
    rows = (line.split("\t") for line in table_lines(CHINESE_EASIER))
    return {word: easier.split(",") for word, easier in rows}
