"""The grid as runs and jobs. The Snakefile calls this, so it imports neither torch nor pandas."""

import re
from collections.abc import Sequence
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import NamedTuple, get_args

from fpt.files import digest, file_digest
from fpt.fingerprint import fingerprint
from fpt.runs.layout import Results
from fpt.settings.kinds import kind_of
from fpt.settings.loading import NAME
from fpt.settings.method import EncoderSettings, Recipe
from fpt.settings.recipes import encoder_name, recipes
from fpt.settings.study import Study, Target
from fpt.settings.validation import require

# A job is a corpus, one method on it, or one run of that method.
JOB = rf"({NAME})(?:/({NAME})(?:/k(\d+)-draw(\d+)-seed(\d+))?)?"


class Run(NamedTuple):
    corpus: str
    method: str
    k: int
    draw: int
    seed: int

    @property
    def split(self) -> str:
        return f"k{self.k}-draw{self.draw}"

    @property
    def name(self) -> str:
        return f"{self.corpus}/{self.method}/{self.split}-seed{self.seed}"


class MethodPlan(NamedTuple):
    """One method on one corpus. `digest` covers its settings and code, and those of its base."""

    recipes: list[Recipe]
    uses_features: bool
    digest: str


class Plan:
    def __init__(self, study: Study) -> None:
        self.study = study
        self.results = Results.of(study.preset)
        self._methods: dict[tuple[str, str], MethodPlan] = {}

    def jobs(self, methods: Sequence[str]) -> list[str]:
        """The jobs, of the study's `job_size`, that make every run of these methods."""
        grid, size = self.study.grid, self.study.job_size
        jobs = dict.fromkeys(
            corpus if size == "corpus" and method in grid.methods else f"{corpus}/{method}"
            for corpus in grid.corpora
            for method in methods
        )
        return [run.name for job in jobs for run in self.runs(job)] if size == "run" else list(jobs)

    def runs(self, job: str) -> list[Run]:
        match = re.fullmatch(JOB, job)
        assert match, job
        corpus, method, k, draw, seed = match.groups()
        grid = self.study.grid
        require(corpus, grid.corpora, "The target", "corpus")
        if method:
            require(method, self.study.methods, "The target", "method")
        if k:
            return [Run(corpus, method, int(k), int(draw), int(seed))]
        return [
            Run(corpus, name, k, draw, seed)
            for name in ([method] if method else grid.methods)
            for k in self.study.k_of(name)
            for draw in range(grid.draws)
            for seed in range(grid.seeds)
        ]

    def base(self, run: Run) -> Run | None:
        """The run on the same split whose probabilities this one is given."""
        base = self.study.methods[run.method].base
        return run._replace(method=base) if base else None

    def method(self, run: Run) -> MethodPlan:
        if (run.corpus, run.method) not in self._methods:
            alternatives = recipes(self.study, run.method, run.corpus)
            kind, base = kind_of(alternatives[0].kind), self.base(run)
            # Settings count by their values, so that a new kind or setting retrains nothing else.
            code = fingerprint(kind.source_file(), "fpt.runs.making", leaving_out="fpt.settings")
            identity = digest(
                [code, kind.location, kind.predicts],
                [asdict(recipe) for recipe in alternatives],
                _folder_digest(alternatives[0].encoder),
                base and self.method(base).digest,
            )
            self._methods[run.corpus, run.method] = MethodPlan(
                alternatives, kind.uses_features, identity
            )
        return self._methods[run.corpus, run.method]

    def inputs(self, run: Run) -> list[Path]:
        """The tables that a run reads. A kind with a base reads all that the base does."""
        tables = [self.results.corpus(run.corpus), self.results.split(run.corpus, run.split)]
        if self.method(run).uses_features:
            tables.append(self.results.features(run.corpus))
        return tables

    def encoders(self, run: Run) -> set[str]:
        own, base = encoder_name(self.study, run.method, run.corpus), self.base(run)
        return ({own} if own else set()) | (self.encoders(base) if base else set())

    def digest(self, job: str) -> str:
        """Changes when the job's runs, or their settings or code, do."""
        return digest([(run.name, self.method(run).digest) for run in self.runs(job)])[:16]

    def shown_in(self, target: str) -> list[str]:
        """The methods that a table or figure shows: those on request, then the grid's."""
        grid = self.study.grid
        names = [*(name for name in grid.on_request if name not in grid.methods), *grid.methods]
        return [name for name in names if target in self.study.methods[name].shown_in]

    def default_targets(self) -> list[str]:
        """The tables and figures that show some of the grid's methods, and no others."""
        grid = set(self.study.grid.methods)
        return [t for t in get_args(Target) if set() < set(self.shown_in(t)) <= grid]


@cache
def _folder_digest(encoder: EncoderSettings | None) -> list[str]:
    """An encoder in a folder has no revision to stand for its files."""
    files = sorted(Path(encoder.name).glob("*")) if encoder else []
    return [file_digest(path) for path in files if path.is_file()]
