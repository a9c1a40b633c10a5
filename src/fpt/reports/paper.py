"""The figures that the FPT paper published."""

from functools import cache
from typing import Any

import yaml

from fpt.reports.scores import Key
from fpt.reports.table import DASH, Cell
from fpt.reports.targets import CORPUS_TABLE, PAPER_FIGURES


def paper_accuracy(target: str, key: Key) -> Cell:
    row = _figures()[target]["accuracy"].get(key.k, {}).get(key.method)
    printed = row and row[_figures()["corpora"].index(key.corpus)]
    if not printed:
        return DASH
    mean, _, deviation = printed.partition(" ")
    return Cell(mean, deviation.strip("()"))


def paper_sizes(corpus: str) -> list[list[int]]:
    """The texts and mean length of each level, then of the whole corpus."""
    return _figures()[CORPUS_TABLE]["sizes"][corpus]


def paper_credit(target: str) -> list[str]:
    table = _figures()[target]
    credit = (
        "Columns headed Paper are not our results: they are copied from "
        f"Table {table['number']} of the FPT paper's review draft (Wang et al., 2024)."
    )
    return [credit, table["note"]] if "note" in table else [credit]


@cache
def _figures() -> dict[str, Any]:
    return yaml.safe_load(PAPER_FIGURES.read_bytes())
