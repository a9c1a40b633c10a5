import sys

from fpt.errors import reported
from fpt.reports.building import tables_of
from fpt.reports.saving import save_table
from fpt.runs.plan import Plan
from fpt.settings.snapshot import read_snapshot

settings, target = sys.argv[1:]
with reported():
    plan = Plan(read_snapshot(settings))
    for table in tables_of(plan, target):
        save_table(table, plan.results.root / "tables")
        print(f"{table.name}: {sum(map(len, table.blocks))} rows")
