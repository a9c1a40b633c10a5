"""The grid as runs and jobs. The Snakefile calls this, so it imports neither torch nor pandas."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple, get_args

from fpt.errors import FptError
from fpt.files import digest, file_digest
from fpt.fingerprint import SETTINGS, reached_code
from fpt.methods.catalogue import DomainTarget, Target, encoder_name
from fpt.methods.kinds import Kind, kind_of
from fpt.settings.methods import EncoderSettings, Recipe
from fpt.settings.pretraining import KIND as PRETRAINED
from fpt.settings.pretraining import encoder_signal
from fpt.settings.validation import require
from fpt.study.runs.grid import base_runs, domain_runs, few_shot_runs
from fpt.study.runs.layout import Results, excerpts_of
from fpt.study.runs.names import CROSS_DOMAIN, FEW_SHOT, WHOLE, Run
from fpt.study.settings.recipes import recipe_identity, recipes
from fpt.study.settings.schema import Study


class MethodPlan(NamedTuple):
    """One method on one corpus. `digest` covers its settings and code, and those of its base."""

    recipes: list[Recipe]
    kind: Kind
    digest: str


class Plan:
    def __init__(self, study: Study) -> None:
        self.study = study
        self.results = Results.of(study.preset)
        self._methods: dict[tuple[str, str], MethodPlan] = {}

    def scored_runs(self) -> list[Run]:
        """The runs of `all`, less those that only serve as another's base."""
        study = self.study
        return [
            *few_shot_runs(study, study.grid.methods),
            *domain_runs(study, study.domains.methods),
        ]

    def shown_in(self, target: str) -> list[str]:
        """The methods that a table or figure shows: those on request, then the grid's."""
        grid = self.study.grid
        names = [*(name for name in grid.on_request if name not in grid.methods), *grid.methods]
        if target in get_args(DomainTarget):
            names = list(self.study.domains.methods)
        return [name for name in names if target in self.study.methods[name].shown_in]

    def shown_runs(self, target: str) -> list[Run]:
        if target not in get_args(DomainTarget):
            return list(few_shot_runs(self.study, self.shown_in(target)))
        runs = domain_runs(self.study, self.shown_in(target))
        if target == "table_training_size":
            return [run for run in runs if run.target]
        return [run for run in runs if run.size == WHOLE]

    def default_targets(self) -> list[str]:
        """The tables and figures that show some of the runs of `all`, and no others."""
        scored = set(self.scored_runs())
        return [t for t in get_args(Target) if set() < set(self.shown_runs(t)) <= scored]

    def jobs(self, runs: Iterable[Run]) -> list[str]:
        """The jobs, of the study's `job_size`, that make these runs."""
        return list(dict.fromkeys(self.job_of(run) for run in runs))

    def job_of(self, run: Run, size: str | None = None) -> str:
        size = size or self.study.job_size
        if size == "corpus" and run in self._members.get(run.corpus, ()):
            return run.corpus
        job = f"{run.corpus}/{run.method}"
        return job if size != "run" and run in self._members.get(job, ()) else run.name

    def runs(self, job: str) -> list[Run]:
        """A job's runs. Each stands after its bases, if those are in the same job."""
        corpus, _, rest = job.partition("/")
        method, _, split = rest.partition("/")
        require(corpus, self.study.corpus_names(), "The target", "corpus")
        if method:
            require(method, self.study.methods, "The target", "method")
        if split:
            run = Run.named(job)
            require(run.target or corpus, self.study.corpus_names(), "The target", "corpus")
            if run.protocol == FEW_SHOT and self.study.methods[method].out_of_fold:
                raise FptError(f"{method} takes labels out of fold, which a k-shot split lacks.")
            return [run]
        if job in self._members:
            return list(self._members[job])
        runs = few_shot_runs(self.study, [method] if method else [])
        return [run for run in runs if run.corpus == corpus]

    def base_jobs(self, job: str) -> list[str]:
        """The other jobs whose runs this one reads."""
        runs = dict.fromkeys(self.runs(job))
        size = "run" if job.count("/") == 2 else "method"
        bases = (base for run in runs for base in self.bases(run) if base not in runs)
        return list(dict.fromkeys(self.job_of(base, size) for base in bases))

    def bases(self, run: Run) -> list[Run]:
        return base_runs(self.study, run)

    def method(self, run: Run) -> MethodPlan:
        if (run.corpus, run.method) not in self._methods:
            alternatives = recipes(self.study, run.method, run.corpus)
            kind = kind_of(alternatives[0].kind)
            # Settings count by their values and downloads by their bytes, not by their code.
            code = reached_code(
                kind.location if kind.settings else kind.source_file(),
                "fpt.study.runs.single_run",
                "fpt.methods.selection",
                leaving_out=[*SETTINGS, "fpt.downloads"],
                languages=[self.study.corpora[run.corpus].language],
            )
            identity = digest(
                [code.digest, kind.location, kind.predicts, kind.fits_on],
                [recipe_identity(recipe, code.names) for recipe in alternatives],
                _folder_digest(alternatives[0].encoder),
                [self.method(base).digest for base in self.bases(run)],
            )
            self._methods[run.corpus, run.method] = MethodPlan(alternatives, kind, identity)
        return self._methods[run.corpus, run.method]

    def corpora(self, run: Run) -> list[str]:
        """Those whose texts stand in the run's split."""
        if run.protocol == CROSS_DOMAIN and run.target and run.inner is None:
            return [run.corpus, run.target]
        if run.protocol == FEW_SHOT and self.study.corpora[run.corpus].excerpt_length:
            return [run.corpus, excerpts_of(run.corpus)]
        return [run.corpus]

    def inputs(self, run: Run) -> list[Path]:
        """The tables that a run reads."""
        corpora, features = self.corpora(run), self.method(run).recipes[0].features
        return [
            self.results.split(run.corpus, run.split),
            *map(self.results.corpus, corpora),
            *(self.results.features(name, features) for name in corpora if features),
            *(
                self.results.signal(name, signal)
                for signal in self.signals(run)
                for name in corpora
            ),
        ]

    def signals(self, run: Run) -> list[str]:
        """The tables whose columns a run reads after its features."""
        recipe, language = self.method(run).recipes[0], self.study.corpora[run.corpus].language
        return [encoder_signal(recipe, language).name] if recipe.kind == PRETRAINED else []

    def encoder(self, run: Run) -> str | None:
        return encoder_name(self.study, run.method, self.study.corpora[run.corpus].language)

    def uses_gpu(self, job: str) -> bool:
        return any(self.method(run).kind.uses_gpu for run in self.runs(job))

    def digest(self, job: str) -> str:
        """Changes when the job's runs, or their settings or code, do."""
        return digest([(run.name, self.method(run).digest) for run in self.runs(job)])[:16]

    @cached_property
    def _members(self) -> dict[str, dict[Run, None]]:
        """The runs of each corpus's job and of each method's, as ordered sets."""
        members: dict[str, dict[Run, None]] = {}
        requested = list(few_shot_runs(self.study, self.study.grid.on_request))
        scored = self._with_bases(self.scored_runs())
        for run in scored:
            # The rest of a corpus's runs should not wait for an encoder's pre-training.
            if self.study.methods[run.method].kind != PRETRAINED:
                members.setdefault(run.corpus, {})[run] = None
        for run in [*scored, *self._with_bases(requested)]:
            members.setdefault(f"{run.corpus}/{run.method}", {})[run] = None
        return members

    def _with_bases(self, runs: Sequence[Run]) -> list[Run]:
        return [each for run in runs for each in (*self.bases(run), run)]


@cache
def _folder_digest(encoder: EncoderSettings | None) -> list[str]:
    """An encoder in a folder has no revision to stand for its files."""
    files = sorted(Path(encoder.name).glob("*")) if encoder else []
    return [file_digest(path) for path in files if path.is_file()]
