"""What jieba and the parser found in a Chinese text, and the counting that families share."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import TypeVar

from fpt.features.annotation import Annotation, Features, Token, ratio

Words = Sequence[str]  # jieba's. Punctuation marks are words, and spaces are not.

_LETTER_OR_DIGIT = re.compile(r"[^\W_]")


@dataclass(frozen=True)
class ChineseParse(Annotation):
    """spaCy's annotation, whose tokens are pkuseg's words."""

    named: Sequence[Token] = ()  # The tokens of the mentions.

    @cached_property
    def sentence_words(self) -> list[list[str]]:
        return [[t.text for t in s if _LETTER_OR_DIGIT.search(t.text)] for s in self.sentences]

    @cached_property
    def words(self) -> list[str]:
        """W, of length T: every token but punctuation and symbols, however short."""
        return list(chain.from_iterable(self.sentence_words))


@dataclass(frozen=True)
class ChineseAnnotation:
    paragraphs: Sequence[Words]
    clauses: Sequence[Words]
    tags: Counter[str]  # Of jieba.posseg.
    parse: Annotation  # Its tokens are pkuseg's words.

    @cached_property
    def words(self) -> Counter[str]:
        return Counter(chain.from_iterable(self.paragraphs))

    @cached_property
    def characters(self) -> Counter[str]:
        return Counter("".join(chain.from_iterable(self.paragraphs)))


# Counting that several Chinese families share. `unit` begins each column's name.

Key = TypeVar("Key", bound=Hashable)


def grouped(counts: Mapping[str, int], key: Callable[[str], Key]) -> Counter[Key]:
    groups: Counter[Key] = Counter()
    for item, count in counts.items():
        groups[key(item)] += count
    return groups


def count_and_share(name: str, count: int, total: int) -> Features:
    return {f"{name}_count": count, f"{name}_share": ratio(count, total)}


def counts_then_shares(counts: Mapping[str, int]) -> Features:
    total = sum(counts.values())
    return {
        **{f"{name}_count": count for name, count in counts.items()},
        **{f"{name}_share": ratio(count, total) for name, count in counts.items()},
    }


def variety(unit: str, counts: Counter[str]) -> Features:
    return {
        f"{unit}_count": counts.total(),
        f"{unit}_types": len(counts),
        f"{unit}_type_token_ratio": ratio(len(counts), counts.total()),
    }


def repetition(unit: str, counts: Counter[str], weights: Mapping[str, float]) -> Features:
    """How often the text uses each type that has a weight, on average."""
    listed = {item: count for item, count in counts.items() if item in weights}
    weighted = sum(weights[item] * count for item, count in listed.items())
    return {
        f"{unit}_mean_uses": ratio(sum(listed.values()), len(listed)),
        f"{unit}_weighted_mean_uses": ratio(weighted, len(listed)),
    }


def used_once(unit: str, counts: Counter[str]) -> Features:
    once = sum(count == 1 for count in counts.values())
    return count_and_share(f"{unit}_used_once", once, counts.total())


def levels(unit: str, counts: Mapping[str, int], table: Mapping[str, int]) -> Features:
    by_level = grouped(counts, lambda item: table.get(item, 0))
    total = by_level.total()
    features: Features = {}
    for level in range(5):
        features |= count_and_share(f"{unit}_level_{level or 'none'}", by_level[level], total)
    summed = sum(level * count for level, count in by_level.items())
    return features | {f"{unit}_mean_level": ratio(summed, total)}


def length(words: Words) -> int:
    return sum(map(len, words))


def sizes(unit: str, spans: Sequence[Words]) -> Features:
    characters, words = list(map(length, spans)), list(map(len, spans))
    return {
        f"{unit}_count": len(spans),
        f"{unit}_mean_characters": ratio(sum(characters), len(spans)),
        f"{unit}_mean_words": ratio(sum(words), len(spans)),
        f"{unit}_max_characters": max(characters, default=0),
        f"{unit}_max_words": max(words, default=0),
    }
