"""Runs gathered by corpus and method, for what is shown at one k only."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from fpt.reports.scores import Key
from fpt.runs.names import Run
from fpt.runs.store import StoredRun


class Panel(NamedTuple):
    k: int
    runs: list[StoredRun]

    @property
    def scored(self) -> list[StoredRun]:
        return [run for run in self.runs if run.has_scores]


def at_largest_k(runs: Mapping[Run, StoredRun]) -> dict[tuple[str, str], Panel]:
    """The runs of each corpus and method at that method's largest k."""
    cells = defaultdict(list)
    for run, stored in runs.items():
        cells[Key(run.corpus, run.method, run.k)].append(stored)
    panels: dict[tuple[str, str], Panel] = {}
    for (corpus, method, k), found in cells.items():
        if (corpus, method) not in panels or k > panels[corpus, method].k:
            panels[corpus, method] = Panel(k, found)
    return panels
