"""Scores with the draw as the unit. Seeds share a draw's texts, and its k are nested."""

from collections.abc import Iterable, Sequence

import pandas as pd

from fpt.evaluation.comparisons import FEWEST_SCORES, Estimate, estimate
from fpt.settings.shots import ALL
from fpt.settings.study import Study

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
