"""What a language can tell a teacher about a hard word. The defaults tell nothing."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fpt.features.tally import LevelledWord


class Easier(NamedTuple):
    lemma: str
    form: str  # As the sentence needs it.


class Hint(NamedTuple):
    meaning: str = ""
    easier: Sequence[Easier] = ()  # Best first. Whether they are easier depends on the scale.
    pinyin: str = ""


class Edit(NamedTuple):
    start: int
    end: int
    text: str


_Words = Sequence[LevelledWord]  # All of a sentence's. Their offsets count from its start.


@dataclass(frozen=True, kw_only=True)
class Tutor:
    # For a sentence's words in the given places.
    hints: Callable[[str, _Words, Sequence[int]], list[Hint]] = lambda _, __, at: [Hint()] * len(at)
    # An edit of a text, with any change that its neighbours need, such as "a" to "an".
    fitted: Callable[[str, Edit], Edit] = lambda text, edit: edit
    # For each of a sentence's words, the pinyin of each character.
    syllables: Callable[[str, _Words], list[list[str]]] | None = None
    # The school year in which children meet each of a text's characters, or None for a rare one.
    character_years: Callable[[str], Mapping[str, int | None]] | None = None
