import sys
from pathlib import Path

from fpt.errors import reported
from fpt.study.reports.scores import shown_scores
from fpt.study.reports.tables import save_table, tables_of
from fpt.study.runs.plan import Plan
from fpt.study.settings.loading import read_snapshot

settings, target, *stored = sys.argv[1:]
with reported():
    plan = Plan(read_snapshot(settings))
    scores = shown_scores(plan, target, Path(*stored)) if stored else None
    for table in tables_of(plan, target, scores):
        save_table(table, plan.results.root / "tables")
        print(f"{table.name}: {sum(map(len, table.blocks))} rows")
