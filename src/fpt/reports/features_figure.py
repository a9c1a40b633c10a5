"""The FPT paper's Figure 3: accuracy over k with features, random vectors and pseudo tokens."""

import math
from collections.abc import Mapping

import numpy as np
from matplotlib.figure import Figure

from fpt.reports.captions import averaging, encoders, notes, statuses
from fpt.reports.drawing import COLOURS, footnote, wrap
from fpt.reports.layouts import every_k
from fpt.reports.scores import Accuracy, Key, accuracies, score_table
from fpt.runs.names import Run
from fpt.runs.store import StoredRun
from fpt.settings.study import Study

_MARKERS = "os^Dv"
_MISSING = Accuracy(math.nan, math.nan)
_PANELS_PER_ROW = 3


def features_figure(study: Study, runs: Mapping[Run, StoredRun]) -> Figure:
    """A panel for each corpus, with a line for each method."""
    scores = score_table(runs)
    cells, corpora = accuracies(scores), study.grid.corpora
    methods = sorted(scores["method"].unique(), key=lambda name: study.methods[name].baseline)
    shots = every_k(study, methods)
    columns = min(len(corpora), _PANELS_PER_ROW)
    rows = math.ceil(len(corpora) / columns)
    height = 3.2 * rows + 0.25 * math.ceil(len(methods) / columns)
    figure = Figure((max(3.7 * columns, 5), height), layout="constrained")
    for panel, corpus in enumerate(corpora, start=1):
        axes = figure.add_subplot(rows, columns, panel)
        for turn, method in enumerate(methods):
            points = [cells.get(Key(corpus, method, k), _MISSING) for k in shots]
            # Side by side, so that no bar hides another.
            shift = (turn - (len(methods) - 1) / 2) * 0.25 / len(methods)
            axes.errorbar(
                np.arange(len(shots)) + shift,
                [point.mean for point in points],
                [point.deviation for point in points],
                color=COLOURS[turn % len(COLOURS)],
                marker=_MARKERS[turn % len(_MARKERS)],
                markersize=5,
                elinewidth=1,
                capsize=2,
            )
        axes.set_xticks(range(len(shots)), [str(k) for k in shots])
        axes.set(xlim=(-0.4, len(shots) - 0.6), xlabel="k", ylabel="Accuracy (%)")
        axes.set_title(wrap(study.corpus_title(corpus), 28))
        axes.grid(axis="y", color="0.9")
        axes.spines[["top", "right"]].set_visible(False)
    labels = [wrap(study.method_title(method), 36) for method in methods]
    lines = [container[0] for container in axes.containers]
    figure.legend(lines, labels, loc="outside upper center", ncols=columns, frameon=False)
    why = statuses(scores["status"])
    footnote(
        figure,
        averaging(study, methods, "as bars"),
        why and f"A point is left out if any of its runs ended without scores ({why}).",
        encoders(study, scores),
        *notes(study, corpora),
    )
    return figure
