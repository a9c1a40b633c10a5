"""Linear models of the level, kept as plain arrays so that they are saved without a pickle."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.model_selection import KFold, cross_val_predict

from fpt.features.feature_set import Numbers
from fpt.files import atomic
from fpt.languages import get_language
from fpt.methods.contract import Examples, Setup
from fpt.methods.storage import read_description, write_description

Levels = NDArray[np.int64]

_FOLDS = 5


def apply(weights: Numbers, rows: Any) -> Numbers:
    """`weights` has a row for each column of `rows`, and then one of intercepts."""
    return rows @ weights[:-1] + weights[-1]


def fit_logits(rows: Any, levels: Levels, cost: float) -> Numbers:
    """Logistic regression, with a column of weights for each level."""
    weights = _weights(LogisticRegression(C=cost, max_iter=1000).fit(rows, levels))
    # With two levels, scikit-learn gives only the second one's odds.
    return np.hstack([np.zeros_like(weights), weights]) if weights.shape[1] == 1 else weights


def fit_boundaries(rows: Any, levels: Levels, ridge: Ridge, seed: int) -> tuple[Numbers, Numbers]:
    """A score for each boundary between two levels: near 1 for a text above it, and near 0 below.

    Returns the weights, and each row's scores from a fit without it.
    """
    is_above = (levels[:, None] > np.arange(levels.max())).astype(np.float32)
    folds = KFold(min(_FOLDS, len(levels)), shuffle=True, random_state=seed)
    held_out = cross_val_predict(ridge, rows, is_above, cv=folds).reshape(is_above.shape)
    return _weights(ridge.fit(rows, is_above)), held_out.astype(float)


def _weights(model: Any) -> Numbers:
    return np.ascontiguousarray(np.vstack([np.atleast_2d(model.coef_).T, model.intercept_]), float)


class LengthLogistic:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.details: dict[str, Any] = {}

    def fit(self, train: Examples, dev: Examples, unlabelled: Examples) -> None:
        self._lines = fit_logits(self._lengths(train.texts), train.levels, cost=1)
        self.details = {"labels": len(train)}

    def predict_proba(self, examples: Examples) -> NDArray[np.float64]:
        return softmax(apply(self._lines, self._lengths(examples.texts)), axis=1)

    def save(self, folder: Path) -> None:
        with atomic(folder) as staged:
            write_description(staged, self.setup, lines=self._lines.tolist())

    @classmethod
    def load(cls, folder: Path) -> Self:
        setup, state = read_description(folder)
        method = cls(setup)
        method._lines = np.array(state["lines"])
        return method

    def _lengths(self, texts: Sequence[str]) -> NDArray[np.float64]:
        """One column: the log of each text's length."""
        count = get_language(self.setup.language).length_unit.count
        return np.log1p([count(text) for text in texts])[:, None]
