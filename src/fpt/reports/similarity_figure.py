"""The FPT paper's Figure 4: how embedding the features changes the similarity between levels."""

from collections import defaultdict
from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.image import AxesImage
from numpy.typing import NDArray

from fpt.reports.saving import footnote
from fpt.runs.plan import Run
from fpt.runs.store import StoredRun
from fpt.settings.study import Study

Matrix = NDArray[np.float64]


def similarity_differences(runs: Mapping[Run, StoredRun]) -> dict[tuple[str, str], Matrix]:
    """M' - M on the training texts at the largest k, averaged over runs, by corpus and method."""
    largest = max(run.k for run in runs)
    differences = defaultdict(list)
    for run, stored in runs.items():
        if run.k == largest:
            matrices = stored.record["similarity"]
            change = np.subtract(matrices["prompt"], matrices["features"])
            differences[run.corpus, run.method].append(change)
    return {panel: np.mean(changes, axis=0) for panel, changes in differences.items()}


def similarity_figure(study: Study, runs: Mapping[Run, StoredRun]) -> Figure:
    """A row of heatmaps for each corpus, on one colour scale centred on zero."""
    differences = similarity_differences(runs)
    corpora = study.grid.corpora
    # The paper shows the ablation first.
    methods = list(dict.fromkeys(run.method for run in runs))[::-1]
    limit = max(float(np.abs(change).max()) for change in differences.values()) or 1.0
    figure = Figure((3.7 * len(methods) + 1.1, 3.5 * len(corpora) + 0.7), layout="constrained")
    panels = figure.subplots(len(corpora), len(methods), squeeze=False)
    for corpus, row in zip(corpora, panels, strict=True):
        for method, axes in zip(methods, row, strict=True):
            levels = study.corpora[corpus].levels
            image = _heatmap(axes, differences[corpus, method], levels, limit)
            axes.set_title(f"{study.corpus_title(corpus)}\n{study.method_title(method)}")
    figure.colorbar(image, ax=panels, label="M′ − M", shrink=0.8 / len(corpora) ** 0.5)
    footnote(
        figure,
        "Similarity between levels after the feature prompt (M′) less that of the features (M), "
        f"on the training texts at k = {max(study.grid.k)}, averaged over runs.",
        *study.corpus_notes(),
    )
    return figure


def _heatmap(axes: Axes, values: Matrix, levels: tuple[str, ...], limit: float) -> AxesImage:
    image = axes.imshow(values, cmap="RdBu_r", vmin=-limit, vmax=limit)
    slant = 30 if sum(map(len, levels)) > 24 else 0
    alignment = "right" if slant else "center"
    axes.set_xticks(range(len(levels)), levels, rotation=slant, ha=alignment)
    axes.set_yticks(range(len(levels)), levels)
    for (row, column), value in np.ndenumerate(values):
        ink = "white" if abs(value) > 0.6 * limit else "black"
        size = min(10, 48 / len(levels))
        axes.text(column, row, f"{value:+.2f}", ha="center", va="center", color=ink, size=size)
    return image
