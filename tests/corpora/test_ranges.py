from itertools import combinations_with_replacement

import numpy as np
import pytest

from fpt.corpora.metrics import level_ranges, range_scores


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ([0.02, 0.95, 0.03, 0], (1, 1)),
        ([0.05, 0.3, 0.6, 0.05], (1, 2)),  # Exactly enough, though 0.3 + 0.6 < 0.9 in floats.
        ([0.06, 0.86, 0.08, 0], (1, 2)),
        ([0.5, 0, 0, 0.5], (0, 3)),
        ([0, 0, 0, 0], (0, 3)),
    ],
)
def test_ranges_worked_out_by_hand(row, expected):
    low, high = level_ranges([row])
    assert (low[0], high[0]) == expected


@pytest.mark.parametrize("coverage", [0.5, 0.9])
def test_a_range_is_the_shortest_with_the_likeliest_level_and_enough_probability(coverage):
    rows = np.random.default_rng(0).dirichlet(np.full(6, 0.5), 200)
    for row, *found in zip(rows, *level_ranges(rows, coverage), strict=True):
        allowed = [
            (high - low, -row[low : high + 1].sum(), [low, high])
            for low, high in combinations_with_replacement(range(6), 2)
            if low <= row.argmax() <= high and row[low : high + 1].sum() >= coverage
        ]
        assert found == min(allowed)[2]


def test_scores_count_both_ends():
    scores = range_scores([0, 2, 3, 1], low=[0, 1, 0, 2], high=[0, 2, 2, 3])
    assert scores == {"coverage": 0.5, "width": 2.0}
