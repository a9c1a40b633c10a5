"""A named, versioned list of features for one language."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Rows = NDArray[np.float64]
# Turns cleaned texts into one row each. It is sent to worker processes, so it must pickle.
Extractor = Callable[[Sequence[str]], Rows]


@dataclass(frozen=True, kw_only=True)
class FeatureSet:
    """A released version never changes, because stored models were trained on it.

    To change a column, a transform or a prior, add the next version beside it.
    """

    name: str
    version: int
    columns: tuple[str, ...]
    # A hash of the code and resources behind the values. It downloads and loads nothing.
    cache_key: Callable[[], str]
    # Downloads what is missing, and leaves the loading to the extractor's first call.
    prepare: Callable[[], Extractor]
    # False if the features are so fast that loading word lists in each worker would cost more.
    parallel: bool = True

    @property
    def key(self) -> str:
        """What settings, feature tables and stored models call this version."""
        return self.name if self.version == 1 else f"{self.name}_v{self.version}"
