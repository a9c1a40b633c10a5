"""Choosing the texts that are most worth labelling.

Each text is a point: its standardised features, with its difficulty as one more, heavier axis.
Texts are chosen one at a time, each to bring the whole pile nearest to a labelled text. This is
greedy k-medoids, or facility location. It spans the range of difficulty, and passes over oddities.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from fpt.features.column import Column

Numbers = NDArray[np.float64]

# How far one standard deviation of difficulty counts. All the features together count for 1.
_DIFFICULTY_WEIGHT = 1.5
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
    # An example from elsewhere is taken to be average in all but its score.
    others = np.zeros((len(other_scores), points.shape[1]))
    others[:, -1] = weight * np.array(other_scores)
    rows = np.setdiff1d(np.arange(len(points)), labelled)
    rows = rows[np.argsort(difficulty[rows], kind="stable")]
    rows = rows[_evenly(len(rows))]
    known = np.vstack([points[list(labelled)], others])
    return rows[_medoids(points[rows], known, count)].tolist()


def _medoids(points: Numbers, known: Numbers, count: int) -> list[int]:
    from scipy.spatial.distance import cdist  # Slow to import, and grading never needs it.

    distances = cdist(points, points)
    nearest = cdist(points, known[_evenly(len(known))]).min(axis=1, initial=np.inf)
    chosen: list[int] = []
    for _ in range(min(count, len(points))):
        totals = np.minimum(distances, nearest).sum(axis=1)
        totals[chosen] = np.inf
        chosen.append(int(totals.argmin()))
        nearest = np.minimum(nearest, distances[chosen[-1]])
    return chosen


def _evenly(size: int) -> NDArray[np.int64]:
    return np.linspace(0, size - 1, min(size, _MOST_COMPARED)).round().astype(np.int64)


def _deviation(values: Numbers) -> Numbers:
    deviation = values.std(axis=0)
    return np.where(deviation > 1e-9, deviation, 1)
