import sys
from pathlib import Path

from fpt.errors import reported
from fpt.study.reports.figures import draw
from fpt.study.reports.scores import shown_scores
from fpt.study.runs.plan import Plan
from fpt.study.settings.loading import read_snapshot

settings, target, *stored = sys.argv[1:]
with reported():
    plan = Plan(read_snapshot(settings))
    scores = shown_scores(plan, target, Path(*stored)) if stored else None
    draw(plan, target, plan.results.root / "figures", scores)
    print(f"{target}: {len(plan.shown_runs(target))} runs")
