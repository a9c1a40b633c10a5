"""How long jobs took, by Snakemake's benchmark files, and how long the next ones will take."""

import csv
import json
from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

from fpt.study.runs.layout import Results
from fpt.study.runs.names import Run
from fpt.study.runs.plan import Plan

TRAINING_RULE = "make_runs"


class Timing(NamedTuple):
    seconds: float
    megabytes: float | None  # A very short job ends before its memory is sampled.


def timings(results: Results, rule: str) -> dict[Path, Timing]:
    """Each finished job of a rule, as it was last run. A file that a kill cut short is left out."""
    found = {path: _read(path) for path in (results.benchmarks / rule).rglob("*.tsv")}
    return {path: timing for path, timing in found.items() if timing}


def duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s" if seconds >= 10 else f"{seconds:.1f} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"


def _read(path: Path) -> Timing | None:
    try:
        row = next(csv.DictReader(path.read_text("utf-8").splitlines(), delimiter="\t"))
        memory = row["max_rss"]
        return Timing(float(row["s"]), None if memory in ("NA", "-") else float(memory))
    except (StopIteration, KeyError, TypeError, ValueError, csv.Error):
        return None


def estimate(plan: Plan, pending: Sequence[Path], remade: Collection[Path]) -> str:
    """`pending` are the jobs' benchmark files, and `remade` their outputs.

    Empty if there is nothing to go by.
    """
    history, of_rule = _History(plan), cache(partial(timings, plan.results))
    usual = cache(lambda rule: fmean(timing.seconds for timing in of_rule(rule).values()))
    runs: dict[Run, None] = {}
    jobs: list[float | None] = []
    for benchmark in pending:
        rule, *job = benchmark.relative_to(plan.results.benchmarks).with_suffix("").parts
        if rule == TRAINING_RULE:
            runs |= dict.fromkeys(plan.runs("/".join(job)))
        elif own := of_rule(rule).get(benchmark):
            jobs.append(own.seconds)
        else:
            jobs.append(usual(rule) if of_rule(rule) else None)
    missing = [
        history.likely_seconds(run)
        for run in runs
        if not history.is_stored(run) or any(path in remade for path in plan.inputs(run))
    ]
    known = [seconds for seconds in (*missing, *jobs) if seconds is not None]
    if starts := len(pending) - len(jobs):
        known += [history.start_seconds()] * starts
    if not any(known):
        return ""
    said = f"Time left: roughly {duration(sum(known))}, if the jobs ran one at a time."
    counts = {"run": missing.count(None), "other job": jobs.count(None)}
    if unknown := [f"{n:,} {noun}{'s' * (n > 1)}" for noun, n in counts.items() if n]:
        said += f" That leaves out {' and '.join(unknown)}, with nothing alike finished yet."
    return said


class _History:
    """The stored runs, of the current settings or of earlier ones."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._digests: dict[str, set[object]] = defaultdict(set)
        self._seconds: dict[str, float] = {}
        self._alike: dict[tuple[object, ...], list[float]] = defaultdict(list)
        for path in plan.results.runs.glob("*/*/[!.]*/run.json"):
            # Skip a damaged run. The job that reads it will report it.
            with suppress(OSError, ValueError, KeyError, TypeError, AssertionError):
                record = json.loads(path.read_bytes())
                name = path.parent.relative_to(plan.results.runs).as_posix().rpartition("-")[0]
                seconds = self._seconds[name] = float(record["seconds"])
                self._digests[name].add((record.get("method_digest"), record.get("split_digest")))
                for likeness in _likenesses(Run.named(name)):
                    self._alike[likeness].append(seconds)

    def is_stored(self, run: Run) -> bool:
        planned = self._plan.method(run).digest, self._plan.split_digest(run)
        return planned in self._digests[run.name]

    def likely_seconds(self, run: Run) -> float | None:
        found = (self._alike[likeness] for likeness in _likenesses(run))
        return next((fmean(seconds) for seconds in found if seconds), None)

    def start_seconds(self) -> float:
        """What a training job spends outside its runs, mostly on imports."""
        within: dict[str, float] = defaultdict(float)
        for name, seconds in self._seconds.items():
            corpus, method, _ = name.split("/")
            for job in (corpus, f"{corpus}/{method}", name):
                within[job] += seconds
        results = self._plan.results
        timed = timings(results, TRAINING_RULE)
        spare = [
            timing.seconds - seconds
            for job, seconds in within.items()
            if (timing := timed.get(results.benchmark(TRAINING_RULE, job)))
        ]
        return median([seconds for seconds in spare if seconds > 0] or [0.0])


def _likenesses(run: Run) -> list[tuple[object, ...]]:
    """Which runs take about as long as this one, the closest first."""
    same_method = run.corpus, run.method, run.protocol
    return [(*same_method, run.k, run.size), same_method, (run.method, run.protocol, run.k)]
