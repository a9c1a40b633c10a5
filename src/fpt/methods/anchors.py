"""The model-written passages that ship with fpt."""

from pathlib import Path

import pandas as pd

from fpt.data import FOLDER
from fpt.languages.cleaning import clean
from fpt.methods.scales import DEFINITIONS


def anchors_file(scale: str) -> Path:
    """Not every built-in scale has one."""
    return FOLDER / "anchors" / f"{scale}.jsonl"


def anchors(scale: str) -> pd.DataFrame:
    """The model-written passages of a built-in scale, as a corpus."""
    table = pd.read_json(anchors_file(scale), lines=True, dtype=False)
    return table.assign(
        text=table["text"].map(clean),
        level=pd.Categorical(table["level"], DEFINITIONS[scale].levels, ordered=True),
        language=DEFINITIONS[scale].language,
    )
