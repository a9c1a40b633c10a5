import sys

from fpt.errors import reported
from fpt.reports.accuracy_tables import accuracy_table
from fpt.reports.saving import save_table
from fpt.reports.scores import score_table
from fpt.runs.collecting import collect_for
from fpt.runs.plan import Plan
from fpt.settings.snapshot import read_snapshot

settings, target = sys.argv[1:]
with reported():
    plan = Plan(read_snapshot(settings))
    scores = score_table(collect_for(plan, target))
    save_table(accuracy_table(target, plan.study, scores), plan.results.root / "tables")
    print(f"{target}: {len(scores)} runs")
