"""Named, versioned lists of features, and all that `ordinal` assumes of a difficulty set."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]
Integers = NDArray[np.int64]
# Turns cleaned texts into one row each. It is sent to worker processes, so it must pickle.
Extractor = Callable[[Sequence[str]], Numbers]


@dataclass(frozen=True, kw_only=True)
class FeatureSet:
    """A released version never changes, because stored models were trained on it.

    To change a column, a transform or a prior, add the next version beside it.
    """

    name: str
    version: int
    columns: tuple[str, ...]
    # Downloads what is missing, and leaves the loading to the extractor's first call.
    prepare: Callable[[], Extractor]
    # A hash of the code and resources behind the values. It downloads and loads nothing.
    # A set without one is so quick that its rows are neither cached nor shared out among workers.
    cache_key: Callable[[], str] | None = None

    @property
    def key(self) -> str:
        """What settings, feature tables and stored models call this version."""
        return self.name if self.version == 1 else f"{self.name}_v{self.version}"


@dataclass(frozen=True)
class Column:
    """One column of a difficulty set, and how a model reads it."""

    # Columns of one family say much the same, so an explanation needs only one of them.
    family: str
    # 1 if more is expected to be harder, -1 if easier, 0 if either may be.
    direction: int
    # A density is a count in 100 words or characters.
    unit: Literal["count", "rate", "share", "mean", "density"]
    # Whether more text of the same kind changes it.
    depends_on_length: bool = False
    # Added to a share before its root is taken. Without it, one rare word lifts a long text, which
    # is likelier to have one, far above its parts.
    floor: float = 0

    def transform(self, values: Numbers) -> Numbers:
        """Stabilise the variance: the square root of a share, and log1p of a count or rate."""
        if self.unit == "mean":
            return values
        return np.sqrt(values + self.floor) if self.unit == "share" else np.log1p(values)

    def as_read(self, values: Numbers, lengths: Numbers) -> Numbers:
        """What a model standardises. It reads a density as the count in the whole text."""
        return self.transform(values * lengths / 100 if self.unit == "density" else values)


Weights = Mapping[str, float]  # By column, as z-scores. A column that is not named has 0.


class Direction(NamedTuple):
    """One idea of what makes a text hard. The examples decide how far to trust each."""

    name: str
    odds: float  # Against the other directions, before the examples are seen.
    # Each part is scaled to unit variance among the examples, and then by its share.
    parts: Sequence[tuple[float, Weights]]


class LengthPrior(NamedTuple):
    whole_share: float  # The share of new texts that are whole ones like the examples.
    deviation: float  # Of log length, within a level.
    # At this length, a score varies as much by the chance of its words as for all other reasons.
    noisy_length: float


@dataclass(frozen=True, kw_only=True)
class Prior:
    """Version 1: one direction, in which length counts either always or never."""

    # By column: its standard deviation once transformed, its weight as a z-score, and its weight
    # in a length-blind model.
    columns: Mapping[str, Sequence[float]]
    # How many examples the standard deviations count for, as pseudo-counts.
    deviation_strength: float
    # The log of how much commoner a middle level is expected to be than an end of the scale.
    middle_log_ratio: float
    lengths: ClassVar[None] = None

    @property
    def deviations(self) -> Weights:
        return {name: values[0] for name, values in self.columns.items()}

    def directions(self, blind: bool) -> Sequence[Direction]:
        weights = {name: values[1 + blind] for name, values in self.columns.items()}
        return [Direction("prior", 1, [(1, weights)])]


@dataclass(frozen=True, kw_only=True)
class PriorMixture:
    """Several directions, and length as evidence only where it is like the examples'."""

    deviations: Weights  # A column without one is not read.
    deviation_strength: float
    middle_log_ratio: float
    lengths: LengthPrior
    blind: Sequence[Direction]
    with_length: Sequence[Direction]

    def directions(self, blind: bool) -> Sequence[Direction]:
        return self.blind if blind else self.with_length


class PriorFor(Protocol):
    def __call__(self, median_length: float, leave_out: str | None = None) -> Prior | PriorMixture:
        """The prior for examples of this length, fitted without the corpus `leave_out`."""


@dataclass(frozen=True, kw_only=True)
class DifficultySet(FeatureSet):
    definitions: Mapping[str, Column]
    prior: PriorFor
    # The language's classic formula for the school grade, given a way to read a column by name.
    formula: Callable[[Callable[[str], Numbers]], Numbers]


def measure_rows(
    measure: Callable[[str], Mapping[str, float]], columns: Sequence[str], texts: Sequence[str]
) -> Numbers:
    return np.array([[row[name] for name in columns] for row in map(measure, texts)], np.float64)
