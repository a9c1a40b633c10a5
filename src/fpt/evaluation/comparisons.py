"""Intervals for a mean score, and tests of whether two methods differ."""

import math
from collections.abc import Mapping
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import stats

Key = TypeVar("Key")

SIGNIFICANCE = 0.05
# With fewer scores than this, Student's interval is wider than the scale, and a test is no guide.
FEWEST_SCORES = 4


class Estimate(NamedTuple):
    """A mean, and half the width of its 95% interval."""

    mean: float
    margin: float


class Comparison(NamedTuple):
    """The first method's lead over the second, and the two-sided p of there being none."""

    lead: float
    p: float


def estimate(scores: ArrayLike) -> Estimate:
    """Student's interval, from independent scores. With too few, the margin is NaN."""
    values = np.asarray(scores, float)
    if len(values) < FEWEST_SCORES:
        return Estimate(float(values.mean()), math.nan)
    quantile = stats.t.ppf(1 - SIGNIFICANCE / 2, len(values) - 1)
    return Estimate(float(values.mean()), float(quantile * _standard_error(values)))


def paired_t(differences: ArrayLike) -> Comparison:
    """The paired t-test. p is NaN if the differences are too few, or do not vary."""
    values = np.asarray(differences, float)
    lead = float(values.mean())
    if len(values) < FEWEST_SCORES or math.isnan(lead) or np.allclose(values, lead, rtol=0):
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


def holm(family: Mapping[Key, Comparison]) -> dict[Key, Comparison]:
    """Holm's correction for the number of tests. One without a p does not count."""
    tested = sorted(
        (key for key in family if not math.isnan(family[key].p)), key=lambda key: family[key].p
    )
    corrected, p = dict(family), 0.0
    for rank, key in enumerate(tested):
        p = min(1.0, max(p, (len(tested) - rank) * family[key].p))
        corrected[key] = family[key]._replace(p=p)
    return corrected


def _standard_error(values: NDArray[np.float64]) -> float:
    return float(values.std(ddof=1)) / math.sqrt(len(values))
