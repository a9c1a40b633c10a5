"""The grading API: read, train, grade, evaluate, explain, save and load.

The command line and `fpt.Grader` are thin callers of it. Nothing here prints or exits: a problem
is an `FptError`, and what a person should know comes back as `warnings`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd

from fpt.grading.card import Label
from fpt.grading.catalogue import check_choice, method_name
from fpt.grading.loading import load
from fpt.grading.model import Grades, Model, metrics
from fpt.grading.notes import listed
from fpt.grading.reading import read, read_prose
from fpt.grading.saving import save
from fpt.grading.texts import Texts, from_strings
from fpt.grading.training import train_model
from fpt.texts.levels import level_key

__all__ = [
    "Choice",
    "Graded",
    "Model",
    "Texts",
    "choose",
    "evaluate",
    "explain",
    "from_strings",
    "grade",
    "load",
    "read",
    "read_prose",
    "save",
    "train",
]


class Choice(NamedTuple):
    method: str
    encoder: str | None


class Trained(NamedTuple):
    model: Model
    warnings: list[str]


class Evaluation(NamedTuple):
    texts: Texts  # Less those with a level that the model lacks.
    scores: dict[str, float]
    warnings: list[str]


@dataclass(frozen=True)
class Graded:
    model: Model
    texts: Texts
    grades: Grades

    @cached_property
    def table(self) -> pd.DataFrame:
        """A row for each text, by its id."""
        return self.model.table(self.grades).set_axis(self.texts.prose.index)

    @cached_property
    def warnings(self) -> list[str]:
        found = list(self.texts.warnings)
        if far := list(map(str, self.texts.prose.index[self.model.unusual(self.grades)])):
            found.append(f"Unlike every example, so graded less surely: {listed(far)}.")
        if warning := self.model.card.range_warning():
            found.append(warning)
        return found


def choose(method: str, *, length_blind: bool = False, encoder: str | None = None) -> Choice:
    """Checks the names quickly, so that a slip is found before any text is read."""
    name = method_name(method, length_blind)
    check_choice(name, encoder)
    return Choice(name, encoder)


def train(texts: Texts, order: Sequence[Label], choice: Choice, *, estimate: bool) -> Trained:
    """`order` lists the texts' distinct levels, easiest first."""
    model = train_model(
        list(texts.prose),
        list(texts.levels),
        order,
        language=texts.language,
        method=choice.method,
        encoder=choice.encoder,
        estimate=estimate,
    )
    warnings, hashes = list(texts.warnings), model.card.example_hashes
    if repeats := len(texts) - len(hashes):
        warnings.append(f"Repeated examples count once: {repeats:,} left out.")
    if len(set(hashes)) < len(hashes):
        warnings.append("Some texts stand at more than one level. `fpt audit` lists them.")
    return Trained(model, warnings)


def grade(model: Model, texts: Texts) -> Graded:
    return Graded(model, texts, model.grade(list(texts.prose)))


def evaluate(model: Model, texts: Texts) -> Evaluation:
    places = {level_key(name): place for place, name in enumerate(model.card.names)}
    true = texts.levels.map(lambda level: places.get(level_key(level)))
    advice = f"Use one of: {', '.join(model.card.names)}."
    unknown = texts.levels[true.isna()].items()
    texts = texts.without({str(n): f"The model has no level {x!r}. {advice}" for n, x in unknown})
    scores = metrics(true.dropna().to_numpy(np.int64), grade(model, texts).grades.probabilities)
    warnings = list(texts.warnings)
    if seen := model.count_examples(list(texts.prose)):
        warnings.append(
            f"The model was trained on {seen:,} of these texts, so the figures flatter it."
        )
    return Evaluation(texts, scores, warnings)


def explain(graded: Graded) -> str:
    """An HTML page that says why each text got its grade."""
    # Jinja and the font tools take longer to import than a page takes to grade.
    from fpt.grading.explanation.page import explanation_page

    return explanation_page(graded.model, graded.grades, graded.texts)
