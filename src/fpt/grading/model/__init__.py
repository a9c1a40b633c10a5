"""A trained model, and the grades that it gives."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from fpt.corpora.metrics import level_ranges, range_scores, score
from fpt.features.feature_set import Integers, Numbers
from fpt.files import digest
from fpt.grading.model.card import Card
from fpt.grading.model.fitting import FittedMethod
from fpt.grading.model.sample import Sample
from fpt.methods.ordinal.method import Ordinal


@dataclass(frozen=True)
class Grades:
    """Levels count from 0, and scores from `Card.first_score`."""

    sample: Sample
    probabilities: Numbers
    scores: Numbers
    levels: Integers
    # From a model of numbers, a row for each text: its value, and the ends of its interval.
    values: Numbers | None = None

    def take(self, rows: Sequence[int]) -> "Grades":
        places = np.array(rows, np.int64)
        return Grades(
            self.sample.take(places),
            self.probabilities[places],
            self.scores[places],
            self.levels[places],
            None if self.values is None else self.values[places],
        )


@dataclass(frozen=True)
class Model:
    card: Card
    fitted: FittedMethod
    # The novelty model: an ordinal model of the same examples, which measures how unlike them a
    # text is. It is `fitted` itself, if that is an ordinal model.
    novelty: FittedMethod

    @property
    def novelty_method(self) -> Ordinal:
        assert isinstance(self.novelty.method, Ordinal)
        return self.novelty.method

    @property
    def gives_reasons(self) -> bool:
        return self.novelty is self.fitted

    def grade(self, texts: Sequence[str]) -> Grades:
        """The texts must be cleaned, and in the model's language."""
        grades = grades_of(self.fitted, Sample.unlabelled(texts, self.card.language))
        if not (line := self.card.numeric):
            return replace(grades, scores=grades.scores + (self.card.first_score - 1))
        values = line.intervals(grades.scores)
        probabilities, value = line.probabilities(grades.scores), values[:, 0]
        return Grades(grades.sample, probabilities, line.places(value), line.bands(value), values)

    def measures(self, grades: Grades) -> Numbers:
        """The texts' difficulty features."""
        return grades.sample.features(self.novelty.setup.recipe.features)

    def scores_of(self, measures: Numbers) -> Numbers:
        """The scores of texts with these features, from a model that gives reasons."""
        scores = self.novelty_method.positions(measures) + self.card.first_score
        line = self.card.numeric
        return line.places(line.values(scores)) if line else scores

    def table(self, grades: Grades) -> pd.DataFrame:
        if not self.card.has_levels:
            return pd.DataFrame({"level": None, "score": grades.scores, "low": None, "high": None})
        low, high = level_ranges(grades.probabilities)
        labels = pd.Index(self.card.levels)
        named = zip(self.card.names, grades.probabilities.T, strict=True)
        table = pd.DataFrame(
            {
                "level": labels[grades.levels],
                "score": grades.scores,
                "low": labels[np.minimum(low, grades.levels)],
                "high": labels[np.maximum(high, grades.levels)],
                **{f"p_{name}": column for name, column in named},
            }
        )
        if grades.values is not None:
            table[["value", "value_low", "value_high"]] = grades.values
        return table

    def count_examples(self, texts: Sequence[str]) -> int:
        """How many of these it was trained on."""
        known = set(self.card.example_hashes)
        return sum(text_hash(text) in known for text in texts)


def grades_of(fitted: FittedMethod, sample: Sample) -> Grades:
    probabilities = fitted.probabilities(sample)
    if isinstance(fitted.method, Ordinal):
        positions = fitted.method.positions(sample.features(fitted.setup.recipe.features))
    else:
        positions = (probabilities * np.arange(probabilities.shape[1])).sum(axis=1)
    return Grades(sample, probabilities, positions + 1, probabilities.argmax(axis=1))


def metrics(true: Integers, probabilities: Numbers) -> dict[str, float]:
    predicted, levels = probabilities.argmax(axis=1), probabilities.shape[1]
    return score(true, predicted, levels) | range_scores(true, *level_ranges(probabilities))


def text_hash(text: str) -> str:
    return digest(text)[:12]
