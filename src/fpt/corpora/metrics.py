"""Both papers' metrics, and ranges that are likely to hold the true level. Levels count from 0."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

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


_ROUNDING = 1e-9


def level_ranges(
    probabilities: ArrayLike, coverage: float = 0.9
) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Each row's lowest and highest level, both included.

    The range is the shortest that has the most probable level and `coverage` of the probability,
    and of those the most probable. A row of zeros, which is no answer, gets the whole scale.
    """
    rows = np.asarray(probabilities, np.float64)
    texts, levels = rows.shape
    below = np.column_stack([np.zeros(texts), rows.cumsum(axis=1)])
    likeliest = rows.argmax(axis=1)[:, None]
    low, high = np.zeros(texts, np.int64), np.full(texts, levels - 1, np.int64)
    for width in range(levels - 1, 0, -1):
        starts = np.arange(levels - width + 1)
        held = below[:, width:] - below[:, :-width]
        held[(likeliest < starts) | (likeliest >= starts + width)] = -1
        enough = held.max(axis=1) >= coverage - _ROUNDING
        low[enough] = held.argmax(axis=1)[enough]
        high[enough] = low[enough] + width - 1
    return low, high


def range_scores(true: ArrayLike, low: ArrayLike, high: ArrayLike) -> dict[str, float]:
    """The share of ranges that hold the true level, and their mean number of levels."""
    true, low, high = np.asarray(true), np.asarray(low), np.asarray(high)
    return {
        "coverage": float(np.mean((low <= true) & (true <= high))),
        "width": float(np.mean(high - low + 1)),
    }
