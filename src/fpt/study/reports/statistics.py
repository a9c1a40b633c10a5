"""Intervals for a mean score, and tests of whether two methods differ."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from scipy import stats

from fpt.settings.corpus import ALL
from fpt.study.reports.jackknife import COLUMNS, with_left_out
from fpt.study.settings.schema import Study

Key = TypeVar("Key")

SIGNIFICANCE = 0.05
# With fewer scores than this, Student's interval is wider than the scale, and a test is no guide.
FEWEST_SCORES = 4
_ROUNDING = 1e-16


class Estimate(NamedTuple):
    """A mean, and half the width of its 95% interval."""

    mean: float
    margin: float


class Comparison(NamedTuple):
    """The first method's lead over the second, and the two-sided p of there being none."""

    lead: float
    p: float


def estimate(scores: ArrayLike) -> Estimate:
    """From a row for each draw: its score, then its score without each block of test texts.

    With too few draws or blocks, the margin is NaN.
    """
    mean, error, freedom = _spread(scores)
    return Estimate(mean, float(error and error * stats.t.ppf(1 - SIGNIFICANCE / 2, freedom)))


def paired_t(differences: ArrayLike) -> Comparison:
    """From rows like those of `estimate`. p is NaN if they are too few, or do not vary."""
    lead, error, freedom = _spread(differences)
    return Comparison(
        lead, float(2 * stats.t.sf(abs(lead) / error, freedom)) if error else math.nan
    )


def _spread(scores: ArrayLike) -> tuple[float, float, float]:
    """The mean, its standard error, and Satterthwaite's degrees of freedom.

    Draws and test texts are crossed, as readers and cases are in Obuchowski and Rockette (1995).
    """
    values = np.asarray(scores, float)
    whole, left_out = values[:, 0], values[:, 1:]
    (draws, blocks), mean = left_out.shape, float(whole.mean())
    if draws < FEWEST_SCORES or blocks < 2 or np.isnan(values).any():
        return mean, math.nan, math.nan
    # The draws' spread already holds what the test texts do to one draw alone. What they do to all
    # alike is the jackknife's covariance between two draws.
    covariances = (blocks - 1) * np.cov(left_out, ddof=0)
    of_texts = max(0.0, float(covariances[np.triu_indices(draws, 1)].mean()))
    of_draws = float(whole.var(ddof=1)) / draws
    if (variance := of_draws + of_texts) < _ROUNDING:
        return mean, 0.0, math.nan
    freedom = variance**2 / (of_draws**2 / (draws - 1) + of_texts**2 / (blocks - 1))
    return mean, math.sqrt(variance), freedom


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


# Scores by draw. Seeds share a draw's texts, and its k are nested.


def how_intervals_are_made(scores: pd.DataFrame) -> str:
    stored = scores[scores["status"] == "ok"].reindex(columns=list(COLUMNS.values()))
    lacking = " Runs that were published without that jackknife have no interval or test."
    return (
        "Seeds are averaged within a draw of the examples. Intervals allow for the choice of "
        "examples, and by a jackknife over whole groups for the choice of scored texts."
    ) + lacking * bool(stored.isna().any(axis=None))


def too_few_draws(study: Study, methods: Iterable[str]) -> str:
    if all(study.draws_of(method) >= FEWEST_SCORES for method in methods):
        return ""
    return f"Fewer than {FEWEST_SCORES} draws are too few for an interval or a test."


class DrawMeans:
    """One column of the scores of few-shot runs, averaged over the seeds of each draw."""

    def __init__(self, scores: pd.DataFrame, column: str) -> None:
        self._tables = {
            key: with_left_out(runs, column).groupby([runs["k"], runs["draw"]]).mean(skipna=False)
            for key, runs in scores.groupby(["corpus", "method"])
        }

    def of(self, corpus: str, method: str, shots: Sequence[int]) -> pd.DataFrame:
        """The rows that `estimate` takes, as means over these k.

        They are NaN if a k was not run, or a run has no scores.
        """
        if (table := self._tables.get((corpus, method))) is None:
            return pd.DataFrame([[math.nan]])
        draws = table.index.unique("draw").sort_values()
        cells = pd.MultiIndex.from_product([shots, draws[:1] if ALL in shots else draws])
        return table.reindex(cells).groupby(level=1).mean(skipna=False)

    def estimate(self, corpus: str, method: str, shots: Sequence[int]) -> Estimate:
        return estimate(self.of(corpus, method, shots))

    def leads(self, corpus: str, method: str, rival: str, shots: Sequence[int]) -> pd.DataFrame:
        """On the draws that both have."""
        ours, theirs = self.of(corpus, method, shots), self.of(corpus, rival, shots)
        return (ours - theirs).loc[ours.index.intersection(theirs.index)]
