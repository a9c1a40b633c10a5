"""The tables that each target writes."""

import pandas as pd

from fpt.reports.accuracy_tables import accuracy_tables
from fpt.reports.corpus_tables import corpus_tables
from fpt.reports.domain_tables import domain_tables
from fpt.reports.leaderboard import leaderboard_tables
from fpt.reports.scores import score_table
from fpt.reports.table import Table
from fpt.reports.targets import CORPUS_TABLE, DOMAIN_TARGETS, LEADERBOARD
from fpt.runs.collecting import collect_for
from fpt.runs.plan import Plan


def tables_of(plan: Plan, target: str, scores: pd.DataFrame | None = None) -> list[Table]:
    """`scores`, if given, hold at least the runs that the target shows."""
    if target == CORPUS_TABLE:
        return corpus_tables(plan)
    if scores is None:
        scores = score_table(collect_for(plan, target))
    if target == LEADERBOARD:
        return leaderboard_tables(plan, scores)
    if target in DOMAIN_TARGETS:
        return domain_tables(plan, target, scores)
    return accuracy_tables(target, plan.study, plan.shown_in(target), scores)
