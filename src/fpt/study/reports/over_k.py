"""Panels with k across, and a line for each method."""

import math
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from fpt.settings.study import Study
from fpt.study.reports.drawing import colour, wrap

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
