"""What extraction needs to know about one language's features."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Rows = NDArray[np.float64]
# Turns cleaned texts into one row each. It is sent to worker processes, so it must pickle.
Extractor = Callable[[Sequence[str]], Rows]


@dataclass(frozen=True)
class FeatureSet:
    columns: tuple[str, ...]
    # Changes whenever the values might. Quick: it downloads and loads nothing.
    version: Callable[[], str]
    # Downloads what is missing, and leaves the loading to the extractor's first call.
    prepare: Callable[[], Extractor]
