"""One row of scores per run, and their means."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

import pandas as pd

from fpt.evaluation.metrics import METRICS, score
from fpt.runs.names import Run
from fpt.runs.store import StoredRun

CELL = ["corpus", "method", "k"]


class Key(NamedTuple):
    """The runs behind one cell of a table: every draw and seed of these."""

    corpus: str
    method: str
    k: int


class Accuracy(NamedTuple):
    """In percent. The deviation is the sample's, and NaN for a single run."""

    mean: float
    deviation: float


def score_table(runs: Mapping[Run, StoredRun]) -> pd.DataFrame:
    return pd.DataFrame([_row(run, stored) for run, stored in runs.items()])


def accuracies(scores: pd.DataFrame) -> dict[Key, Accuracy]:
    """Only cells whose every run has scores: the runs that failed may be the hard ones."""
    percent = scores.assign(accuracy=scores["accuracy"] * 100).groupby(CELL)["accuracy"]
    cells = pd.DataFrame({"mean": percent.mean(skipna=False), "deviation": percent.std()})
    rows = cells.dropna(subset="mean").reset_index().itertuples(index=False)
    return {Key(*row[:3]): Accuracy(*row[3:]) for row in rows}


def headline_metrics(scores: pd.DataFrame) -> dict[str, Any]:
    """Mean accuracy and QWK by corpus, method and k, nested as `dvc metrics` reads them.

    A cell is left out if any of its runs has no scores.
    """
    means = scores.groupby(CELL, sort=False)[["accuracy", "qwk"]].mean(skipna=False)
    nested: dict[str, Any] = {}
    for corpus, method, k, accuracy, qwk in means.dropna().reset_index().itertuples(index=False):
        cell = {"accuracy": round(accuracy, 4), "qwk": round(qwk, 4)}
        nested.setdefault(corpus, {}).setdefault(method, {})[f"k{k}"] = cell
    return nested


def _row(run: Run, stored: StoredRun) -> dict[str, Any]:
    record = stored.record
    metrics = dict.fromkeys(METRICS, math.nan)
    if stored.has_scores:
        metrics = score(*stored.test_levels(), len(record["levels"]))
    return {
        "protocol": "few_shot",
        "corpus": run.corpus,
        "split": run.split,
        "k": run.k,
        "draw": run.draw,
        "seed": run.seed,
        "method": run.method,
        "encoder": record["encoder"],
        "labels": record["labels"],
        "unlabelled": record["unlabelled"],
        "status": record["status"],
        **metrics,
        "seconds": record["seconds"],
    }
