"""Both papers' metrics, on levels numbered from 0."""

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import cohen_kappa_score, f1_score

METRICS = ("accuracy", "adjacent_accuracy", "f1", "qwk")


def score(true: NDArray[np.int64], predicted: NDArray[np.int64], levels: int) -> dict[str, float]:
    """Accuracy, accuracy within one level, weighted F1 and quadratic weighted kappa.

    A negative prediction is no answer, and counts as the level farthest from the truth.
    """
    answered = predicted >= 0
    predicted = np.where(answered, predicted, np.where(2 * true < levels, levels - 1, 0))
    # Named outright, or a level that never occurs would bring its neighbours closer.
    scale = np.arange(levels)
    return {
        "accuracy": float(np.mean(true == predicted)),
        "adjacent_accuracy": float(np.mean(answered & (np.abs(true - predicted) <= 1))),
        "f1": float(f1_score(true, predicted, labels=scale, average="weighted", zero_division=0)),
        "qwk": float(cohen_kappa_score(true, predicted, labels=scale, weights="quadratic")),
    }
