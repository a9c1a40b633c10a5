"""Markdown tables."""

import math
from collections.abc import Iterable, Sequence

from fpt.study.reports.statistics import Estimate


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    def line(cells: Sequence[str]) -> str:
        return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"

    return "\n".join([line(header), "|---" * len(header) + "|", *map(line, rows)])


def listed(names: Iterable[object]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def percent(found: Estimate, sign: str = "") -> str:
    margin = "" if math.isnan(found.margin) else f" ±{100 * found.margin:.1f}"
    return f"{100 * found.mean:{sign}z.1f}{margin}"
