"""Runs gathered by corpus and method, for what is shown at one k or training size only."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from fpt.settings.study import Study
from fpt.study.runs.names import FEW_SHOT, WHOLE, Run
from fpt.study.runs.store import StoredRun


class Panel(NamedTuple):
    k: int | None
    runs: list[StoredRun]

    @property
    def scored(self) -> list[StoredRun]:
        return [run for run in self.runs if run.has_scores]


class Trial(NamedTuple):
    """What a model is trained and tested on."""

    protocol: str
    corpus: str
    target: str | None


def panels(runs: Mapping[Run, StoredRun]) -> dict[Trial, dict[str, Panel]]:
    """Each method's runs at its largest k, or else with all the training texts."""
    found: dict[Trial, dict[str, Panel]] = defaultdict(dict)
    for run, stored in runs.items():
        if run.size == WHOLE:
            by_method = found[Trial(run.protocol, run.corpus, run.target)]
            if run.method not in by_method or (run.k or 0) > (by_method[run.method].k or 0):
                by_method[run.method] = Panel(run.k, [])
            if run.k == by_method[run.method].k:
                by_method[run.method].runs.append(stored)
    return found


def trial_title(study: Study, trial: Trial) -> str:
    title = pair_title(study, trial.corpus, trial.target)
    return title if trial.protocol == FEW_SHOT else f"{title}, {trial.protocol.replace('_', '-')}"


def pair_title(study: Study, corpus: str, target: str | None) -> str:
    return " to ".join(study.corpus_title(name) for name in (corpus, target) if name)
