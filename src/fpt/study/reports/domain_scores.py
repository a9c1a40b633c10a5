"""The hybrid paper's runs summed up: means over folds, and hybrids against their bases."""

import math
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from fpt.corpora.metrics import METRICS
from fpt.study.reports.statistics import Comparison, mcnemar
from fpt.study.runs.names import Run
from fpt.study.runs.plan import Plan
from fpt.study.runs.store import StoredRun, collect


class Model(NamedTuple):
    """A method on a corpus, or on a pair of them."""

    corpus: str
    target: str | None
    method: str


def models_of(scores: pd.DataFrame) -> list[Model]:
    """One for each row."""
    rows = scores[list(Model._fields)].itertuples(index=False)
    return [Model(corpus, None if pd.isna(to) else to, method) for corpus, to, method in rows]


def domain_means(scores: pd.DataFrame) -> dict[tuple[Model, str, int, str], float]:
    """By model, protocol, size and metric. A mean is NaN if any of its runs has no scores."""
    values = defaultdict(list)
    for model, row in zip(models_of(scores), scores.to_dict("records"), strict=True):
        for metric in METRICS:
            values[model, row["protocol"], row["size"], metric].append(row[metric])
    return {cell: float(np.mean(found)) for cell, found in values.items()}


def against_bases(plan: Plan, runs: Iterable[Run]) -> dict[tuple[Model, str], Comparison]:
    """McNemar's test by model and protocol, with the folds' test texts pooled.

    Only the first seed counts: the test takes each text once.
    """
    pairs = {run: plan.bases(run)[0] for run in runs if run.seed == 0 and plan.bases(run)}
    stored = collect(plan, [*pairs, *pairs.values()])
    pooled = defaultdict(list)
    for run, base in pairs.items():
        model = Model(run.corpus, run.target, run.method)
        pooled[model, run.protocol].append((stored[run], stored[base]))
    return {cell: _compared(folds) for cell, folds in pooled.items()}


def _compared(folds: list[tuple[StoredRun, StoredRun]]) -> Comparison:
    if not all(run.has_scores for pair in folds for run in pair):
        return Comparison(math.nan, math.nan)
    hybrids, bases = zip(*folds, strict=True)
    return mcnemar(_is_right(hybrids), _is_right(bases))


def _is_right(runs: Iterable[StoredRun]) -> NDArray[np.bool_]:
    return np.concatenate([np.equal(*run.test_levels()) for run in runs])
