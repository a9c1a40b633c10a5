"""How long the jobs of a dry run will take, going by those that have finished."""

import json
from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

from fpt.study.runs.names import Run
from fpt.study.runs.plan import Plan
from fpt.study.runs.timings import TRAINING_RULE, duration, timings


class PendingJob(NamedTuple):
    rule: str
    benchmark: Path
    training_job: str | None = None


def estimate(plan: Plan, pending: Sequence[PendingJob], remade: Collection[Path]) -> str:
    """`remade` are the files that the jobs will write. Empty if there is nothing to go by."""
    history, of_rule = _History(plan), cache(partial(timings, plan.results))
    usual = cache(lambda rule: fmean(timing.seconds for timing in of_rule(rule).values()))
    runs: dict[Run, None] = {}
    jobs: list[float | None] = []
    for job in pending:
        if job.training_job:
            runs |= dict.fromkeys(plan.runs(job.training_job))
        elif own := of_rule(job.rule).get(job.benchmark):
            jobs.append(own.seconds)
        else:
            jobs.append(usual(job.rule) if of_rule(job.rule) else None)
    missing = [
        history.likely_seconds(run)
        for run in runs
        if not history.is_stored(run) or any(path in remade for path in plan.inputs(run))
    ]
    known = [seconds for seconds in (*missing, *jobs) if seconds is not None]
    if starts := sum(bool(job.training_job) for job in pending):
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
        self._digests: dict[str, set[str | None]] = defaultdict(set)
        self._seconds: dict[str, float] = {}
        self._alike: dict[tuple[object, ...], list[float]] = defaultdict(list)
        for path in plan.results.runs.glob("*/*/[!.]*/run.json"):
            # Skip a damaged run. The job that reads it will report it.
            with suppress(OSError, ValueError, KeyError, TypeError, AssertionError):
                record = json.loads(path.read_bytes())
                name = path.parent.relative_to(plan.results.runs).as_posix().rpartition("-")[0]
                seconds = self._seconds[name] = float(record["seconds"])
                self._digests[name].add(record.get("method_digest"))
                for likeness in _likenesses(Run.named(name)):
                    self._alike[likeness].append(seconds)

    def is_stored(self, run: Run) -> bool:
        return self._plan.method(run).digest in self._digests[run.name]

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
