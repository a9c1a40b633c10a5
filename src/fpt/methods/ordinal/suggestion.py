"""Choosing the texts that are most worth labelling.

Each text is a point: its standardised features, with its difficulty as one more, heavier axis.
The levels are taken to be a Gaussian process over these points, with a squared exponential kernel.
Texts are chosen one at a time, each to remove most of the variance that is left over the whole
pile. This is greedy I-optimal design. It spans the range of difficulty, and passes over oddities.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from fpt.features.feature_set import Column, Numbers

# How far one standard deviation of difficulty counts. All the features together count for 1.
_DIFFICULTY_WEIGHT = 1.0
# The kernel's width, in median squared distances, and a label's variance around the process.
_WIDTH, _NOISE = 2.0, 0.3
_CLIP = 4.0
# Every pair of texts is compared, so a larger pile is thinned to this many first.
_MOST_COMPARED = 2_000
MOST_CHOSEN = _MOST_COMPARED // 4


def choose(
    features: Numbers,
    columns: Sequence[Column],
    count: int,
    *,
    scores: Numbers | None = None,
    labelled: Sequence[int] = (),
    other_scores: Sequence[float] = (),
) -> list[int]:
    """Up to `count` rows, the most useful first, and none of those that are `labelled` already.

    `scores` are a model's. Without them, difficulty is guessed from the columns' directions.
    `other_scores` are those of the model's examples that are not in the pile.
    """
    table = np.column_stack([own.transform(features[:, n]) for n, own in enumerate(columns)])
    table = ((table - table.mean(axis=0)) / _deviation(table)).clip(-_CLIP, _CLIP)
    difficulty = table @ [own.direction for own in columns] if scores is None else scores
    weight = _DIFFICULTY_WEIGHT / _deviation(difficulty)
    points = np.column_stack([table / np.sqrt(len(columns)), weight * difficulty])
    # An example from elsewhere is taken to be like the pile's texts of its score, by regression.
    centred = (difficulty - difficulty.mean()) / _deviation(difficulty)
    places = (np.array(other_scores) - difficulty.mean()) / _deviation(difficulty)
    others = points.mean(axis=0) + np.outer(places, centred @ points / len(points))
    rows = np.setdiff1d(np.arange(len(points)), labelled)
    rows = rows[np.argsort(difficulty[rows], kind="stable")]
    rows = rows[_evenly(len(rows))]
    known = np.vstack([points[list(labelled)], others])
    if not len(rows):
        return []
    return rows[_most_informative(points[rows], known[_evenly(len(known))], count)].tolist()


def _most_informative(points: Numbers, known: Numbers, count: int) -> list[int]:
    distances = _squared_distances(points, points)
    width = _WIDTH * (float(np.median(distances)) or 1)
    # The covariance of the pile's levels, given those of the known texts.
    across = np.exp(-_squared_distances(known, points) / width)
    within = np.exp(-_squared_distances(known, known) / width) + _NOISE * np.eye(len(known))
    covariance = np.exp(-distances / width) - across.T @ np.linalg.solve(within, across)
    chosen: list[int] = []
    for _ in range(min(count, len(points))):
        variances = covariance.diagonal() + _NOISE
        gains = np.einsum("ij,ij->i", covariance, covariance) / variances
        gains[chosen] = -1
        chosen.append(best := int(gains.argmax()))
        covariance -= np.outer(covariance[best], covariance[best] / variances[best])
    return chosen


def _squared_distances(first: Numbers, second: Numbers) -> Numbers:
    squares = (first**2).sum(axis=1)[:, None] + (second**2).sum(axis=1)
    return (squares - 2 * first @ second.T).round(9).clip(0)


def _evenly(size: int) -> NDArray[np.int64]:
    return np.linspace(0, size - 1, min(size, _MOST_COMPARED)).round().astype(np.int64)


def _deviation(values: Numbers) -> Numbers:
    deviation = values.std(axis=0)
    return np.where(deviation > 1e-9, deviation, 1)
