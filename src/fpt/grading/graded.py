"""Texts with their grades: the table of `fpt grade`, and the warnings that go with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from fpt.grading.card import ENOUGH_FOR_RANGES
from fpt.grading.doubts import DOUBTS, FAR_FROM_SCALE, doubts
from fpt.grading.model import Grades, Model
from fpt.grading.notes import listed
from fpt.grading.phrasing import wording_for
from fpt.grading.texts import Texts


@dataclass(frozen=True)
class Graded:
    model: Model
    texts: Texts
    grades: Grades

    @cached_property
    def table(self) -> pd.DataFrame:
        """A row for each text, by its id."""
        table = self.model.table(self.grades).set_axis(self.texts.prose.index)
        table["warnings"] = [" ".join(own) for own in self.row_warnings]
        return table if self.texts.parts is None else table.join(self.texts.parts)

    @cached_property
    def warnings(self) -> list[str]:
        """In English, with one line for all the texts that share a warning."""
        found = list(self.texts.warnings)
        openings = DOUBTS | ({"far": FAR_FROM_SCALE} if self.model.card.scale else {})
        for key, applies in self._doubts.items():
            if names := list(map(str, self.texts.prose.index[applies])):
                found.append(f"{openings[key]}: {listed(names)}.")
        if warning := self.model.card.range_warning():
            found.append(warning)
        return found

    @cached_property
    def own_warnings(self) -> list[list[str]]:
        """For each text, in its language where there is a wording for it."""
        say, language = wording_for(self.model.card).page, self.model.card.language
        return [
            [
                *notes.sentences(language),
                *(say[key] for key, own in self._doubts.items() if own[row]),
            ]
            for row, notes in enumerate(self.texts.notes)
        ]

    @cached_property
    def row_warnings(self) -> list[list[str]]:
        """For each text, its own warnings and then the caveat."""
        shared = [self.caveat] if self.caveat else []
        return [own + shared for own in self.own_warnings]

    @cached_property
    def caveat(self) -> str | None:
        """The warning that holds for all of this model's grades."""
        key = self.model.card.range_caveat()
        return key and wording_for(self.model.card).page[key].format(enough=ENOUGH_FOR_RANGES)

    def is_doubtful(self, row: int) -> bool:
        """Whether a warning puts the grade in doubt. Others only say how it was reached."""
        return bool(self.texts.notes[row].warnings) or any(
            own[row] for key, own in self._doubts.items() if key != "by_language"
        )

    def easiest_first(self) -> list[int]:
        """The rows in order of difficulty. Equal texts keep their order."""
        return np.argsort(self.model.card.sign * self.grades.scores, kind="stable").tolist()

    def take(self, rows: Sequence[int]) -> "Graded":
        return Graded(self.model, self.texts.take(rows), self.grades.take(rows))

    @cached_property
    def _doubts(self) -> dict[str, NDArray[np.bool_]]:
        return doubts(self.model, self.grades)
