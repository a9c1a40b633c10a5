"""The tables that each target writes."""

import pandas as pd

from fpt.study.reports.accuracy_tables import accuracy_tables
from fpt.study.reports.corpus_tables import corpus_tables
from fpt.study.reports.domain_tables import domain_tables
from fpt.study.reports.leaderboard import leaderboard_tables
from fpt.study.reports.scores import shown_scores
from fpt.study.reports.table import Table
from fpt.study.reports.targets import (
    CORPUS_TABLE,
    DOMAIN_TARGETS,
    LEADERBOARD,
    SUGGESTIONS,
    ZERO_SHOT,
)
from fpt.study.runs.plan import Plan


def tables_of(plan: Plan, target: str, scores: pd.DataFrame | None = None) -> list[Table]:
    """`scores`, if given, hold at least the runs that the target shows."""
    if target == CORPUS_TABLE:
        return corpus_tables(plan)
    if target in (ZERO_SHOT, SUGGESTIONS):
        # These run the grader, which no other table needs to import.
        from fpt.study.reports.suggestions import suggestion_table
        from fpt.study.reports.zero_shot import zero_shot_tables

        return zero_shot_tables(plan) if target == ZERO_SHOT else [suggestion_table(plan)]
    if scores is None:
        scores = shown_scores(plan, target)
    if target == LEADERBOARD:
        return leaderboard_tables(plan, scores)
    if target in DOMAIN_TARGETS:
        return domain_tables(plan, target, scores)
    return accuracy_tables(target, plan.study, plan.shown_in(target), scores)
