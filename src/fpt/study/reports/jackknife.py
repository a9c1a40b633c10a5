"""How a run's scores change when a block of its test texts is left out.

The changes are stored with the scores, so that an interval can allow for the choice of test texts
after the runs are gone.
"""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from fpt.corpora.metrics import score
from fpt.files import digest

BLOCKS = 20
COLUMNS = {name: f"{name}_jackknife" for name in ("accuracy", "balanced_accuracy", "qwk")}
_UNIT = 1e-4


def blocks_of(groups: Sequence[str], levels: NDArray[np.int64]) -> NDArray[np.int64]:
    """Each text's block. Whole groups are dealt out level by level, whatever the texts' order."""
    easiest = pd.Series(levels).groupby(list(groups)).min().to_dict()
    dealt = sorted(easiest, key=lambda group: (easiest[group], digest(group)))
    block = {group: place % BLOCKS for place, group in enumerate(dealt)}
    return np.array([block[group] for group in groups])


def changes(
    true: NDArray[np.int64], predicted: NDArray[np.int64], levels: int, blocks: NDArray[np.int64]
) -> dict[str, str]:
    """By column: a number for each block, in ten-thousandths. One block alone gives none."""
    whole = score(true, predicted, levels)
    kept = [blocks != block for block in np.unique(blocks)]
    parts = [score(true[rows], predicted[rows], levels) for rows in kept if rows.any()]
    return {
        column: " ".join(f"{(part[name] - whole[name]) / _UNIT:z.0f}" for part in parts)
        for name, column in COLUMNS.items()
    }


def with_left_out(scores: pd.DataFrame, name: str) -> pd.DataFrame:
    """A row for each run: its score, then its score without each block, as far as it has them."""
    column = COLUMNS.get(name, "")
    stored = scores.reindex(columns=[column])[column].astype(object).fillna("")
    found = ("0 " + stored).str.split(expand=True).astype(float)
    return (found * _UNIT).add(scores[name], axis=0)
