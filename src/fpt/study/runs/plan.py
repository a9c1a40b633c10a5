"""The grid as runs and jobs. The Snakefile calls this, so it imports neither torch nor pandas."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple, get_args

from fpt.errors import FptError
from fpt.files import digest, file_digest
from fpt.fingerprint import SETTINGS, OwnCode, fingerprint, reached_code
from fpt.methods.catalogue import DomainTarget, Target, encoder_name
from fpt.methods.kinds import Kind, kind_of, source_file
from fpt.settings.methods import EncoderSettings, Recipe
from fpt.settings.pretraining import KIND as PRETRAINED
from fpt.settings.pretraining import encoder_signal
from fpt.settings.validation import require
from fpt.study.runs import stored
from fpt.study.runs.layout import Results, excerpts_of
from fpt.study.runs.names import BATCH, CROSS_DOMAIN, FEW_SHOT, WHOLE, Run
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

    def listed_runs(self) -> list[Run]:
        """The runs of `all` and those on request, each after its bases."""
        requested = few_shot_runs(self.study, self.study.grid.on_request)
        return self._with_bases([*self.scored_runs(), *requested])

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
        if size != "run" and run in self._members.get(job, ()):
            return job
        return self._batches.get(run, run.name)

    def runs(self, job: str) -> list[Run]:
        """A job's runs. Each stands after its bases, if those are in the same job."""
        corpus, _, rest = job.partition("/")
        method, _, split = rest.partition("/")
        require(corpus, self.study.corpus_names(), "The target", "corpus")
        if method:
            require(method, self.study.methods, "The target", "method")
        if job in self._members:
            return list(self._members[job])
        if split.startswith(BATCH):
            raise FptError("The grid has no job {job}. Ask for a run or a method.", job=job)
        if split:
            run = Run.named(job)
            require(run.target or corpus, self.study.corpus_names(), "The target", "corpus")
            if run.protocol == FEW_SHOT and self.study.methods[method].out_of_fold:
                raise FptError(
                    "{method} takes labels out of fold, which a k-shot split lacks.", method=method
                )
            return [run]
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
                kind.location
                if kind.settings
                else OwnCode(kind.location, source_file(kind.location)),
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
        """The tables that a run reads, beside those that its split is drawn from."""
        corpora, features = self.corpora(run), self.method(run).recipes[0].features
        return [
            *map(self.results.corpus, corpora),
            *(self.results.features(name, features) for name in corpora if features),
            *(
                self.results.signal(name, signal)
                for signal in self.signals(run)
                for name in corpora
            ),
        ]

    def split_inputs(self, run: Run) -> list[Path]:
        shared = [self.results.shared_texts(run.corpus, run.target)] if run.target else []
        return [*map(self.results.corpus, self.corpora(run)), *shared]

    def split_digest(self, run: Run) -> str:
        """Changes with the settings or code that draw the run's split."""
        return self._split_digests[run.corpus, run.protocol == FEW_SHOT]

    def splits(self, corpus: str) -> dict[str, Run]:
        """The corpus's splits in `all` by name, each with one of the runs on it."""
        runs = self._with_bases([run for run in self.scored_runs() if run.corpus == corpus])
        return {run.split: run for run in runs}

    def signals(self, run: Run) -> list[str]:
        """The tables whose columns a run reads after its features."""
        recipe, language = self.method(run).recipes[0], self.study.corpora[run.corpus].language
        if recipe.kind == stored.KIND:
            return [stored.SIGNAL + run.method]
        return [encoder_signal(recipe, language).name] if recipe.kind == PRETRAINED else []

    def encoder(self, run: Run) -> str | None:
        return encoder_name(self.study, run.method, self.study.corpora[run.corpus].language)

    def uses_gpu(self, job: str) -> bool:
        return any(self.method(run).kind.uses_gpu for run in self.runs(job))

    def digest(self, job: str) -> str:
        """Changes when the job's runs, or their settings or code, do."""
        runs = self.runs(job)
        about = [(run.name, self.method(run).digest, self.split_digest(run)) for run in runs]
        return digest(about + ["weights"] * any(map(self.keeps_weights, runs)))[:16]

    def keeps_weights(self, run: Run) -> bool:
        return self.study.keep_weights and self.method(run).kind.has_weights

    @cached_property
    def _split_digests(self) -> dict[tuple[str, bool], str]:
        study, digests = self.study, {}
        shots, domains = (
            fingerprint(f"fpt.study.runs.splits:{name}", leaving_out=SETTINGS)
            for name in ("few_shot_split", "domain_split")
        )
        folds = study.domains.folds, study.domains.inner_folds
        for name, corpus in study.corpora.items():
            digests[name, True] = digest(shots, vars(study.partition))[:16]
            dealing = study.partition.seed, study.partition.dev, corpus.fold_pattern
            digests[name, False] = digest(domains, folds, dealing)[:16]
        return digests

    @cached_property
    def _members(self) -> dict[str, dict[Run, None]]:
        """The runs of each corpus's job, each method's and each batch, as ordered sets."""
        members: dict[str, dict[Run, None]] = {}
        for run in self._with_bases(self.scored_runs()):
            # The rest of a corpus's runs should not wait for an encoder's pre-training.
            if self.study.methods[run.method].kind != PRETRAINED:
                members.setdefault(run.corpus, {})[run] = None
        for run in self.listed_runs():
            members.setdefault(f"{run.corpus}/{run.method}", {})[run] = None
        for run, batch in self._batches.items():
            members.setdefault(batch, {})[run] = None
        return members

    @cached_property
    def _batches(self) -> dict[Run, str]:
        """A job has a GPU to itself, so runs that are to share one must share a job."""
        size, counts, batches = self.study.jobs_per_gpu, Counter[str](), {}
        for run in dict.fromkeys(self.listed_runs() if size > 1 else []):
            if kind_of(self.study.methods[run.method].kind).uses_gpu:
                job = f"{run.corpus}/{run.method}"
                batches[run] = f"{job}/{BATCH}{counts[job] // size}"
                counts[job] += 1
        return batches

    def _with_bases(self, runs: Sequence[Run]) -> list[Run]:
        return [each for run in runs for each in (*self.bases(run), run)]


@cache
def _folder_digest(encoder: EncoderSettings | None) -> list[str]:
    """An encoder in a folder has no revision to stand for its files."""
    files = sorted(Path(encoder.name).glob("*")) if encoder else []
    return [file_digest(path) for path in files if path.is_file()]


def few_shot_runs(study: Study, methods: Sequence[str]) -> Iterator[Run]:
    for corpus in study.grid.corpora:
        for method in methods:
            if study.runs_on(method, corpus):
                for k in study.k_of(method):
                    for draw in range(study.draws_of(method, k)):
                        for seed in range(study.methods[method].seeds or study.grid.seeds):
                            yield Run(corpus, method, k, draw, seed)


def domain_runs(study: Study, methods: Sequence[str]) -> Iterator[Run]:
    domains = study.domains
    for corpus, target in [*((name, None) for name in domains.corpora), *domains.pairs]:
        count = 1 if study.has_one_fold(corpus) else domains.folds
        folds = [*range(count), *([None] if target else [])]
        for method in methods:
            entry = study.methods[method]
            shrinks = target and "table_training_size" in entry.shown_in
            if study.runs_on(method, corpus):
                for size in sorted({WHOLE, *(domains.sizes if shrinks else ())}):
                    for fold in folds:
                        for seed in range(entry.seeds or domains.seeds):
                            yield Run(
                                corpus, method, seed=seed, fold=fold, target=target, size=size
                            )


def base_runs(study: Study, run: Run) -> list[Run]:
    """Those whose probabilities `run` is given: on its own split, then on any inner ones."""
    entry = study.methods[run.method]
    if entry.base is None:
        return []
    base = run._replace(method=entry.base)
    parts = range(study.domains.inner_folds if entry.out_of_fold else 0)
    return [base, *(base._replace(inner=part) for part in parts)]
