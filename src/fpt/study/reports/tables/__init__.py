"""The tables that each target writes."""

from pathlib import Path

import pandas as pd

from fpt.files import write_text
from fpt.study.reports.scores import shown_scores
from fpt.study.reports.table import Table
from fpt.study.reports.tables.accuracy import accuracy_tables
from fpt.study.reports.tables.corpora import corpus_tables
from fpt.study.reports.tables.domains import domain_tables
from fpt.study.reports.tables.leaderboard import leaderboard_tables
from fpt.study.reports.targets import (
    CORPUS_TABLE,
    DOMAIN_TARGETS,
    LEADERBOARD,
    SUGGESTIONS,
    ZERO_SHOT,
)
from fpt.study.reports.typesetting.latex import to_latex
from fpt.study.reports.typesetting.markdown import to_markdown
from fpt.study.runs.plan import Plan


def tables_of(plan: Plan, target: str, scores: pd.DataFrame | None = None) -> list[Table]:
    """`scores`, if given, hold at least the runs that the target shows."""
    if target == CORPUS_TABLE:
        return corpus_tables(plan)
    if target in (ZERO_SHOT, SUGGESTIONS):
        # These run the grader, which no other table needs to import.
        from fpt.study.reports.tables.suggestions import suggestion_table
        from fpt.study.reports.tables.zero_shot import zero_shot_tables

        return zero_shot_tables(plan) if target == ZERO_SHOT else [suggestion_table(plan)]
    if scores is None:
        scores = shown_scores(plan, target)
    if target == LEADERBOARD:
        return leaderboard_tables(plan, scores)
    if target in DOMAIN_TARGETS:
        return domain_tables(plan, target, scores)
    return accuracy_tables(target, plan.study, plan.shown_in(target), scores)


def save_table(table: Table, folder: Path) -> None:
    write_text(folder / f"{table.name}.tex", to_latex(table))
    write_text(folder / f"{table.name}.md", to_markdown(table))
