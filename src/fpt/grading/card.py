"""What a model knows about itself, as model.json stores it."""

from dataclasses import dataclass
from typing import Literal

from fpt.grading.catalogue import BLIND
from fpt.grading.numeric import Calibration
from fpt.settings.fields import Block
from fpt.settings.languages import LanguageCode

Label = bool | int | float | str
RangeCaveat = Literal["few", "uncalibrated", "missed"]

ENOUGH_FOR_RANGES = 4  # Examples at every level.
_CALIBRATED = {"ordinal", "ordinal_unlabelled", "length", "formula"}
_LEAST_COVERAGE = 0.8
_RANGE_CAVEATS = {
    "few": "There are too few examples to promise that a range holds the true level 90% of the "
    f"time. Give at least {ENOUGH_FOR_RANGES} at every level.",
    "uncalibrated": "This method's probabilities are not calibrated, so its ranges are not "
    "promised to hold the true level 90% of the time.",
    "missed": "In cross-validation the ranges held the true level less often than the intended "
    "90%. Trust them no more than that.",
}


@dataclass(frozen=True, kw_only=True)
class Estimate(Block):
    texts: int
    folds: int
    model: dict[str, float]
    length: dict[str, float]


@dataclass(frozen=True, kw_only=True)
class BuiltIn(Block):
    name: str
    title: str
    about: str


@dataclass(frozen=True, kw_only=True)
class Card(Block):
    method: str
    encoder: str | None
    language: LanguageCode
    levels: tuple[Label, ...]  # In the order of the scale.
    reversed: bool  # Whether the texts get easier along it.
    estimate: Estimate | None
    # Each example's score from the model, and a short hash of its text. Both are in level order.
    example_scores: tuple[tuple[float, ...], ...]
    example_hashes: tuple[str, ...]
    # With numbers as labels, the levels are bands of them, and this gives a text its own number.
    numeric: Calibration | None = None
    scale: BuiltIn | None = None

    def __post_init__(self) -> None:
        if not 2 <= len(set(self.names)) == len(self.levels) == len(self.counts):
            raise ValueError("levels must be distinct, and have their examples' scores")
        if not min(self.counts):
            raise ValueError("every level must have an example")
        if self.numeric and len(self.numeric.bounds) != len(self.levels) + 1:
            raise ValueError("every level must be a band")

    @property
    def sign(self) -> int:
        """1 if a higher score is harder, and -1 if it is easier."""
        return -1 if self.reversed else 1

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(map(str, self.levels))

    @property
    def counts(self) -> list[int]:
        return [len(scores) for scores in self.example_scores]

    def range_caveat(self) -> RangeCaveat | None:
        """Why the 90% range cannot be promised, if it cannot."""
        if self.scale:
            return None
        # The interval of a number comes from cross-validation, however few the examples.
        if min(self.counts) < ENOUGH_FOR_RANGES and not self.numeric:
            return "few"
        if self.method.removesuffix(BLIND) not in _CALIBRATED and not self.numeric:
            return "uncalibrated"
        if self.estimate and self.estimate.model["coverage"] < _LEAST_COVERAGE:
            return "missed"
        return None

    def range_warning(self) -> str | None:
        caveat = self.range_caveat()
        return caveat and _RANGE_CAVEATS[caveat]
