"""One row of scores per run, and their means."""

import math
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from fpt.corpora.metrics import level_ranges, range_scores, score
from fpt.formats.parquet import read_parquet
from fpt.settings.corpus import ALL
from fpt.study.reports import jackknife
from fpt.study.runs.names import FEW_SHOT, Run
from fpt.study.runs.plan import Plan
from fpt.study.runs.store import StoredRun, collect_for, level_columns, true_and_predicted
from fpt.study.settings.schema import Study

# `k: all` in the scores. Stored tables leave its k empty, and its split is `kall-draw0`.


def for_storing(scores: pd.DataFrame) -> pd.DataFrame:
    return scores.assign(k=scores["k"].mask(_is_all(scores)))


def from_storage(scores: pd.DataFrame) -> pd.DataFrame:
    return scores.assign(k=scores["k"].mask(_is_all(scores), int(ALL)))


def all_shots_note(study: Study, methods: Iterable[str]) -> str:
    if all(ALL not in study.k_of(method) for method in methods):
        return ""
    return "With k = all, a method has the whole train and dev partitions, and so one draw."


def _is_all(scores: pd.DataFrame) -> "pd.Series[bool]":
    return scores["split"].str.startswith(f"k{ALL}-")


CELL = ["corpus", "method", "k"]
_SCORES = (
    "accuracy",
    "adjacent_accuracy",
    "f1",
    "qwk",
    "coverage",
    "width",
    "excerpt_accuracy",
    "excerpt_qwk",
)
# These stand last, so that the columns of format 1 keep their places.
_LATER_SCORES = (
    "balanced_accuracy",
    "excerpt_balanced_accuracy",
    "dev_accuracy",
    "dev_balanced_accuracy",
    "dev_qwk",
)


class Key(NamedTuple):
    """The runs behind one cell of a table: every draw and seed of these."""

    corpus: str
    method: str
    k: int


class Accuracy(NamedTuple):
    """In percent. The deviation is the sample's, and NaN for a single run."""

    mean: float
    deviation: float


def score_table(plan: Plan, runs: Mapping[Run, StoredRun]) -> pd.DataFrame:
    @cache
    def blocks(corpus: str, ids: tuple[str, ...], levels: tuple[int, ...]) -> NDArray[np.int64]:
        groups = read_parquet(plan.results.corpus(corpus)).set_index("id")["group"]
        return jackknife.blocks_of(list(groups[list(ids)]), np.array(levels))

    def row(run: Run, stored: StoredRun) -> dict[str, Any]:
        changes = dict.fromkeys(jackknife.COLUMNS.values(), "")
        if not stored.has_scores:
            return _row(run, stored.record, {}) | changes
        table, levels = stored.probabilities(), len(stored.record["levels"])
        if run.protocol == FEW_SHOT:
            test = table[table["role"] == "test"]
            dealt = blocks(run.corpus, tuple(test["id"]), tuple(test["level"]))
            changes = jackknife.changes(*true_and_predicted(test), levels, dealt)
        return _row(run, stored.record, _scores(table, levels)) | changes

    table = pd.DataFrame([row(run, stored) for run, stored in runs.items()])
    types = dict.fromkeys(("k", "draw", "fold", "epoch"), "Int64")
    return table.astype(types | {"train_loss": "float64", "learnt": "boolean"})


def shown_scores(plan: Plan, target: str) -> pd.DataFrame:
    """The rows that a table or figure shows."""
    return score_table(plan, collect_for(plan, target))


def accuracies(scores: pd.DataFrame) -> dict[Key, Accuracy]:
    """Only cells whose every run has scores: the runs that failed may be the hard ones."""
    percent = scores.assign(accuracy=scores["accuracy"] * 100).groupby(CELL)["accuracy"]
    cells = pd.DataFrame({"mean": percent.mean(skipna=False), "deviation": percent.std()})
    rows = cells.dropna(subset="mean").reset_index().itertuples(index=False)
    return {Key(*row[:3]): Accuracy(*row[3:]) for row in rows}


def capped_cells(scores: pd.DataFrame) -> list[Key]:
    """Those with a run that stopped before one full pass, in the order of the scores."""
    rows = scores.loc[scores["capped"].eq(True), CELL].drop_duplicates()
    return [Key(*row) for row in rows.itertuples(index=False)]


def unlearnt(scores: pd.DataFrame) -> pd.DataFrame:
    """The runs that never learnt their own examples. Older rows do not say."""
    return scores[scores.reindex(columns=["learnt"])["learnt"].isin([False])]


def unlearnt_cells(scores: pd.DataFrame) -> set[Key]:
    return {Key(*row) for row in unlearnt(scores)[CELL].itertuples(index=False)}


def headline_metrics(scores: pd.DataFrame) -> dict[str, Any]:
    """Mean accuracy and QWK by corpus, method and kind of split, as `dvc metrics` reads them."""
    # A split's name less its draw or fold: k4, folds, folds-less-other-size20, to-other.
    splits = scores["split"].str.replace(r"^(k\w+)-draw\d+", r"\1", regex=True)
    splits = splits.str.replace(r"^fold\d+", "folds", regex=True)
    means = _means(scores.assign(split=splits), ["corpus", "method", "split"])
    nested: dict[str, Any] = {}
    for corpus, method, split, accuracy, qwk in means.itertuples(index=False):
        cell = {"accuracy": accuracy, "qwk": qwk}
        nested.setdefault(corpus, {}).setdefault(method, {})[split] = cell
    return nested


def learning_curves(scores: pd.DataFrame) -> pd.DataFrame:
    """Mean accuracy and QWK by corpus, method and k."""
    return _means(scores[scores["protocol"] == FEW_SHOT].sort_values("k", kind="stable"), CELL)


def _means(scores: pd.DataFrame, cell: list[str]) -> pd.DataFrame:
    """A cell is left out if any of its runs has no scores."""
    means = scores.groupby(cell, sort=False)[["accuracy", "qwk"]].mean(skipna=False)
    return means.dropna().round(4).reset_index()


def _row(run: Run, record: dict[str, Any], scores: dict[str, float]) -> dict[str, Any]:
    return {
        "protocol": run.protocol,
        "corpus": run.corpus,
        "split": run.split,
        **{name: getattr(run, name) for name in ("k", "draw", "fold", "target", "size", "seed")},
        "method": run.method,
        **{name: record[name] for name in ("encoder", "labels", "unlabelled", "status")},
        **{name: scores.get(name, math.nan) for name in _SCORES},
        "seconds": record["seconds"],
        "device": record["device"],
        **{name: scores.get(name, math.nan) for name in _LATER_SCORES},
        "capped": record.get("capped", False),
        # An older run may lack these.
        "texts": record.get("texts", ""),
        "features": " ".join(f"{k}:{v}" for k, v in sorted(record.get("features", {}).items())),
        **{name: scores.get(name, math.nan) for name in ("excerpt_coverage", "excerpt_width")},
        **{name: record.get(name) for name in ("epoch", "train_loss", "learnt")},
    }


def _scores(table: pd.DataFrame, levels: int) -> dict[str, float]:
    test = table[table["role"] == "test"]
    scores = score(*true_and_predicted(test), levels)
    scores |= range_scores(test["level"], *level_ranges(level_columns(test)))
    for role in ("excerpt", "dev"):
        if len(rows := table[table["role"] == role]):
            found = score(*true_and_predicted(rows), levels)
            found |= range_scores(rows["level"], *level_ranges(level_columns(rows)))
            scores |= {f"{role}_{name}": value for name, value in found.items()}
    return scores
