"""Unbroken ranges of levels that are likely to hold the true one."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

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
