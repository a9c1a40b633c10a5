import sys

from fpt.errors import reported
from fpt.reports.figures import draw
from fpt.runs.plan import Plan
from fpt.settings.snapshot import read_snapshot

settings, target = sys.argv[1:]
with reported():
    plan = Plan(read_snapshot(settings))
    draw(plan, target, plan.results.root / "figures")
    print(f"{target}: {len(plan.shown_runs(target))} runs")
