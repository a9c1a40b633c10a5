"""Both papers' metrics, on levels numbered from 0."""

import math

import numpy as np
from numpy.typing import NDArray

METRICS = ("accuracy", "adjacent_accuracy", "f1", "qwk", "balanced_accuracy")


def score(true: NDArray[np.int64], predicted: NDArray[np.int64], levels: int) -> dict[str, float]:
    """Accuracy, accuracy within one level, weighted F1, quadratic weighted kappa and mean recall.

    The mean recall, or balanced accuracy, is over the levels that some text truly has.
    A negative prediction is no answer, and counts as the level farthest from the truth.
    """
    true, answered = np.asarray(true, np.int64), predicted >= 0
    predicted = np.where(answered, predicted, np.where(2 * true < levels, levels - 1, 0))
    counts = np.bincount(true * levels + predicted, minlength=levels**2).reshape(levels, levels)
    of_truth, of_answers = counts.sum(axis=1), counts.sum(axis=0)
    f1 = 2 * counts.diagonal() / np.maximum(of_truth + of_answers, 1)
    present = of_truth > 0
    costs = np.subtract.outer(np.arange(levels), np.arange(levels)) ** 2
    by_chance = of_truth @ costs @ of_answers / len(true)
    return {
        "accuracy": float(np.mean(true == predicted)),
        "adjacent_accuracy": float(np.mean(answered & (np.abs(true - predicted) <= 1))),
        "f1": float(f1 @ of_truth / len(true)),
        "qwk": float(1 - (counts * costs).sum() / by_chance) if by_chance else math.nan,
        "balanced_accuracy": float(np.mean(counts.diagonal()[present] / of_truth[present])),
    }
