"""One row of scores per run, and their means."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from fpt.evaluation.metrics import score
from fpt.runs.plan import Run
from fpt.runs.store import StoredRun


def score_table(runs: Mapping[Run, StoredRun]) -> pd.DataFrame:
    return pd.DataFrame([_row(run, stored) for run, stored in runs.items()])


def headline_metrics(scores: pd.DataFrame) -> dict[str, Any]:
    """Mean accuracy and QWK by corpus, method and k, nested as `dvc metrics` reads them."""
    means = scores.groupby(["corpus", "method", "k"], sort=False)[["accuracy", "qwk"]].mean()
    nested: dict[str, Any] = {}
    for corpus, method, k, accuracy, qwk in means.dropna().reset_index().itertuples(index=False):
        cell = {"accuracy": round(accuracy, 4), "qwk": round(qwk, 4)}
        nested.setdefault(corpus, {}).setdefault(method, {})[f"k{k}"] = cell
    return nested


def encoder_label(encoder: Mapping[str, Any]) -> str:
    layers = f" (first {encoder['layers']} layers)" if encoder["layers"] else ""
    return f"{encoder['name']}{layers}"


def _row(run: Run, stored: StoredRun) -> dict[str, Any]:
    record = stored.record
    return {
        "protocol": "few_shot",
        "corpus": run.corpus,
        "split": run.split,
        "k": run.k,
        "draw": run.draw,
        "seed": run.seed,
        "method": run.method,
        "encoder": encoder_label(record["recipe"]["encoder"]),
        "labels": record["labels"],
        "unlabelled": record["unlabelled"],
        "status": record["status"],
        **score(*stored.test_levels(), len(record["levels"])),
        "seconds": record["seconds"],
    }
