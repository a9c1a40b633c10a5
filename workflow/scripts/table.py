import sys

from fpt.errors import reported
from fpt.reports.accuracy_tables import accuracy_tables
from fpt.reports.corpus_tables import corpus_tables
from fpt.reports.saving import save_table
from fpt.reports.scores import score_table
from fpt.reports.targets import CORPUS_TABLE
from fpt.runs.collecting import collect_for
from fpt.runs.plan import Plan
from fpt.settings.snapshot import read_snapshot

settings, target = sys.argv[1:]
with reported():
    plan = Plan(read_snapshot(settings))
    if target == CORPUS_TABLE:
        tables = corpus_tables(plan)
    else:
        scores = score_table(collect_for(plan, target))
        tables = accuracy_tables(target, plan.study, plan.shown_in(target), scores)
    for table in tables:
        save_table(table, plan.results.root / "tables")
        print(f"{table.name}: {sum(map(len, table.blocks))} rows")
