"""Which runs the settings ask for, under each paper's protocol."""

from collections.abc import Iterator, Sequence

from fpt.study.runs.names import WHOLE, Run
from fpt.study.settings.schema import Study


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
