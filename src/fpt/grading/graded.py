"""Texts with their grades: the table of `fpt grade`, and the warnings that go with it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from fpt.features.feature_set import Numbers
from fpt.grading.explanation.readers import ANY_READERS, Readers
from fpt.grading.model import Grades, Model
from fpt.grading.texts import Texts
from fpt.grading.texts.notes import Notice, Summary, notices
from fpt.languages.extraction import formula_table
from fpt.messages import READER_LANGUAGES, _, say

ERROR = "error"  # The column that says why a row that is kept has no grade.


class _Doubt(NamedTuple):
    opening: str  # Of one line about all the texts that it applies to.
    sentence: str  # Beside one text.


BY_LANGUAGE = _(
    "Its length is unlike that of your examples, so it was graded on its language alone."
)
_DOUBTS = {
    "far": _Doubt(
        _("Unlike every example, so graded less surely"),
        _("This text is unlike all of your examples, so its grade is less sure than it looks."),
    ),
    "by_language": _Doubt(
        _("Unlike the examples in length, so graded on language alone"), BY_LANGUAGE
    ),
    "by_length": _Doubt(
        _("Much shorter or longer than the examples, and this model counts length"),
        _(
            "It is much shorter or longer than your examples, and this model counts length. "
            "Train the model again to have it graded on its language."
        ),
    ),
}
_FAR_FROM_SCALE = _Doubt(
    _("Unlike the texts that the scale was made from, so graded less surely"),
    _(
        "This text is unlike those that the scale was made from, so its grade is less sure than "
        "it looks."
    ),
)
_LEAST_TRUST = 0.5
# A length is unusual if it is this many times beyond the range of the levels' mean lengths.
_LENGTH_RATIO = 3


def doubts(model: Model, grades: Grades) -> dict[str, NDArray[np.bool_]]:
    """For each of `_DOUBTS`, the texts that it applies to."""
    method, measures = model.novelty_method, model.measures(grades)
    column = method.setup.columns.index("length")
    lengths, usual = measures[:, column], method.level_means[:, column]
    is_unlike = (lengths < usual.min() / _LENGTH_RATIO) | (lengths > usual.max() * _LENGTH_RATIO)
    # The first version of the features counts any text's length, however odd.
    is_misled = method.difficulty_set.version == 1 and not method.settings.length_blind
    return {
        "far": method.distances(measures) > method.novelty_threshold,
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
    messages: str | None = None  # The language that the reader asked for, if any.
    readers: Readers = ANY_READERS  # They change the explanations, and not the grades.

    @property
    def reader_language(self) -> str:
        """That of the table's warnings, the explanations and the page. By default, the texts'."""
        wanted = self.messages or self.model.card.language
        return wanted if wanted in READER_LANGUAGES else "en"

    @cached_property
    def table(self) -> pd.DataFrame:
        """A row for each text, by its id."""
        table = self.model.table(self.grades).set_axis(self.texts.prose.index)
        table["warnings"] = [" ".join(own) for own in self.row_warnings]
        return table if self.texts.parts is None else table.join(self.texts.parts)

    @cached_property
    def warnings(self) -> list[str]:
        """Messages, with one line for all the texts that share a warning."""
        return [*self.summary.lines(), *filter(None, [self.model.card.range_warning()])]

    @cached_property
    def summary(self) -> Summary:
        names = self.texts.prose.index
        doubted = (
            (Notice("doubt", self._worded(key).opening), str(name))
            for key, applies in self._doubts.items()
            for name in names[applies]
        )
        return Summary(chain(notices(zip(names, self.texts.notes, strict=True)), doubted))

    @cached_property
    def own_warnings(self) -> list[list[str]]:
        """For each text, in the reader's language."""
        found = []
        for row, notes in enumerate(self.texts.notes):
            doubted = [self._worded(key).sentence for key, own in self._doubts.items() if own[row]]
            found.append([say(own, self.reader_language) for own in (*notes.sentences(), *doubted)])
        return found

    @cached_property
    def row_warnings(self) -> list[list[str]]:
        """For each text, its own warnings and then the caveat."""
        shared = [self.caveat] if self.caveat else []
        return [own + shared for own in self.own_warnings]

    @cached_property
    def caveat(self) -> str | None:
        """The warning that holds for all of this model's grades."""
        caveat = self.model.card.range_warning()
        return caveat and say(caveat, self.reader_language)

    def with_formulas(self, table: pd.DataFrame) -> pd.DataFrame:
        """`table` has a row for each text."""
        found = formula_table(self.texts.prose, self.model.card.language)
        return pd.concat([table, found.set_axis(table.index)], axis=1)

    def is_doubtful(self, row: int) -> bool:
        """Whether a warning puts the grade in doubt. Others only say how it was reached."""
        return bool(self.texts.notes[row].warnings) or any(
            own[row] for key, own in self._doubts.items() if key != "by_language"
        )

    def easiest_first(self) -> list[int]:
        """The rows in order of difficulty. Equal texts keep their order."""
        return np.argsort(self.model.card.sign * self.grades.scores, kind="stable").tolist()

    def take(self, rows: Sequence[int]) -> "Graded":
        return replace(self, texts=self.texts.take(rows), grades=self.grades.take(rows))

    def _worded(self, doubt: str) -> _Doubt:
        return _FAR_FROM_SCALE if doubt == "far" and self.model.card.scale else _DOUBTS[doubt]

    @cached_property
    def _doubts(self) -> dict[str, NDArray[np.bool_]]:
        return doubts(self.model, self.grades)
