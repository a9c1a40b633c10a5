"""The scores in results/published."""

from functools import cache
from pathlib import Path

import pandas as pd

PUBLISHED = Path(__file__).parents[2] / "results/published"


@cache
def few_shot_scores(preset: str) -> pd.DataFrame:
    """Rows that name no texts come from before today's cleaning, and are left out."""
    rows = pd.read_csv(PUBLISHED / "scores.csv", low_memory=False)
    return rows[
        (rows["preset"] == preset) & (rows["protocol"] == "few_shot") & rows["texts"].notna()
    ]
