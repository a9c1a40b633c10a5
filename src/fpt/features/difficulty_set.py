"""A set of readable measures of difficulty, with all that `ordinal` assumes about them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fpt.features.column import Column
from fpt.features.feature_set import FeatureSet, Rows
from fpt.features.tally import Word

Numbers = NDArray[np.float64]


@dataclass(frozen=True, kw_only=True)
class Prior:
    """What is expected before any example is seen."""

    # By column: its standard deviation once transformed, its weight as a z-score, and its weight
    # in a length-blind model.
    columns: Mapping[str, Sequence[float]]
    # How many examples the standard deviations count for, as pseudo-counts.
    deviation_strength: float
    # The log of how much commoner a middle level is expected to be than an end of the scale.
    middle_log_ratio: float


@dataclass(frozen=True, kw_only=True)
class DifficultySet(FeatureSet):
    definitions: Mapping[str, Column]
    # The prior for examples of this median length.
    prior: Callable[[float], Prior]
    # The language's classic formula for the school grade, given a way to read a column by name.
    formula: Callable[[Callable[[str], Numbers]], Numbers]
    # Where the words of a cleaned text are, and how hard each is.
    words: Callable[[str], list[Word]]
    parallel: bool = False


def measure_rows(
    measure: Callable[[str], Mapping[str, float]], columns: Sequence[str], texts: Sequence[str]
) -> Rows:
    return np.array([[row[name] for name in columns] for row in map(measure, texts)], np.float64)
