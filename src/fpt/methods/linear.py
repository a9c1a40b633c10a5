"""Linear models of the level, kept as plain arrays so that they are saved without a pickle."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.model_selection import KFold, cross_val_predict

Numbers = NDArray[np.float64]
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
