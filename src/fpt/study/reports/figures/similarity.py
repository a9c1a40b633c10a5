"""The FPT paper's Figure 4: how embedding the features changes the similarity between levels."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import Normalize
from matplotlib.figure import Figure
from numpy.typing import NDArray
from rich.cells import cell_len

from fpt.errors import FptError
from fpt.study.reports.captions import caption, encoders, notes
from fpt.study.reports.figures.drawing import TEXT_WIDTH, Captioned, wrap
from fpt.study.reports.layouts import panels
from fpt.study.runs.names import Run
from fpt.study.runs.store import StoredRun
from fpt.study.settings.schema import Study

Matrix = NDArray[np.float64]

# Red against blue is safe for colour-blind readers, and warm means closer, as in the paper.
_COLOURS = "RdBu_r"
_LABEL_WIDTH = 20


def similarity_differences(runs: Mapping[Run, StoredRun]) -> dict[tuple[str, str], Matrix]:
    """M' - M on the training texts at the largest k, averaged over runs, by corpus and method.

    A pair is left out if any of its runs ended without scores.
    """
    differences = {}
    found = [
        (t.corpus, *each) for t, by_method in panels(runs).items() for each in by_method.items()
    ]
    for corpus, method, panel in found:
        if any("similarity" not in run.record for run in panel.scored):
            raise FptError(
                "The method {method} has no feature prompt, so no similarities to show. Remove "
                "figure_similarity from methods.{method}.shown_in.",
                method=method,
            )
        if len(panel.scored) == len(panel.runs):
            pairs = [run.record["similarity"] for run in panel.runs]
            changes = [np.subtract(pair["prompt"], pair["features"]) for pair in pairs]
            differences[corpus, method] = np.mean(changes, axis=0)
    return differences


def similarity_figure(study: Study, runs: Mapping[Run, StoredRun]) -> Captioned:
    """A row of heatmaps for each corpus, on one colour scale centred on zero."""
    differences = similarity_differences(runs)
    corpora = list(dict.fromkeys(run.corpus for run in runs))
    made = {(run.corpus, run.method) for run in runs}
    # The paper shows the ablation first.
    methods = list(dict.fromkeys(run.method for run in runs))[::-1]
    limit = max((float(np.abs(change).max()) for change in differences.values()), default=0) or 1
    scale = Normalize(-limit, limit)
    longest = max(cell_len(level) for name in corpora for level in study.corpora[name].levels)
    height = 1.9 + 0.04 * min(longest, _LABEL_WIDTH)
    width = max(TEXT_WIDTH, 2.2 * len(methods))
    figure = Figure((width, height * len(corpora) + 0.1), layout="constrained")
    grid = figure.subplots(len(corpora), len(methods), squeeze=False)
    for corpus, row in zip(corpora, grid, strict=True):
        for method, axes in zip(methods, row, strict=True):
            titles = study.corpus_title(corpus), study.method_title(method)
            axes.set_title("\n".join(wrap(title, 32) for title in titles))
            if (corpus, method) in differences:
                _heatmap(axes, differences[corpus, method], study.corpora[corpus].levels, scale)
            else:
                why = "A run ended without scores." if (corpus, method) in made else "Not run."
                axes.text(0.5, 0.5, why, ha="center")
                axes.set_axis_off()
    shrink = 0.8 / len(corpora) ** 0.5
    figure.colorbar(ScalarMappable(scale, _COLOURS), ax=grid, label="M′ − M", shrink=shrink)
    largest = {max(study.k_of(method)) for method in methods}
    where = f"k = {max(largest)}" if len(largest) == 1 else "each method's largest k"
    used = [(run.corpus, run.method, stored.record["encoder"]) for run, stored in runs.items()]
    text = caption(
        "Similarity between levels after the feature prompt (M′) less that of the features (M), "
        f"on the training texts at {where}, averaged over runs.",
        "Some of them never learnt their own training texts."
        * any(stored.record.get("learnt") is False for stored in runs.values()),
        encoders(study, pd.DataFrame(used, columns=["corpus", "method", "encoder"])),
        *notes(study, corpora),
    )
    return Captioned(figure, text)


def _heatmap(axes: Axes, values: Matrix, levels: tuple[str, ...], scale: Normalize) -> None:
    # Square cells would let the layout push long labels off the page.
    axes.imshow(values, cmap=_COLOURS, norm=scale, aspect="auto")
    labels = [wrap(level, _LABEL_WIDTH) for level in levels]
    crowded = max(map(cell_len, levels)) * len(levels) > 30
    slant, alignment = (45, "right") if crowded else (0, "center")
    positions = range(len(levels))
    axes.set_xticks(positions, labels, rotation=slant, ha=alignment, rotation_mode="anchor")
    axes.set_yticks(positions, labels)
    for (row, column), value in np.ndenumerate(values):
        ink = "white" if abs(scale(value) - 0.5) > 0.3 else "black"
        size = min(8, 42 / len(levels))
        axes.text(column, row, f"{value:z.2f}", ha="center", va="center", color=ink, size=size)
