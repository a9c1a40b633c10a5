"""Where things stand on the drawing of the user's scale, in percent of its width."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

_DOTS_PER_LEVEL = 30
_MARGIN = 1.5


class Dot(NamedTuple):
    x: float
    y: float
    level: int


def place(score: float, levels: int) -> float:
    """The first and last level are drawn wider, for the scores that lie beyond them."""
    return round(float(np.clip(100 * score / (levels + 1), _MARGIN, 100 - _MARGIN)), 1)


def dots(example_scores: Sequence[Sequence[float]]) -> Iterator[Dot]:
    """One for each example, or for evenly spaced ones among many. Heights only keep them apart."""
    for level, scores in enumerate(example_scores):
        ranks = np.linspace(0, len(scores) - 1, min(len(scores), _DOTS_PER_LEVEL)).round()
        for number, score in enumerate(np.sort(scores)[ranks.astype(int)]):
            height = 20 + 60 * ((0.5 + 0.618 * number + 0.3 * level) % 1)
            yield Dot(place(score, len(example_scores)), round(height), level)


def hues(levels: int, is_reversed: bool) -> list[int]:
    """From green for the easiest, through blue, to purple."""
    return np.linspace(150, 310, levels).round().astype(int).tolist()[:: -1 if is_reversed else 1]
