"""The FPT paper's Figure 3: accuracy over k with features, random vectors and pseudo tokens."""

import math

import pandas as pd
from matplotlib.figure import Figure

from fpt.settings.study import Study
from fpt.study.reports.captions import averaging, caption, encoders, left_out, notes
from fpt.study.reports.drawing import TEXT_WIDTH, Captioned, wrap
from fpt.study.reports.layouts import every_k
from fpt.study.reports.over_k import add_legend, ours_first, plot_methods
from fpt.study.reports.scores import Accuracy, Key, accuracies
from fpt.study.reports.supervision import supervision

_MISSING = Accuracy(math.nan, math.nan)
_PANELS_PER_ROW = 3


def features_figure(study: Study, scores: pd.DataFrame) -> Captioned:
    """A panel for each corpus, with a line for each method."""
    cells, corpora = accuracies(scores), study.grid.corpora
    methods = ours_first(study, scores["method"])
    shots = every_k(study, methods)
    columns = min(len(corpora), _PANELS_PER_ROW)
    rows = math.ceil(len(corpora) / columns)
    figure = Figure((TEXT_WIDTH, 2.2 * rows), layout="constrained")
    for panel, corpus in enumerate(corpora, start=1):
        axes = figure.add_subplot(rows, columns, panel)
        points = {
            method: [cells.get(Key(corpus, method, k), _MISSING) for k in shots]
            for method in methods
        }
        plot_methods(axes, study, shots, points)
        axes.set(title=wrap(study.corpus_title(corpus), 24), ylabel="Accuracy (%)")
    add_legend(figure, _PANELS_PER_ROW)
    text = caption(
        averaging(study, methods, "as bars"),
        supervision(study, methods),
        left_out(scores["status"]),
        encoders(study, scores),
        *notes(study, corpora),
    )
    return Captioned(figure, text)
