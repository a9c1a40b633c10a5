"""Marks that tables put on their figures: the best in bold, and arrows for significance."""

import math
from collections.abc import Iterable
from dataclasses import replace

from fpt.evaluation.comparisons import SIGNIFICANCE, Comparison
from fpt.study.reports.table import DASH, Cell

ARROWS, CAPPED = "↑↓", "†"


def arrow(comparison: Comparison) -> str:
    return ARROWS[comparison.lead < 0] if comparison.p < SIGNIFICANCE else ""


def p_value(comparison: Comparison) -> Cell:
    if math.isnan(comparison.p):
        return DASH
    printed = "<0.001" if comparison.p < 0.001 else f"{comparison.p:.3f}"
    return Cell(printed + arrow(comparison))


def with_best_in_bold(rows: list[list[Cell]], columns: Iterable[int]) -> list[list[Cell]]:
    """Ranked as printed, so that equal figures get equal marks. A lone figure gets none."""
    marked = [list(row) for row in rows]
    for column in columns:
        figures = [
            (float(row[column].text.rstrip(ARROWS + CAPPED)), row)
            for row in marked
            if row[column].text not in ("", DASH.text)
        ]
        for figure, row in figures:
            if len(figures) > 1 and figure == max(other for other, _ in figures):
                row[column] = replace(row[column], bold=True)
    return marked
