"""A grid that was published in parts, perhaps from several machines, put together."""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import pandas as pd

from fpt.errors import FptError
from fpt.files import digest
from fpt.fingerprint import fingerprint
from fpt.methods.kinds import kind_of
from fpt.settings.corpus import CorpusEntry, PartitionSettings
from fpt.settings.methods import Recipe
from fpt.study.publishing.ledger import Row, current, run_of
from fpt.study.runs.names import FEW_SHOT, Run
from fpt.study.runs.plan import Plan, base_runs, domain_runs, few_shot_runs
from fpt.study.settings.recipes import non_defaults, reading_identity, recipe_identity, recipes
from fpt.study.settings.schema import Domains, Study


class Combined(NamedTuple):
    plan: Plan  # with a grid that spans the rows
    rows: list[Row]


def combine(plan: Plan, rows: list[Row]) -> Combined:
    """The cells that have every draw and seed that the settings ask for, made with those."""
    found = {run_of(row): row for row in _current(plan.study, rows) if row["protocol"] == FEW_SHOT}
    if not found:
        return Combined(plan, [])
    widest = _spanning(plan, list(found)).study
    cells = defaultdict(list)
    for run in few_shot_runs(widest, widest.grid.methods):
        cells[run.corpus, run.method, run.k].append(run)
    whole = [run for cell in cells.values() if set(cell) <= found.keys() for run in cell]
    return Combined(_spanning(plan, whole) if whole else plan, [found[run] for run in whole])


def combine_domains(plan: Plan, rows: list[Row]) -> Combined:
    """The hybrid paper's corpora and pairs that have every run that the settings ask for."""
    study = plan.study
    found = {run_of(row): row for row in _current(study, rows) if row["protocol"] != FEW_SHOT}

    def with_pairs(pairs: list[tuple[str, str | None]]) -> Study:
        domains = replace(
            study.domains,
            corpora=tuple(corpus for corpus, target in pairs if not target),
            pairs=tuple((corpus, target) for corpus, target in pairs if target),
        )
        return replace(study, domains=domains)

    def runs_of(study: Study) -> list[Run]:
        return list(domain_runs(study, study.domains.methods))

    pairs = dict.fromkeys((run.corpus, run.target) for run in found)
    known = [pair for pair in pairs if not pair[1] or pair[1] in study.corpora]
    whole = with_pairs([p for p in known if set(runs_of(with_pairs([p]))) <= found.keys()])
    return Combined(Plan(whole), [found[run] for run in runs_of(whole)])


def doubted(study: Study, scores: pd.DataFrame) -> tuple[pd.DataFrame, str]:
    """Early rows do not say whether a run had learnt, and many had not. So none counts as learnt.

    The sentence that says so, if any row is such, has a space before it.
    """

    def trains(method: str) -> bool:
        return kind_of(study.methods[study.methods[method].base or method].kind).has_weights

    learnt = scores.reindex(columns=["learnt"])["learnt"].astype(object)
    is_early = learnt.isna() & (scores["format"] < 3) & scores["method"].map(trains)
    said = " Runs from before fpt recorded whether a run had learnt are marked as if they had not."
    return scores.assign(learnt=learnt.mask(is_early, False)), said * bool(is_early.any())


def _current(study: Study, rows: list[Row]) -> list[Row]:
    """Those that were made with the study's settings, and the latest texts, features and code."""
    same_settings = [
        row
        for row in rows
        if row.get("settings")
        if (run := run_of(row)).corpus in study.corpora and run.method in study.methods
        if _has_settings(study, run, row["settings"])
    ]
    return current(same_settings)


def _has_settings(study: Study, run: Run, settings: str) -> bool:
    try:
        return settings == settings_hash(study, run)
    except FptError:  # The method has left the grid, and its entry is unfinished.
        return False


def _spanning(plan: Plan, runs: list[Run]) -> Plan:
    study = plan.study
    corpora, methods = {run.corpus for run in runs}, {run.method for run in runs}
    shots = {run.k for run in runs if run.k and not study.methods[run.method].k}
    grid = replace(
        study.grid,
        corpora=tuple(name for name in study.corpora if name in corpora),
        methods=tuple(name for name in study.methods if name in methods),
        k=tuple(sorted(shots)) or study.grid.k,
    )
    return Plan(replace(study, grid=grid, domains=Domains()))


def settings_hash(study: Study, run: Run) -> str:
    """Of the method, its bases, the corpus and its partition. No default, file or code counts."""
    corpus, folds = study.corpora[run.corpus], study.domains.folds
    # Among another number of folds, a fold of the same name has other texts.
    dealing = [folds] if run.fold is not None and folds != Domains.folds else []
    return digest(
        [recipe_identity(recipe) for recipe in _recipes(study, run)],
        reading_identity(corpus),
        _own_files(corpus),
        [corpus.excerpt_length, non_defaults(PartitionSettings, vars(study.partition)), *dealing],
    )[:12]


def code_hash(plan: Plan, run: Run) -> str:
    """Of the code that made the run, and of the metrics that scored it."""
    return digest(plan.method(run).digest, _metrics_code())[:12]


@cache
def _metrics_code() -> str:
    return fingerprint("fpt.corpora.metrics")


def _recipes(study: Study, run: Run) -> list[Recipe]:
    runs = [run, *base_runs(study, run)]
    return [recipe for each in runs for recipe in recipes(study, each.method, run.corpus)]


def _own_files(corpus: CorpusEntry) -> list[object]:
    features, split = corpus.features, corpus.partition
    return [features and features.file.as_posix(), split and split.identity()]
