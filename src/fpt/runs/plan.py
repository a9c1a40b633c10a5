"""The grid as runs and jobs. The Snakefile calls this, so it imports neither torch nor pandas."""

import re
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

from fpt.files import digest
from fpt.fingerprint import fingerprint
from fpt.runs.layout import Results
from fpt.settings.kinds import KINDS
from fpt.settings.loading import NAME
from fpt.settings.method import Recipe
from fpt.settings.recipes import recipes
from fpt.settings.study import Study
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
    """One method on one corpus. `digest` covers its settings and its code."""

    recipes: list[Recipe]
    encoder: str
    uses_features: bool
    digest: str


class Plan:
    def __init__(self, study: Study) -> None:
        self.study = study
        self.results = Results.of(study.preset)
        self._methods: dict[tuple[str, str], MethodPlan] = {}

    def jobs(self, methods: Sequence[str]) -> list[str]:
        """The jobs, of the study's `job_size`, that make every run of these methods."""
        grid = self.study.grid
        if self.study.job_size == "corpus":
            return list(grid.corpora)
        jobs = [f"{corpus}/{method}" for corpus in grid.corpora for method in methods]
        if self.study.job_size == "method":
            return jobs
        return [run.name for job in jobs for run in self.runs(job)]

    def runs(self, job: str) -> list[Run]:
        match = re.fullmatch(JOB, job)
        assert match, job
        corpus, method, k, draw, seed = match.groups()
        if k:
            return [Run(corpus, method, int(k), int(draw), int(seed))]
        grid = self.study.grid
        return [
            Run(corpus, name, k, draw, seed)
            for name in ([method] if method else grid.methods)
            for k in grid.k
            for draw in range(grid.draws)
            for seed in range(grid.seeds)
        ]

    def method(self, run: Run) -> MethodPlan:
        if (run.corpus, run.method) not in self._methods:
            require(run.corpus, self.study.grid.corpora, "The target", "corpus")
            require(run.method, self.study.methods, "The target", "method")
            language = self.study.corpora[run.corpus].language
            alternatives = recipes(self.study, run.method, language)
            kind = KINDS[alternatives[0].kind]
            code = fingerprint(kind.module, "fpt.runs.making")
            self._methods[run.corpus, run.method] = MethodPlan(
                alternatives,
                self.study.encoder_of(run.method, language),
                kind.uses_features,
                digest(code, [*map(asdict, alternatives)]),
            )
        return self._methods[run.corpus, run.method]

    def inputs(self, run: Run) -> list[Path]:
        tables = [self.results.corpus(run.corpus), self.results.split(run.corpus, run.split)]
        if self.method(run).uses_features:
            tables.append(self.results.features(run.corpus))
        return tables

    def digest(self, job: str) -> str:
        """Changes when the job's runs, or their settings or code, do."""
        return digest([(run.name, self.method(run).digest) for run in self.runs(job)])[:16]

    def shown_in(self, target: str) -> list[str]:
        """The grid's methods that a table or figure shows."""
        methods = self.study.methods
        return [name for name in self.study.grid.methods if target in methods[name].shown_in]
