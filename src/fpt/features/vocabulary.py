"""The words of a text, each with the level at which a learner meets it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from fpt.features.tally import Word


class LevelledWord(NamedTuple):
    start: int
    end: int
    lemma: str
    level: int | None  # An index into `Vocabulary.levels`. A name or number has none.
    listed: bool  # False if no syllabus lists the word, so that its level is an estimate.
    is_content: bool


@dataclass(frozen=True, kw_only=True)
class Vocabulary:
    name: str
    levels: tuple[str, ...]
    words: Callable[[str], list[LevelledWord]]  # Of a cleaned text.

    def difficulties(self, text: str) -> list[Word]:
        top = len(self.levels) - 1
        return [Word(word.start, word.end, (word.level or 0) / top) for word in self.words(text)]
