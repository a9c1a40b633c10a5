"""The scores in results/published."""

from functools import cache
from pathlib import Path

import pandas as pd

from fpt.study.publishing import ledger
from fpt.study.publishing.combining import doubted
from fpt.study.reports.scores import unlearnt
from fpt.study.reports.table import UNLEARNT
from fpt.study.runs.names import FEW_SHOT
from fpt.study.settings.loading import load_study

_ROOT = Path(__file__).parents[2]
PUBLISHED = _ROOT / "results/published"
ENCODERS = {"open_base": "BERT-base", "open": "two layers"}  # Of the presets with FPT's tables.


@cache
def _rows() -> list[ledger.Row]:
    return ledger.read_rows(PUBLISHED / "scores.csv")


@cache
def scores_of(preset: str) -> pd.DataFrame:
    """Less the rows from before a change of their texts, features or code."""
    study = load_study(_ROOT / "params.yaml", {"preset": preset})
    own = [row for row in _rows() if row["preset"] == preset and row["method"] in study.methods]
    if not own:
        return ledger.as_scores(_rows()[:1])[:0]
    return doubted(study, ledger.as_scores(ledger.current(own)))[0]


def few_shot_scores(preset: str) -> pd.DataFrame:
    rows = scores_of(preset)
    return rows[rows["protocol"] == FEW_SHOT]


def mark(runs: pd.DataFrame) -> str:
    return UNLEARNT * bool(len(unlearnt(runs)))


def table_rows(path: str) -> list[list[str]]:
    """A published Markdown table's header and rows."""
    lines = (PUBLISHED / path).read_text(encoding="utf-8").partition("\n\n")[0].splitlines()
    header, _, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in lines)
    return [header, *rows]
