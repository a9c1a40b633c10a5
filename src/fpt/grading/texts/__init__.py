"""The texts that a grader is given: cleaned once, and usable."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

import pandas as pd

from fpt.errors import FptError
from fpt.formats.inputs import UNLABELLED
from fpt.formats.numbers import look_like_measurements, numbers_of
from fpt.grading.texts.notes import Notes, summary
from fpt.languages.usability import warnings_about
from fpt.messages import _, labelled, sentences
from fpt.methods.ordinal.method import FEWEST_UNLABELLED


@dataclass(frozen=True)
class Texts:
    prose: "pd.Series[str]"  # By id.
    language: str  # Empty until the texts have been checked for one, and if they are in several.
    # By the same ids. It is empty unless the texts are labelled.
    levels: "pd.Series[Any]" = field(default_factory=lambda: pd.Series(dtype=object))
    skipped: tuple[tuple[str, str], ...] = ()  # A file or row, and why it was left out.
    # What reading and cleaning found, in the order of `prose`.
    reading_notes: tuple[Notes, ...] = ()
    # If the texts are chapters or paragraphs: by the same ids, each one's document, part and title.
    parts: pd.DataFrame | None = None
    unlabelled: tuple[str, ...] = ()  # Beside labelled texts, those of the rows without a level.
    # For a handout: by id, the texts before they were cleaned.
    written: Mapping[Any, str] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.prose)

    @cached_property
    def notes(self) -> list[Notes]:
        """For each text, the reader's notes and the doubts that its prose raises."""
        pairs = zip(self.prose, self.reading_notes, strict=True)
        return [
            own._replace(warnings=(*own.warnings, *warnings_about(text, self.language)))
            for text, own in pairs
        ]

    @cached_property
    def warnings(self) -> list[str]:
        return summary(zip(self.prose.index, self.notes, strict=True))

    def take(self, rows: Sequence[int]) -> Self:
        """The texts in these places, in this order."""
        places = list(rows)
        return replace(
            self,
            prose=self.prose.iloc[places],
            levels=self.levels.iloc[places] if len(self.levels) else self.levels,
            reading_notes=tuple(self.reading_notes[row] for row in places),
            parts=None if self.parts is None else self.parts.iloc[places],
        )

    def without(self, causes: Mapping[str, str]) -> Self:
        """Skip the texts with these ids. It is an error if none is left."""
        if causes and len(causes) == len(self):
            name, cause = next(iter(causes.items()))
            opening = _("No text can be used.") if len(causes) > 1 else ""
            raise FptError(sentences(opening, labelled(name, cause)))
        noted = zip(self.prose.index, self.reading_notes, strict=True)
        return replace(
            self,
            prose=self.prose.drop(list(causes)),
            levels=self.levels.drop(list(causes), errors="ignore"),
            parts=None if self.parts is None else self.parts.drop(list(causes)),
            skipped=(*self.skipped, *causes.items()),
            reading_notes=tuple(own for name, own in noted if name not in causes),
        )


def unique_ids(ids: Sequence[str]) -> list[str]:
    """The second "a" becomes "a (2)"."""
    taken, copies, unique = set(ids), Counter[str](), []
    for own in ids:
        copies[own] += 1
        name = own
        if copies[own] > 1:
            while (name := f"{own} ({copies[own]})") in taken:
                copies[own] += 1
            taken.add(name)
        unique.append(name)
    return unique


def with_numbers(texts: Texts) -> Texts:
    """A text whose label is not a number is skipped."""
    labels = texts.levels.map(str)
    values = labels.map(numbers_of(labels))
    causes = {
        name: _("Its level {label!r} is not a number. Correct it.", label=label)
        for name, label in labels[values.isna()].items()
    }
    return replace(texts, levels=values).without(causes)  # type: ignore[arg-type]


def with_unlabelled(texts: Texts) -> Texts:
    """Many rows without a level are meant to be so. A few are slips, and stay among the skipped."""
    if len(texts.unlabelled) < FEWEST_UNLABELLED:
        return replace(texts, unlabelled=())
    return replace(texts, skipped=tuple(own for own in texts.skipped if own[1] != UNLABELLED))


def numeric_hint(texts: Texts, option: str = "--numeric") -> str | None:
    labels = list(map(str, texts.levels))
    if not look_like_measurements(labels):
        return None
    return _(
        "The {count:,} levels look like scores, and each is taken for a level of its own. To get "
        "a number in the same units for each text, train with {option}.",
        count=len(set(labels)),
        option=option,
    )
