"""What a parser found in a text, as plain data, and the arithmetic that the families share."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple


class Token(NamedTuple):
    text: str
    lemma: str  # Lower-cased.
    pos: str  # Universal part of speech, such as NOUN.
    tag: str  # The treebank's finer tag, such as NNS.
    relation: str  # To its head.
    head: int  # A position in the same sentence; the root is its own head.


Sentence = Sequence[Token]


@dataclass(frozen=True)
class Annotation:
    sentences: Sequence[Sentence]
    mentions: Sequence[str] = ()  # Of named entities.

    @cached_property
    def tokens(self) -> list[Token]:
        return [token for sentence in self.sentences for token in sentence]

    @cached_property
    def pos_counts(self) -> Counter[str]:
        return Counter(token.pos for token in self.tokens)

    @cached_property
    def character_count(self) -> int:
        return sum(len(token.text) for token in self.tokens)

    @cached_property
    def alphabetic(self) -> list[str]:
        """The text of every token made only of letters."""
        return [token.text for token in self.tokens if token.text.isalpha()]

    @cached_property
    def words(self) -> list[str]:
        """W, of length T: the lemmas of the alphabetic tokens of three letters or more."""
        return [t.lemma for t in self.tokens if len(t.text) >= 3 and t.text.isalpha()]


# Arithmetic that the families share. Whatever is undefined is 0, so features are finite.

Features = dict[str, float]


def ratio(numerator: float, denominator: float) -> float:
    return numerator / denominator if denominator else 0.0


def log(value: float) -> float:
    return math.log(value) if value > 0 else 0.0


def triple(code: str, total: float, text: Annotation) -> Features:
    """A total, its mean per sentence (total/S) and its mean per word (total/T)."""
    return scaled(code, total, text, "to", "as", "at")


def scaled(code: str, total: float, text: Annotation, *prefixes: str) -> Features:
    """A column for each prefix: the total as it is (to), over S (as), T (at) or T·S (ats)."""
    words, sentences = len(text.words), len(text.sentences)
    divisors = {"to": 1, "as": sentences, "at": words, "ats": words * sentences}
    return {f"{prefix}_{code}_C": ratio(total, divisors[prefix]) for prefix in prefixes}
