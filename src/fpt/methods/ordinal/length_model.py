"""Whether a text is as long as the examples of its level would lead one to expect."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import poch

from fpt.features.feature_set import LengthPrior, Numbers

# If a text is not whole, its log length is taken to be uniform over this span (a factor of 400).
_SPAN = 6
_DEVIATION_STRENGTH = 4  # The prior deviation's pseudo-count.
_FREEDOM = 15  # Of Student's t, which allows for the line's own error.
# The weight of length rises from 0 to 1 between these probabilities that the text is whole.
_DOUBTFUL, _SURE = 0.3, 0.7
_CLEAR_FALL = 0.1  # In log length, from the easiest level to the hardest.


@dataclass(frozen=True)
class LengthModel:
    centres: list[float]  # Each level's log length, on a straight line.
    deviation: float
    median: float
    whole_share: float
    noisy_length: float

    @classmethod
    def fit(
        cls, lengths: Numbers, levels: NDArray[np.int64], count: int, prior: LengthPrior
    ) -> "LengthModel":
        logs = np.log1p(lengths)
        centres = np.polyval(np.polyfit(levels, logs, 1), np.arange(count))
        squares = ((logs - centres[levels]) ** 2).sum() + _DEVIATION_STRENGTH * prior.deviation**2
        deviation = float(np.sqrt(squares / (len(levels) - 2 + _DEVIATION_STRENGTH)))
        median = float(np.median(lengths))
        return cls(centres.tolist(), deviation, median, prior.whole_share, prior.noisy_length)

    def falls(self, is_reversed: bool) -> bool:
        """Whether the harder examples are clearly the shorter ones."""
        rise = self.centres[-1] - self.centres[0]
        return (-rise if is_reversed else rise) < -_CLEAR_FALL

    def trust(self, lengths: Numbers, by_language: Numbers) -> Numbers:
        """From 0 to 1. `by_language` has each level's probability from a length-blind model."""
        logs = np.log1p(lengths)[:, None]
        # A long text cannot be an excerpt, so it is unusual only if it is longer than every level.
        gaps = (logs - logs.clip(self.centres, max(self.centres))) / self.deviation
        peak = poch(_FREEDOM / 2, 0.5) / np.sqrt(_FREEDOM * np.pi) / self.deviation
        densities = peak * (1 + gaps**2 / _FREEDOM) ** (-(_FREEDOM + 1) / 2)
        whole = self.whole_share * (by_language * densities).sum(axis=1)
        chance = whole / (whole + (1 - self.whole_share) / _SPAN)
        return np.interp(chance, [_DOUBTFUL, _SURE], [0, 1])

    def widening(self, lengths: Numbers) -> Numbers:
        """The factor by which a short text's score varies more than a typical example's."""
        noise = 1 + self.noisy_length / np.maximum(lengths, 1)
        return np.maximum(1, noise / (1 + self.noisy_length / max(self.median, 1)))
