"""A table's content, apart from any format. All its strings are plain text."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

from fpt.study.reports.statistics import SIGNIFICANCE, Comparison


@dataclass(frozen=True)
class Cell:
    text: str
    brackets: str = ""
    bold: bool = False
    underlined: bool = False


BLANK, DASH = Cell(""), Cell("–")


@dataclass(frozen=True)
class Table:
    """`blocks` are groups of rows, set apart by rules. The first `stubs` columns name the rows.

    `groups` are headings above the other columns, which they share equally. `headings`, if any,
    stand above the blocks, one each.
    """

    name: str
    caption: str
    header: list[str]
    blocks: list[list[list[Cell]]]
    stubs: int
    groups: tuple[str, ...] = ()
    headings: tuple[str, ...] = ()

    @property
    def headed_blocks(self) -> list[tuple[str, list[list[Cell]]]]:
        return list(zip(self.headings or [""] * len(self.blocks), self.blocks, strict=True))

    @property
    def is_wide(self) -> bool:
        """Whether it needs a tighter setting to fit a page."""
        return len(self.header) > 8

    @property
    def span(self) -> int:
        """The number of columns under each of `groups`."""
        return (len(self.header) - self.stubs) // len(self.groups)


ARROWS, CAPPED, UNLEARNT = "↑↓", "†", "‡"
UNLEARNT_NOTE = f"{UNLEARNT} At least one of these runs never learnt its own training texts."


def with_mark(cell: Cell, mark: str) -> Cell:
    return cell if cell in (BLANK, DASH) else replace(cell, text=cell.text + mark)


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
            (float(row[column].text.rstrip(ARROWS + CAPPED + UNLEARNT)), row)
            for row in marked
            if row[column].text not in ("", DASH.text)
        ]
        for figure, row in figures:
            if len(figures) > 1 and figure == max(other for other, _ in figures):
                row[column] = replace(row[column], bold=True)
    return marked
