"""Intervals for a mean score, and tests of whether two methods differ."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import stats

SIGNIFICANCE = 0.05


class Estimate(NamedTuple):
    """A mean, and half the width of its 95% interval."""

    mean: float
    margin: float


class Comparison(NamedTuple):
    """The first method's lead over the second, and the two-sided p of there being none."""

    lead: float
    p: float


def estimate(scores: ArrayLike) -> Estimate:
    """Student's interval, from independent scores. A single score has no margin: NaN."""
    values = np.asarray(scores, float)
    if len(values) < 2:
        return Estimate(float(values.mean()), math.nan)
    quantile = stats.t.ppf(1 - SIGNIFICANCE / 2, len(values) - 1)
    return Estimate(float(values.mean()), float(quantile * _standard_error(values)))


def paired_t(differences: ArrayLike) -> Comparison:
    """The paired t-test. Differences that do not vary tell nothing of their spread: p is NaN."""
    values = np.asarray(differences, float)
    lead = float(values.mean())
    if math.isnan(lead) or np.allclose(values, lead, rtol=0):
        return Comparison(lead, math.nan)
    statistic = abs(lead) / _standard_error(values)
    return Comparison(lead, float(2 * stats.t.sf(statistic, len(values) - 1)))


def mcnemar(first: NDArray[np.bool_], second: NDArray[np.bool_]) -> Comparison:
    """McNemar's test with continuity correction, from whether each method got each text right."""
    wins, losses = int(np.sum(first & ~second)), int(np.sum(second & ~first))
    if wins == losses:  # the correction would make a difference where there is none
        return Comparison(0.0, 1.0)
    statistic = (abs(wins - losses) - 1) ** 2 / (wins + losses)
    return Comparison((wins - losses) / len(first), float(stats.chi2.sf(statistic, 1)))


def _standard_error(values: NDArray[np.float64]) -> float:
    return float(values.std(ddof=1)) / math.sqrt(len(values))
