"""The scores in results/published."""

from functools import cache
from pathlib import Path

import pandas as pd

PUBLISHED = Path(__file__).parents[2] / "results/published"


@cache
def few_shot_scores(preset: str) -> pd.DataFrame:
    """Less the rows that name no texts, and those from before a change of their method's code."""
    rows = pd.read_csv(PUBLISHED / "scores.csv", low_memory=False)
    rows = rows[
        (rows["preset"] == preset) & (rows["protocol"] == "few_shot") & rows["texts"].notna()
    ]
    code = rows.reindex(columns=["code"])["code"].fillna("")
    return rows[code == code.groupby([rows["corpus"], rows["method"]]).transform("last")]
