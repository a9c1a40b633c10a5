"""Many runs summed up for the report: confusions, training curves, and where they were made."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from fpt.study.reports.table import DASH, Cell, Table
from fpt.study.runs.store import StoredRun

_LOSSES = ["train_loss", "dev_loss"]


@dataclass(frozen=True)
class Curves:
    """Mean losses by epoch. A transfer has no dev texts."""

    train: list[float]
    dev: list[float]


def confusion_counts(runs: Iterable[StoredRun], levels: int) -> NDArray[np.int64]:
    """True levels by predicted ones, summed over runs. An extra last column counts no answer."""
    counts = np.zeros((levels, levels + 1), np.int64)
    for run in runs:
        true, predicted = run.test_levels()
        np.add.at(counts, (true, np.where(predicted < 0, levels, predicted)), 1)
    return counts if counts[:, -1].any() else counts[:, :-1]


def mean_curves(runs: Sequence[StoredRun]) -> Curves | None:
    """Runs stop at different epochs, so each epoch's mean is over those that reached it."""
    rows = [
        {"epoch": epoch} | {name: losses.get(name, math.nan) for name in _LOSSES}
        for run in runs
        for epoch, losses in enumerate(run.record.get("curve") or ())
        # A researcher's own kind may record a curve of another shape.
        if isinstance(losses, dict) and "train_loss" in losses
    ]
    if not rows:
        return None
    means = pd.DataFrame(rows).groupby("epoch").mean()
    return Curves(means["train_loss"].tolist(), means["dev_loss"].dropna().tolist())


def environment_table(runs: Iterable[StoredRun]) -> Table:
    counts = Counter(
        (
            run.record["device"],
            run.record["precision"],
            ", ".join(f"{name} {version}" for name, version in run.record["versions"].items()),
        )
        for run in runs
    )
    rows = [
        [Cell(str(value)) if value else DASH for value in (*environment, count)]
        for environment, count in counts.most_common()
    ]
    caption = "What the runs recorded when they were made."
    return Table("environments", caption, ["Device", "Precision", "Versions", "Runs"], [rows], 3)
