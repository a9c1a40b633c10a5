"""Figures with k across, and a line for each method."""

import math
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from fpt.study.reports.captions import (
    averaging,
    caption,
    counts_by_method,
    encoders,
    left_out,
    listed,
    notes,
    supervision,
)
from fpt.study.reports.figures.drawing import TEXT_WIDTH, Captioned, colour, wrap
from fpt.study.reports.layouts import every_k
from fpt.study.reports.scores import Accuracy, Key, accuracies, capped_cells, unlearnt
from fpt.study.reports.statistics import DrawMeans, how_intervals_are_made, too_few_draws
from fpt.study.settings.schema import Study

_LINE_FIGURES = {"figure_features", "figure_learning_curves"}
_MARKERS = "os^DvPX<>p*hd"


def plot_methods(
    axes: Axes,
    study: Study,
    shots: Sequence[int],
    points: Mapping[str, ArrayLike],
) -> None:
    """A point is a height and the length of its bar, at each k. Baselines are dashed and hollow."""
    # By every method that a figure could show, so that a method has one colour in all of them.
    drawn = (name for name, entry in study.methods.items() if _LINE_FIGURES & set(entry.shown_in))
    styles = ours_first(study, drawn)
    spread = min(0.08 * len(points), 0.5)
    for turn, (method, of_method) in enumerate(points.items()):
        # Side by side, so that no bar hides another.
        shift = (turn - (len(points) - 1) / 2) * spread / len(points)
        is_baseline = study.methods[method].baseline
        heights, bars = np.transpose(of_method)
        axes.errorbar(
            np.arange(len(shots)) + shift,
            heights,
            bars,
            label=wrap(study.method_title(method), 24),
            color=colour(styles.index(method)),
            marker=_MARKERS[styles.index(method) % len(_MARKERS)],
            markerfacecolor="white" if is_baseline else None,
            markersize=4,
            linestyle="--" if is_baseline else "-",
            linewidth=0.8 if is_baseline else 1.2,
            elinewidth=0.7,
            capsize=1.5,
        )
    axes.set_xticks(range(len(shots)), [str(k) for k in shots])
    axes.set(xlim=(-0.4, len(shots) - 0.6), xlabel="k")
    axes.grid(axis="y", color="0.9")
    axes.spines[["top", "right"]].set_visible(False)


def add_legend(figure: Figure, columns: int) -> None:
    """Every panel has the same methods. The figure grows by the legend's height."""
    bars = figure.axes[0].containers
    lines, labels = [bar[0] for bar in bars], [str(bar.get_label()) for bar in bars]
    figure.legend(
        lines, labels, loc="outside upper center", ncols=columns, frameon=False, handlelength=3
    )
    row_height = 0.05 + 0.13 * max(len(label.splitlines()) for label in labels)
    figure.set_figheight(figure.get_figheight() + row_height * math.ceil(len(labels) / columns))


def ours_first(study: Study, methods: Iterable[str]) -> list[str]:
    return sorted(dict.fromkeys(methods), key=lambda name: study.methods[name].baseline)


# The FPT paper's Figure 3: accuracy over k with features, random vectors and pseudo tokens.

_MISSING = Accuracy(math.nan, math.nan)
_PANELS_PER_ROW = 3


def features_figure(study: Study, scores: pd.DataFrame) -> Captioned:
    """A panel for each corpus, with a line for each method."""
    cells, corpora = accuracies(scores), list(scores["corpus"].unique())
    methods = ours_first(study, scores["method"])
    shots = every_k(study, methods)
    rows = math.ceil(len(corpora) / _PANELS_PER_ROW)
    columns = math.ceil(len(corpora) / rows)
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
        _unlearnt(study, scores),
        supervision(study, methods),
        left_out(scores["status"]),
        encoders(study, scores),
        *notes(study, corpora),
    )
    return Captioned(figure, text)


# Learning curves: balanced accuracy and QWK over k, with 95% intervals.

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
        how_intervals_are_made(scores),
        f"Draws: {draws}.",
        too_few_draws(study, methods),
        _capped(study, scores),
        _unlearnt(study, scores),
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


def _unlearnt(study: Study, scores: pd.DataFrame) -> str:
    titles = listed(map(study.method_title, unlearnt(scores)["method"].unique()))
    return titles and f"Some runs never learnt their own training texts, of: {titles}."
