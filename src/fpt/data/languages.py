"""What fpt knows of each language, as data."""

from functools import cache
from typing import NamedTuple

from fpt.data import table_lines
from fpt.messages import Id, Message

_RIGHT_TO_LEFT = ("Arab", "Hebr", "Thaa")
_UNSPACED = ("Hani", "Jpan", "Khmr", "Laoo", "Mymr", "Thai", "Tibt", "Yiii")


class Profile(NamedTuple):
    code: str  # ISO 639-1.
    english_name: str
    script: str  # ISO 15924.
    frequencies: str = ""  # Its code in wordfreq, if that has it.
    lemmas: str = ""  # Its code in simplemma, if that has it.

    @property
    def name(self) -> Message:
        return Message(Id(self.english_name), {})

    @property
    def direction(self) -> str:
        """As HTML's `dir` has it."""
        return "rtl" if self.script in _RIGHT_TO_LEFT else "ltr"

    @property
    def is_spaced(self) -> bool:
        return self.script not in _UNSPACED


@cache
def profiles() -> dict[str, Profile]:
    rows = (Profile(*line.split("\t")) for line in table_lines("unicode/languages.tsv"))
    return {row.code: row for row in rows}
