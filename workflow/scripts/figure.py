import sys

from fpt.errors import reported
from fpt.reports.drawing import save_figure
from fpt.reports.features_figure import features_figure
from fpt.reports.learning_figure import learning_figure
from fpt.reports.similarity_figure import similarity_figure
from fpt.runs.collecting import collect_for
from fpt.runs.plan import Plan
from fpt.settings.snapshot import read_snapshot

FIGURES = {
    "figure_features": features_figure,
    "figure_similarity": similarity_figure,
    "figure_learning_curves": learning_figure,
}

settings, target = sys.argv[1:]
with reported():
    plan = Plan(read_snapshot(settings))
    runs = collect_for(plan, target)
    draw = FIGURES[target]
    save_figure(lambda: draw(plan.study, runs), plan.results.root / "figures" / target)
    print(f"{target}: {len(runs)} runs")
