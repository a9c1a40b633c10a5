"""A few-shot grid that was published in parts, perhaps from several machines, put together."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from fpt.settings.study import Domains
from fpt.study.publishing.ledger import Row, agrees, latest_inputs, run_of
from fpt.study.publishing.settings_hash import settings_hash
from fpt.study.runs.grid import few_shot_runs
from fpt.study.runs.names import FEW_SHOT, Run
from fpt.study.runs.plan import Plan


class Combined(NamedTuple):
    plan: Plan  # with a grid that spans the rows
    rows: list[Row]


def combine(plan: Plan, rows: list[Row]) -> Combined:
    """The cells that have every draw and seed that the settings ask for, made with those.

    Of a corpus's rows, only those with the same texts and features as the last are shown.
    """
    study = plan.study
    current = [
        row
        for row in rows
        if row["protocol"] == FEW_SHOT and row.get("settings")
        if (run := run_of(row)).corpus in study.corpora and run.method in study.methods
        if row["settings"] == settings_hash(study, run)
    ]
    latest = latest_inputs(current)
    found = {run_of(row): row for row in current if agrees(row, latest)}
    if not found:
        return Combined(plan, [])
    widest = _spanning(plan, list(found)).study
    cells = defaultdict(list)
    for run in few_shot_runs(widest, widest.grid.methods):
        cells[run.corpus, run.method, run.k].append(run)
    whole = [run for cell in cells.values() if set(cell) <= found.keys() for run in cell]
    return Combined(_spanning(plan, whole) if whole else plan, [found[run] for run in whole])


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
