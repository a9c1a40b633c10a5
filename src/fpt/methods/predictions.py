"""The answers of a model that ran elsewhere. The study matches them to its texts, as columns."""

from pathlib import Path
from typing import Any, Self

import numpy as np

from fpt.errors import FptError
from fpt.features.feature_set import Numbers
from fpt.methods.contract import Examples, NoResult, Setup
from fpt.methods.ordinal.level_scale import LevelScale, level_shares
from fpt.settings.methods import PredictionsSettings


class Predictions:
    """Probabilities are taken as they are. A score is cut at `cuts`, or where the examples say."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self.settings = setup, PredictionsSettings(**setup.recipe.settings)
        self.details: dict[str, Any] = {}
        self._places = [setup.columns.index(name) for name in self.settings.columns]
        levels, cuts = len(setup.levels), self.settings.cuts
        if len(self._places) not in (1, levels) or len(cuts) not in (0, levels - 1):
            raise FptError(
                "The corpus has {count} levels. Give {path} one column or {count}, and no cuts or "
                "one fewer.",
                count=levels,
                path=self.settings.path,
            )

    def fit(self, train: Examples, dev: Examples, unlabelled: Examples) -> None:
        if not self.settings.needs_examples:
            self.details = {"labels": 0}
            return
        scores = np.concatenate([part.features[:, self._places[0]] for part in (train, dev)])
        is_stored = ~np.isnan(scores)
        scores, levels = scores[is_stored], np.concatenate([train.levels, dev.levels])[is_stored]
        if len(set(levels)) < len(self.setup.levels):
            raise NoResult("some level has no example with a stored score")
        self._sign = -1 if scores @ (levels - levels.mean()) < 0 else 1
        shares = level_shares(levels, len(self.setup.levels), 0)
        self._scale = LevelScale.fit(self._sign * scores, self._sign * scores, levels, shares)
        self.details = {"labels": len(levels), "reversed": self._sign < 0}

    def predict_proba(self, examples: Examples) -> Numbers:
        """A text with no stored answer gets a row of zeros."""
        stored = examples.features[:, self._places]
        is_stored = ~np.isnan(stored).any(axis=1)
        probabilities = np.zeros((len(examples), len(self.setup.levels)))
        probabilities[is_stored] = self._probabilities(stored[is_stored])
        return probabilities

    def _probabilities(self, stored: Numbers) -> Numbers:
        if stored.shape[1] > 1:
            return stored / stored.sum(axis=1, keepdims=True)
        if self.settings.cuts:
            return np.eye(len(self.setup.levels))[np.digitize(stored[:, 0], self.settings.cuts)]
        return self._scale.probabilities(self._sign * stored[:, 0])

    def save(self, folder: Path) -> None:
        raise NotImplementedError("It has answers only for the texts in its files.")

    @classmethod
    def load(cls, folder: Path) -> Self:
        raise NotImplementedError("It has answers only for the texts in its files.")
