"""A trained model, and the grades that it gives."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from fpt.evaluation.metrics import score
from fpt.evaluation.ranges import level_ranges, range_scores
from fpt.files import digest
from fpt.grading.card import Card
from fpt.grading.fitting import Fitted
from fpt.grading.sample import Integers, Numbers, Sample
from fpt.methods.ordinal import NOVELTY_THRESHOLD, Ordinal


@dataclass(frozen=True)
class Grades:
    """Levels count from 0, and scores from 1."""

    sample: Sample
    probabilities: Numbers
    scores: Numbers

    @property
    def levels(self) -> Integers:
        return self.probabilities.argmax(axis=1)


@dataclass(frozen=True)
class Model:
    card: Card
    fitted: Fitted
    # The novelty model: an ordinal model of the same examples, which measures how unlike them a
    # text is. It is `fitted` itself, if that is an ordinal model.
    novelty: Fitted

    @property
    def novelty_method(self) -> Ordinal:
        assert isinstance(self.novelty.method, Ordinal)
        return self.novelty.method

    def grade(self, texts: Sequence[str]) -> Grades:
        """The texts must be cleaned, and in the model's language."""
        return grades_of(self.fitted, Sample.unlabelled(texts, self.card.language))

    def table(self, grades: Grades) -> pd.DataFrame:
        low, high = level_ranges(grades.probabilities)
        labels = pd.Index(self.card.levels)
        named = zip(self.card.names, grades.probabilities.T, strict=True)
        return pd.DataFrame(
            {
                "level": labels[grades.levels],
                "score": grades.scores,
                "low": labels[low],
                "high": labels[high],
                **{f"p_{name}": column for name, column in named},
            }
        )

    def unusual(self, grades: Grades) -> list[bool]:
        """Whether each text is far from every example."""
        features = grades.sample.features(self.novelty.setup.recipe.features)
        return (self.novelty_method.distances(features) > NOVELTY_THRESHOLD).tolist()

    def count_examples(self, texts: Sequence[str]) -> int:
        """How many of these it was trained on."""
        known = set(self.card.example_hashes)
        return sum(text_hash(text) in known for text in texts)


def grades_of(fitted: Fitted, sample: Sample) -> Grades:
    probabilities = fitted.probabilities(sample)
    if isinstance(fitted.method, Ordinal):
        positions = fitted.method.positions(sample.features(fitted.setup.recipe.features))
    else:
        positions = (probabilities * np.arange(probabilities.shape[1])).sum(axis=1)
    return Grades(sample, probabilities, positions + 1)


def metrics(true: Integers, probabilities: Numbers) -> dict[str, float]:
    predicted, levels = probabilities.argmax(axis=1), probabilities.shape[1]
    return score(true, predicted, levels) | range_scores(true, *level_ranges(probabilities))


def text_hash(text: str) -> str:
    return digest(text)[:12]
