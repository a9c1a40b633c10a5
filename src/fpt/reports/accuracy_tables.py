"""Accuracy by k, method and corpus, laid out as the FPT paper's Table 1."""

import math
from collections.abc import Sequence

import pandas as pd

from fpt.reports.table import Cell, Table
from fpt.settings.study import Study


def accuracy_table(name: str, study: Study, scores: pd.DataFrame) -> Table:
    methods = list(scores["method"].unique())
    baselines = [method for method in methods if study.methods[method].baseline]
    blocks = []
    for k, at_k in scores.groupby("k"):
        columns = [
            _column(at_k[at_k["corpus"] == corpus], methods, baselines)
            for corpus in study.grid.corpora
        ]
        blocks.append(
            [
                [Cell("" if row else str(k)), Cell(study.method_title(method)), *cells]
                for row, (method, *cells) in enumerate(zip(methods, *columns, strict=True))
            ]
        )
    header = ["k", "Method", *map(study.corpus_title, study.grid.corpora)]
    return Table(name, _caption(study, scores), header, blocks, stubs=2)


def _column(scores: pd.DataFrame, methods: Sequence[str], baselines: Sequence[str]) -> list[Cell]:
    percent = (scores["accuracy"] * 100).groupby(scores["method"])
    # Ranked as printed, so that equal figures get equal marks.
    means, deviations = percent.mean(skipna=False).round(2), percent.std()
    return [
        Cell(
            f"{means[method]:.2f}",
            "" if math.isnan(deviations[method]) else f"{deviations[method]:.2f}",
            bold=means[method] == means.max(),
            underlined=method in baselines and means[method] == means[list(baselines)].max(),
        )
        if not math.isnan(means[method])
        else Cell("–")
        for method in methods
    ]


def _caption(study: Study, scores: pd.DataFrame) -> str:
    grid = study.grid
    return " ".join(
        [
            "Test accuracy in percent, with k texts a level: the mean and, in brackets, the "
            f"standard deviation over draws and seeds ({grid.draws} × {grid.seeds} runs).",
            "The best is in bold, and the best baseline is underlined.",
            f"Encoder: {'; '.join(scores['encoder'].dropna().unique())}.",
            *study.corpus_notes(),
        ]
    )
