"""Numbers as labels: bands for a method to learn, and a line from its score back to the number.

The line is fitted by least squares to scores from cross-validation. Its errors are thus those of
new texts, and the usual prediction interval of a regression holds for them.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

import numpy as np
import pandas as pd
from scipy.special import stdtr, stdtrit

from fpt.features.feature_set import Integers, Numbers
from fpt.messages import _, say
from fpt.settings import Block

FEWEST_EXAMPLES, FEWEST_VALUES = 6, 3
_EXAMPLES_PER_BAND, _MOST_BANDS = 4, 6
_COVERAGE = 0.9
# A floor for the slope, so that texts keep their order even if scores do not follow the labels.
_LEAST_CORRELATION = 0.01


@dataclass(frozen=True, kw_only=True)
class Calibration(Block):
    bounds: tuple[float, ...]  # The least label, the edges between bands, and the greatest.
    intercept: float
    slope: float
    error: float  # The residuals' standard deviation.
    # Of the scores that the line was fitted to: their number, mean and sum of squared deviations.
    texts: int
    mean_score: float
    squares: float

    def __post_init__(self) -> None:
        is_ordered = all(low <= high for low, high in pairwise(self.bounds))
        if not (is_ordered and self.texts > 2 and min(self.slope, self.error, self.squares) > 0):
            raise ValueError("bounds must rise, and the line must have been fitted")

    @classmethod
    def fit(cls, scores: Numbers, values: Numbers, bounds: Sequence[float]) -> Self:
        centred = scores - scores.mean()
        squares = max(float(centred @ centred), 1e-9)
        least = _LEAST_CORRELATION * values.std() * math.sqrt(len(scores) / squares)
        slope = float(max(centred @ values / squares, least))
        errors = values - values.mean() - slope * centred
        return cls(
            bounds=tuple(bounds),
            intercept=float(values.mean() - slope * scores.mean()),
            slope=slope,
            error=max(math.sqrt(errors @ errors / (len(scores) - 2)), 1e-6 * float(values.std())),
            texts=len(scores),
            mean_score=float(scores.mean()),
            squares=squares,
        )

    def values(self, scores: Numbers) -> Numbers:
        return self.intercept + self.slope * scores

    def intervals(self, scores: Numbers) -> Numbers:
        """A row for each text: its value, and the two ends of its 90% interval."""
        half = stdtrit(self.texts - 2, (1 + _COVERAGE) / 2) * self._spreads(scores)
        return self.values(scores)[:, None] + half[:, None] * [0, -1, 1]

    def probabilities(self, scores: Numbers) -> Numbers:
        """Each band's share of the predictive distribution."""
        gaps = np.array(self.bounds[1:-1]) - self.values(scores)[:, None]
        below = stdtr(self.texts - 2, gaps / self._spreads(scores)[:, None])
        return np.diff(below, axis=1, prepend=0, append=1)

    def bands(self, values: Numbers) -> Integers:
        return bands_of(values, self.bounds)

    def places(self, values: Numbers) -> Numbers:
        """As scores on the scale of bands: the edge after the first band is at 1.5."""
        edges = self.bounds[1:-1]
        width = (self.bounds[-1] - self.bounds[0]) / (len(edges) + 1)
        within = np.interp(values, edges, np.arange(len(edges)) + 1.5)
        return within + (values - values.clip(edges[0], edges[-1])) / width

    def shown(self, value: float) -> str:
        """Rounded to the digits that are meaningful, given the line's error."""
        decimals = min(6, max(0, 1 - math.floor(math.log10(self.error))))
        return f"{round(value, decimals) + 0:.{decimals}f}".replace("-", "−")

    def held_out(self, scores: Numbers, values: Numbers) -> Numbers:
        """Leave-one-out intervals for the texts that the line was fitted to."""
        errors = values - self.values(scores)
        left = 1 / (1 - self._leverages(scores).clip(max=0.99))
        variances = (errors @ errors - errors**2 * left).clip(0) / max(1, self.texts - 3)
        half = stdtrit(max(1, self.texts - 3), (1 + _COVERAGE) / 2) * np.sqrt(variances * left)
        return (values - errors * left)[:, None] + half[:, None] * [0, -1, 1]

    def _leverages(self, scores: Numbers) -> Numbers:
        return 1 / self.texts + (scores - self.mean_score) ** 2 / self.squares

    def _spreads(self, scores: Numbers) -> Numbers:
        return self.error * np.sqrt(1 + self._leverages(scores))


def band_bounds(values: Numbers) -> list[float]:
    """Bands with about as many examples each, and round numbers as their edges."""
    distinct, counts = np.unique(values, return_counts=True)
    bands = int(np.clip(len(values) // _EXAMPLES_PER_BAND, 2, _MOST_BANDS))
    below = counts.cumsum()[:-1]
    gaps = sorted({int(abs(below - len(values) * n / bands).argmin()) for n in range(1, bands)})
    edges = [_roundest(distinct[gap], distinct[gap + 1]) for gap in gaps]
    return [float(distinct[0]), *edges, float(distinct[-1])]


def bands_of(values: Numbers, bounds: Sequence[float]) -> Integers:
    return np.searchsorted(bounds[1:-1], values, side="right")


def band_names(bounds: Sequence[float], language: str) -> list[str]:
    """They are stored with the model, and so stay in the language of its texts."""
    # With a true minus sign, a spreadsheet does not take the name for a formula.
    edges = [np.format_float_positional(e + 0, trim="-").replace("-", "−") for e in bounds[1:-1]]
    between = [_("{low} to {high}", low=low, high=high) for low, high in pairwise(edges)]
    names = [_("under {value}", value=edges[0]), *between, _("{value} and over", value=edges[-1])]
    return [say(name, language) for name in names]


def numeric_metrics(true: Numbers, intervals: Numbers) -> dict[str, float]:
    value, low, high = intervals.T
    both = pd.DataFrame({"true": true, "value": value})
    return {
        "mae": float(abs(true - value).mean()),
        "rmse": math.sqrt(((true - value) ** 2).mean()),
        "correlation": float(both.corr().to_numpy()[0, 1]),
        "spearman": float(both.rank().corr().to_numpy()[0, 1]),
        "coverage": float(((low <= true) & (true <= high)).mean()),
        "width": float((high - low).mean()),
    }


def _roundest(low: float, high: float) -> float:
    """A number between the two, with as few digits as there can be."""
    middle, size = float(low + high) / 2, max(abs(low), abs(high))
    rounded = (round(middle, digits) for digits in range(-math.ceil(math.log10(size)), 30))
    return next((edge for edge in rounded if low < edge < high), float(high))
