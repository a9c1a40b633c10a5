"""Reading Snakemake's benchmark files. The Snakefile calls this: no pandas."""

import csv
from pathlib import Path
from typing import NamedTuple

from fpt.study.runs.layout import Results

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
