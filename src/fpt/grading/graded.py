"""Texts with their grades: the table of `fpt grade`, and the warnings that go with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from fpt.features.feature_set import Numbers
from fpt.grading.model import Grades, Model
from fpt.grading.model.card import ENOUGH_FOR_RANGES
from fpt.grading.phrasing import wording_for
from fpt.grading.texts import Texts
from fpt.grading.texts.notes import listed
from fpt.methods.ordinal.method import NOVELTY_THRESHOLD

# How each warning begins on standard error. The keys are those of `Wording.page`.
DOUBTS = {
    "far": "Unlike every example, so graded less surely",
    "by_language": "Unlike the examples in length, so graded on language alone",
    "by_length": "Much shorter or longer than the examples, and this model counts length",
}
FAR_FROM_SCALE = "Unlike the texts that the scale was made from, so graded less surely"
_LEAST_TRUST = 0.5
# A length is unusual if it is this many times beyond the range of the levels' mean lengths.
_LENGTH_RATIO = 3


def doubts(model: Model, grades: Grades) -> dict[str, NDArray[np.bool_]]:
    """For each of `DOUBTS`, the texts that it applies to."""
    method, measures = model.novelty_method, model.measures(grades)
    column = method.setup.columns.index("length")
    lengths, usual = measures[:, column], method.level_means[:, column]
    is_unlike = (lengths < usual.min() / _LENGTH_RATIO) | (lengths > usual.max() * _LENGTH_RATIO)
    # The first version of the features counts any text's length, however odd.
    is_misled = method.difficulty_set.version == 1 and not method.settings.length_blind
    return {
        "far": method.distances(measures) > NOVELTY_THRESHOLD,
        "by_language": ignores_length(model, measures),
        "by_length": is_unlike & (model.gives_reasons and is_misled),
    }


def ignores_length(model: Model, measures: Numbers) -> NDArray[np.bool_]:
    """For each text, whether a model that usually counts length ignored it this time."""
    trust = _length_trust(model, measures)
    return np.zeros(len(measures), bool) if trust is None else trust < _LEAST_TRUST


def _length_trust(model: Model, measures: Numbers) -> Numbers | None:
    is_asked = model.gives_reasons and len(measures)
    return model.novelty_method.length_trust(measures) if is_asked else None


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
