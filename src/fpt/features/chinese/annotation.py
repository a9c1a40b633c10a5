"""What jieba and the parser found in a Chinese text, as plain data."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from fpt.features.annotation import Annotation

Words = Sequence[str]  # jieba's. Punctuation marks are words, and spaces are not.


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
