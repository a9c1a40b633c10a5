import sys

from fpt.errors import reported
from fpt.reports.saving import save_figure
from fpt.reports.similarity_figure import similarity_figure
from fpt.runs.collecting import collect_for
from fpt.runs.plan import Plan
from fpt.settings.snapshot import read_snapshot

settings, target = sys.argv[1:]
with reported():
    plan = Plan(read_snapshot(settings))
    runs = collect_for(plan, target)
    save_figure(lambda: similarity_figure(plan.study, runs), plan.results.root / "figures" / target)
    print(f"{target}: {len(runs)} runs")
