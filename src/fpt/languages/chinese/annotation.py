"""What jieba and the parser found in a Chinese text, as plain data."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from fpt.features.annotation import Annotation, Token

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
