"""Many runs summed up for the report: confusions, training curves, and where the time went."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from fpt.study.reports.table import DASH, Cell, Table
from fpt.study.runs.names import Run
from fpt.study.runs.plan import Plan
from fpt.study.runs.store import StoredRun
from fpt.study.runs.timings import TRAINING_RULE, Timing, duration, timings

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


def time_tables(plan: Plan, runs: Mapping[Run, StoredRun]) -> list[Table]:
    return [table for table in (_by_rule(plan), _by_method(plan, runs)) if table.blocks[0]]


def _by_rule(plan: Plan) -> Table:
    jobs = {
        folder.name: _jobs_of(plan, folder.name) for folder in plan.results.benchmarks.glob("*")
    }
    rows = _rows({rule: [job.seconds for job in timed] for rule, timed in jobs.items() if timed})
    for row in rows:
        peak = max(job.megabytes or 0 for job in jobs[row[0].text])
        row.append(Cell(f"{peak:,.0f}") if peak else DASH)
    caption = (
        "Wall time and sampled peak memory of each job when it last ran. "
        "A training job that found its runs stored counts only the time that it took to find them."
    )
    header = ["Rule", "Jobs", "Time", "Share", "Longest", "Peak MB"]
    return Table("time_by_rule", caption, header, [rows], 1)


def _jobs_of(plan: Plan, rule: str) -> list[Timing]:
    timed = timings(plan.results, rule)
    if rule != TRAINING_RULE:
        return list(timed.values())
    # Jobs of another `job_size`, or of methods that have left the grid, may have been timed too.
    scored = plan.jobs(plan.scored_runs())
    current = {*scored, *(base for job in scored for base in plan.base_jobs(job))}
    paths = (plan.results.benchmark(rule, job) for job in current)
    return [timed[path] for path in paths if path in timed]


def _by_method(plan: Plan, runs: Mapping[Run, StoredRun]) -> Table:
    seconds = defaultdict(list)
    for run, stored in runs.items():
        seconds[run.method].append(stored.record["seconds"])
    rows = [[Cell(plan.study.method_title(name.text)), *rest] for name, *rest in _rows(seconds)]
    caption = "Fitting and predicting in the scored runs, whenever they were made."
    return Table(
        "time_by_method", caption, ["Method", "Runs", "Time", "Share", "Longest"], [rows], 1
    )


def _rows(seconds: Mapping[str, list[float]]) -> list[list[Cell]]:
    """The costliest first."""
    total = sum(map(sum, seconds.values())) or 1
    return [
        [
            Cell(name),
            Cell(f"{len(each):,}"),
            Cell(duration(sum(each))),
            Cell(f"{sum(each) / total:.0%}"),
            Cell(duration(max(each))),
        ]
        for name, each in sorted(seconds.items(), key=lambda item: (-sum(item[1]), item[0]))
    ]
