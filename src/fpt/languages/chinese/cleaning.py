"""The cleaning rules of Chinese."""

import re
from collections.abc import Sequence

from fpt.languages.chinese.punctuation import chinese_punctuation
from fpt.languages.english.cleaning import is_one_word
from fpt.texts.characters import count_han
from fpt.texts.wrapping import LineRules, unwrap

_LETTERS_PER_CHARACTER = 5


def han_weight(text: str) -> int:
    """A character counts as much as a word in Latin letters."""
    return count_han(text) * _LETTERS_PER_CHARACTER


def normalise(text: str) -> str:
    return chinese_punctuation("\n".join(unwrap(text, _LINES)))


def _runs_on(end: str, following: str) -> bool:
    return end[-1].isalnum()


def _is_prose(lines: Sequence[str]) -> bool:
    return sum(bool(re.search("[，。！？,.!?]", line)) for line in lines) >= len(lines) / 2


_LINES = LineRules(
    spaced=False,
    never_first=tuple("，。、；：？！）》"),
    runs_on=_runs_on,
    is_prose=_is_prose,
    is_one_word=is_one_word,  # Hyphenated words in a Chinese text are mostly English.
)
