"""Learning curves: balanced accuracy and QWK over k, with 95% intervals."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from fpt.settings.study import Study
from fpt.study.reports.captions import caption, counts_by_method, encoders, left_out, notes
from fpt.study.reports.drawing import TEXT_WIDTH, Captioned, wrap
from fpt.study.reports.draws import DRAWS_AS_UNITS, DrawMeans, too_few_draws
from fpt.study.reports.layouts import every_k
from fpt.study.reports.over_k import add_legend, ours_first, plot_methods
from fpt.study.reports.scores import capped_cells
from fpt.study.reports.supervision import supervision

# Each metric's label, and its highest and lowest values as shown.
_AXES = {"balanced_accuracy": ("Balanced accuracy (%)", 100, 0), "qwk": ("QWK", 1, -1)}


def learning_figure(study: Study, scores: pd.DataFrame) -> Captioned:
    """A row for each corpus, with a panel for each metric."""
    corpora, methods = list(scores["corpus"].unique()), ours_first(study, scores["method"])
    shots = every_k(study, methods)
    figure = Figure((TEXT_WIDTH, 1.85 * len(corpora) + 0.2), layout="constrained")
    grid = figure.subplots(len(corpora), len(_AXES), squeeze=False)
    for (metric, (label, top, bottom)), column in zip(_AXES.items(), grid.T, strict=True):
        means = DrawMeans(scores, metric)
        for corpus, axes in zip(corpora, column, strict=True):
            points = {
                method: top * np.array([means.estimate(corpus, method, [k]) for k in shots])
                for method in methods
            }
            plot_methods(axes, study, shots, points)
            axes.set(title=wrap(study.corpus_title(corpus), 40), ylabel=label)
            # An interval may reach past what a score can be.
            low, high = axes.get_ylim()
            axes.set_ylim(max(low, bottom - 0.03 * top), min(high, 1.03 * top))
    add_legend(figure, 3)
    draws = counts_by_method(study, {name: str(study.draws_of(name)) for name in methods}, "")
    text = caption(
        f"{study.partition.score_on.title()} scores with k texts a level: the mean and, as bars, "
        "its 95% interval.",
        DRAWS_AS_UNITS,
        f"Draws: {draws}.",
        too_few_draws(study, methods),
        _capped(study, scores),
        supervision(study, methods),
        left_out(scores["status"]),
        encoders(study, scores),
        *notes(study, corpora),
    )
    return Captioned(figure, text)


def _capped(study: Study, scores: pd.DataFrame) -> str:
    points = "; ".join(
        f"{study.method_title(method)} on {study.corpus_title(corpus)} at k = {k}"
        for corpus, method, k in capped_cells(scores)
    )
    return points and f"Training was capped before one full pass for {points}."
