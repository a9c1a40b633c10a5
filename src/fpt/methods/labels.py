"""The labels of a method that has nothing to stop early, and so learns from dev too."""

import numpy as np
from numpy.typing import NDArray

from fpt.errors import FptError
from fpt.methods.contract import Examples


def pooled(train: Examples, dev: Examples) -> tuple[NDArray[np.float64], NDArray[np.int64]]:
    """The features and levels of both."""
    parts = [part for part in (train, dev) if len(part)]
    if len({level for part in parts for level in part.levels.tolist()}) < 2:
        raise FptError("The examples have fewer than two levels. Add texts of another level.")
    return (
        np.concatenate([part.features for part in parts]),
        np.concatenate([part.levels for part in parts]),
    )
