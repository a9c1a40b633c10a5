"""The FPT paper's Tables 1 to 4: test accuracy by corpus, method and k."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

import pandas as pd

from fpt.study.reports.captions import averaging, caption, encoders, notes, statuses, supervision
from fpt.study.reports.layouts import LAYOUTS, Layout
from fpt.study.reports.paper import paper_accuracy, paper_credit
from fpt.study.reports.scores import CELL, Accuracy, Key, accuracies, unlearnt_cells
from fpt.study.reports.table import DASH, UNLEARNT, UNLEARNT_NOTE, Cell, Table, with_mark
from fpt.study.reports.targets import BALANCED, VS_PAPER, paper_corpora
from fpt.study.runs.names import FEW_SHOT
from fpt.study.settings.schema import Study


def accuracy_tables(
    target: str, study: Study, methods: Sequence[str], scores: pd.DataFrame
) -> list[Table]:
    """In the paper's plain accuracy, in balanced accuracy, and beside any figures of the paper."""
    layout = LAYOUTS[target]
    whole = layout(study, study.grid.corpora, methods)
    balanced = scores.assign(accuracy=scores["balanced_accuracy"])
    tables = [
        _ours(target, study, whole, scores, "accuracy"),
        _ours(target + BALANCED, study, whole, balanced, "balanced accuracy"),
    ]
    if corpora := paper_corpora(study):
        tables.append(_beside_paper(target, study, layout(study, corpora, methods), scores))
    return tables


def _ours(target: str, study: Study, layout: Layout, scores: pd.DataFrame, score: str) -> Table:
    scores = _within(layout, scores)
    baselines = {name for name, entry in study.methods.items() if entry.baseline}
    cells, note = _marked(
        _ranked(_cells(scores), baselines if layout.underlines else set()), scores
    )
    marks = ""
    if any(cell.bold for cell in cells.values()):
        marks = "The best for each corpus and k is in bold"
        underlined = any(cell.underlined for cell in cells.values())
        marks += ", and the best baseline is underlined." if underlined else "."
    text = caption(
        layout.subject,
        averaging(study, layout.methods(), "in brackets", score),
        marks,
        note,
        supervision(study, layout.methods()),
        _dashes(layout, scores, "A dash"),
        encoders(study, scores),
        *notes(study, layout.corpora()),
    )
    blocks = _blocks(layout, lambda key: [cells.get(key, DASH)])
    return Table(target, text, layout.stubs + layout.columns, blocks, stubs=2)


def _beside_paper(target: str, study: Study, layout: Layout, scores: pd.DataFrame) -> Table:
    scores = _within(layout, scores)
    ours, note = _marked(_cells(scores), scores)
    theirs = {key: paper_accuracy(target, key) for key in layout.shown()}
    text = caption(
        layout.subject,
        averaging(study, layout.methods(), "in brackets"),
        note,
        supervision(study, layout.methods()),
        _dashes(layout, scores, "Under Ours, a dash"),
        encoders(study, scores),
        *notes(study, layout.corpora()),
        *paper_credit(target, "Columns headed Paper"),
        "Under Paper, a dash means that it gives no figure." if DASH in theirs.values() else "",
    )
    header = layout.stubs + ["Ours", "Paper"] * len(layout.columns)
    blocks = _blocks(layout, lambda key: [ours.get(key, DASH), theirs[key]])
    return Table(target + VS_PAPER, text, header, blocks, stubs=2, groups=tuple(layout.columns))


def _within(layout: Layout, scores: pd.DataFrame) -> pd.DataFrame:
    scores = scores[scores["protocol"] == FEW_SHOT]
    return scores[pd.MultiIndex.from_frame(scores[CELL]).isin(layout.shown())]


def _cells(scores: pd.DataFrame) -> dict[Key, Cell]:
    return {key: _printed(accuracy) for key, accuracy in accuracies(scores).items()}


def _marked(cells: dict[Key, Cell], scores: pd.DataFrame) -> tuple[dict[Key, Cell], str]:
    """With the sentence that explains the mark, if any cell has it."""
    marked = {key: with_mark(cells[key], UNLEARNT) for key in unlearnt_cells(scores) & cells.keys()}
    return cells | marked, UNLEARNT_NOTE * bool(marked)


def _printed(accuracy: Accuracy) -> Cell:
    deviation = "" if math.isnan(accuracy.deviation) else f"{accuracy.deviation:.2f}"
    return Cell(f"{accuracy.mean:.2f}", deviation)


def _ranked(cells: dict[Key, Cell], baselines: set[str]) -> dict[Key, Cell]:
    """Ranked as printed, so that equal figures get equal marks. A lone figure gets none."""
    rivals: dict[tuple[str, int], dict[str, float]] = defaultdict(dict)
    for key, cell in cells.items():
        rivals[key.corpus, key.k][key.method] = float(cell.text)

    def marked(key: Key, cell: Cell) -> Cell:
        means = rivals[key.corpus, key.k]
        if len(means) == 1:
            return cell
        better = {method for method, mean in means.items() if mean > means[key.method]}
        best_baseline = key.method in baselines and not better & baselines
        return replace(cell, bold=not better, underlined=best_baseline)

    return {key: marked(key, cell) for key, cell in cells.items()}


def _dashes(layout: Layout, scores: pd.DataFrame, opening: str) -> str:
    reasons = []
    if set(layout.shown()) - set(scores[CELL].itertuples(index=False, name=None)):
        reasons.append("the method was not run on that corpus or at that k")
    if why := statuses(scores["status"]):
        reasons.append(f"at least one run ended without scores ({why})")
    if scores["accuracy"][scores["status"] == "ok"].isna().any():
        reasons.append("its published rows lack this score")
    return f"{opening} means that {', or that '.join(reasons)}." if reasons else ""


def _blocks(layout: Layout, cells_of: Callable[[Key], list[Cell]]) -> list[list[list[Cell]]]:
    return [
        [
            [Cell("" if position else label), Cell(row.label)]
            + [cell for key in row.keys for cell in cells_of(key)]
            for position, row in enumerate(rows)
        ]
        for label, rows in layout.blocks
    ]
