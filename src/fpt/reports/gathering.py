"""A few-shot grid that was published in parts, perhaps from several machines, put together."""

from collections import defaultdict
from dataclasses import asdict, replace
from typing import NamedTuple

from fpt.files import digest
from fpt.reports.ledger import Row, run_of
from fpt.runs.grid import base_runs, few_shot_runs
from fpt.runs.names import FEW_SHOT, Run
from fpt.runs.plan import Plan
from fpt.runs.preflight import reading_settings
from fpt.settings.recipes import recipes
from fpt.settings.study import Domains, Study


class Gathered(NamedTuple):
    plan: Plan  # with a grid that spans the rows
    rows: list[Row]


def settings_digest(study: Study, run: Run) -> str:
    """Of the method, its bases, the corpus and its partition. No file or code counts."""
    corpus, runs = study.corpora[run.corpus], [run, *base_runs(study, run)]
    return digest(
        [asdict(recipe) for each in runs for recipe in recipes(study, each.method, run.corpus)],
        reading_settings(corpus),
        [own and own.file.as_posix() for own in (corpus.features, corpus.partition)],
        [corpus.excerpt_length, vars(study.partition)],
    )[:12]


def gather(plan: Plan, rows: list[Row]) -> Gathered:
    """The cells that have every draw and seed that the settings ask for, made with those."""
    study = plan.study
    found = {
        run: row
        for row in rows
        if row["protocol"] == FEW_SHOT and row.get("settings")
        if (run := run_of(row)).corpus in study.corpora and run.method in study.methods
        if row["settings"] == settings_digest(study, run)
    }
    if not found:
        return Gathered(plan, [])
    widest = _spanning(plan, list(found)).study
    cells = defaultdict(list)
    for run in few_shot_runs(widest, widest.grid.methods):
        cells[run.corpus, run.method, run.k].append(run)
    whole = [run for cell in cells.values() if set(cell) <= found.keys() for run in cell]
    return Gathered(_spanning(plan, whole) if whole else plan, [found[run] for run in whole])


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
