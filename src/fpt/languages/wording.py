"""What a language says to the people who grade its texts."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self


@dataclass(frozen=True, kw_only=True)
class Wording:
    """What explanations say, in the language of the texts."""

    page: Mapping[str, str]
    families: Mapping[str, str]  # A heading for each family of difficulty columns.
    # A phrase for each column that a teacher would accept as evidence, with {} for its value.
    columns: Mapping[str, str]
    # What must follow a column's number when it stands alone, as a measure word does in Chinese.
    units: Mapping[str, str] = field(default_factory=dict)
    # What reading a file may find, by its English. A note that is not here stays in English.
    notes: Mapping[str, str] = field(default_factory=dict)

    # These replace entries of `page` for a built-in scale, which has no examples of the user's.
    built_in_page: Mapping[str, str] = field(default_factory=dict)
    # These replace entries for those who grade for the exam whose word levels fpt uses.
    exam_page: Mapping[str, str] = field(default_factory=dict)
    exam_columns: Mapping[str, str] = field(default_factory=dict)
    exam_units: Mapping[str, str] = field(default_factory=dict)

    # For trial edits: what ends a sentence, and a word that every beginner knows.
    full_stop: str = "."
    easy_word: str = ""

    def for_reader(self, *, built_in: bool, exam: bool) -> Self:
        page = {**self.page, **(self.built_in_page if built_in else {})}
        if not exam:
            return replace(self, page=page)
        columns, units = {**self.columns, **self.exam_columns}, {**self.units, **self.exam_units}
        return replace(self, page={**page, **self.exam_page}, columns=columns, units=units)
