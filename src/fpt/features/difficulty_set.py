"""A set of readable measures of difficulty, with all that `ordinal` assumes about them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from fpt.features.column import Column
from fpt.features.feature_set import FeatureSet, Rows
from fpt.features.priors import Prior, PriorMixture
from fpt.features.tally import Word

Numbers = NDArray[np.float64]


class PriorFor(Protocol):
    def __call__(self, median_length: float, leave_out: str | None = None) -> Prior | PriorMixture:
        """The prior for examples of this length, fitted without the corpus `leave_out`."""


@dataclass(frozen=True, kw_only=True)
class DifficultySet(FeatureSet):
    definitions: Mapping[str, Column]
    prior: PriorFor
    # The language's classic formula for the school grade, given a way to read a column by name.
    formula: Callable[[Callable[[str], Numbers]], Numbers]
    # Where the words of a cleaned text are, and how hard each is.
    words: Callable[[str], list[Word]]
    parallel: bool = False


def measure_rows(
    measure: Callable[[str], Mapping[str, float]], columns: Sequence[str], texts: Sequence[str]
) -> Rows:
    return np.array([[row[name] for name in columns] for row in map(measure, texts)], np.float64)
