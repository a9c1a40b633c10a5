"""The figure that each target draws."""

from pathlib import Path

import pandas as pd

from fpt.study.reports.figures.curves import features_figure, learning_figure
from fpt.study.reports.figures.drawing import save_figure
from fpt.study.reports.figures.similarity import similarity_figure
from fpt.study.reports.scores import shown_scores
from fpt.study.runs.plan import Plan
from fpt.study.runs.store import collect_for

# The others read more of a run than its scores.
OF_SCORES = {"figure_features": features_figure, "figure_learning_curves": learning_figure}


def draw(
    plan: Plan, target: str, folder: Path, scores: pd.DataFrame | None = None, remark: str = ""
) -> None:
    """`scores`, if given, are those of the runs that it shows. `remark` ends their caption."""
    if target in OF_SCORES:
        shown = shown_scores(plan, target) if scores is None else scores
        save_figure(lambda: OF_SCORES[target](plan.study, shown), folder / target, remark)
    else:
        runs = collect_for(plan, target)
        save_figure(lambda: similarity_figure(plan.study, runs), folder / target)
