"""What `ordinal` expects of a set of difficulty features before any example is seen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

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
