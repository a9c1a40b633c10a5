"""Intervals for a mean score, and tests of whether two methods differ."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from scipy import stats

from fpt.settings.corpus import ALL
from fpt.study.settings.schema import Study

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


# Scores with the draw as the unit. Seeds share a draw's texts, and its k are nested.

DRAWS_AS_UNITS = (
    "Seeds are averaged within a draw of the examples, and intervals are Student's over draws: "
    "they allow for the choice of examples, not of test texts."
)


def too_few_draws(study: Study, methods: Iterable[str]) -> str:
    if all(study.draws_of(method) >= FEWEST_SCORES for method in methods):
        return ""
    return f"Fewer than {FEWEST_SCORES} draws are too few for an interval or a test."


class DrawMeans:
    """One column of the scores of few-shot runs, averaged over the seeds of each draw."""

    def __init__(self, scores: pd.DataFrame, column: str) -> None:
        self._tables = {
            key: runs.groupby(["draw", "k"])[column].mean(skipna=False).unstack()
            for key, runs in scores.groupby(["corpus", "method"])
        }

    def of(self, corpus: str, method: str, shots: Sequence[int]) -> pd.Series:
        """By draw, the mean over these k. It is NaN if one was not run, or a run has no scores."""
        table = self._tables.get((corpus, method), pd.DataFrame(index=[0]))
        if ALL in shots:
            table = table.head(1)  # It has one draw.
        return table.reindex(columns=list(shots)).mean(axis=1, skipna=False)

    def estimate(self, corpus: str, method: str, shots: Sequence[int]) -> Estimate:
        return estimate(self.of(corpus, method, shots))

    def leads(self, corpus: str, method: str, rival: str, shots: Sequence[int]) -> pd.Series:
        """On the draws that both have."""
        ours, theirs = self.of(corpus, method, shots), self.of(corpus, rival, shots)
        return (ours - theirs).loc[ours.index.intersection(theirs.index)]
