"""From a score that rises with the level to positions and probabilities.

Each level's scores are taken to be normal around its centre, all with one spread.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import gammaincinv, gammaln, softmax

Numbers = NDArray[np.float64]

# Each belief is worth so many examples: that the centres are evenly spaced (a level), that the
# spread is `_EXPECTED_SPREAD` of a step, and that the levels are as common as expected (a level).
_EVEN_SPACING, _SPREAD_BELIEF, _SHARE_BELIEF = 8, 4, 4
_EXPECTED_SPREAD = 0.2
# In steps. It keeps the levels in order, and leaves a rare one some room.
_NARROWEST_LEVEL = 0.25
# Single sentences gather at the middle of a scale: their levels' deviation, as a share of it.
_SENTENCE_DEVIATION = 0.3
_SPREADS_TRIED = 9
_ROUNDS = 30


@dataclass(frozen=True)
class LevelScale:
    cuts: list[float]  # The scores at which one level gives way to the next.
    gaps: list[float]  # From each centre to the next.
    variance: float
    freedom: float  # How many examples the variance is worth.

    @classmethod
    def fit(
        cls,
        scores: Numbers,
        held_out: Numbers,
        levels: NDArray[np.int64],
        shares: Numbers,
        unlabelled: Numbers | None = None,
    ) -> "LevelScale":
        """`held_out` is each example's score from a model that has not seen it."""
        weights = np.eye(len(shares))[levels]
        centres, step = _centres((scores + held_out) / 2, weights)
        freedom = len(levels) - 2 + _SPREAD_BELIEF
        expected = _SPREAD_BELIEF * (_EXPECTED_SPREAD * len(shares) * step) ** 2
        variance = (((held_out - centres[levels]) ** 2).sum() + expected) / freedom
        if unlabelled is not None and len(unlabelled):
            shares = _shares_among(unlabelled, centres, variance, shares)
        gaps = np.diff(centres)
        cuts = centres[:-1] + gaps / 2 - variance * np.diff(np.log(shares)) / gaps
        # The centres are themselves uncertain.
        variance *= 1 + 2 / len(levels)
        return cls(_in_order(cuts, step).tolist(), gaps.tolist(), float(variance), freedom)

    def positions(self, scores: Numbers) -> Numbers:
        """In levels from 0, with each cut at a half: the nearest level is the most probable."""
        within = np.interp(scores, self.cuts, np.arange(len(self.cuts)) + 0.5)
        return within + (scores - scores.clip(self.cuts[0], self.cuts[-1])) / np.mean(self.gaps)

    def probabilities(self, scores: Numbers) -> Numbers:
        """Averaged over the spreads that the examples leave possible."""
        odds = np.cumsum((scores[:, None] - self.cuts) * self.gaps, axis=1) / self.variance
        logits = np.column_stack([np.zeros(len(scores)), odds])
        quantiles = (np.arange(_SPREADS_TRIED) + 0.5) / _SPREADS_TRIED
        precisions = gammaincinv(self.freedom / 2, quantiles) / (self.freedom / 2)
        return np.mean([softmax(logits * precision, axis=1) for precision in precisions], axis=0)


def level_shares(levels: NDArray[np.int64], count: int, like_sentences: float) -> Numbers:
    """How common each level is likely to be among new texts.

    Examples that were chosen in equal numbers say nothing of that, and those that were taken as
    they came do. The counts show which is likelier.
    """
    places = np.linspace(-0.5, 0.5, count)
    expected = softmax(-like_sentences * (places / _SENTENCE_DEVIATION) ** 2 / 2)
    counts, belief = np.bincount(levels, minlength=count), _SHARE_BELIEF * count * expected
    both = counts + belief
    as_they_came = (gammaln(both) - gammaln(belief)).sum() + gammaln(belief.sum())
    odds = softmax([-len(levels) * np.log(count), as_they_came - gammaln(both.sum())])
    return odds @ np.array([expected, both / both.sum()])


def _centres(scores: Numbers, weights: Numbers) -> tuple[Numbers, float]:
    """Each level's mean score, drawn towards a straight line, and that line's step."""
    counts = weights.sum(axis=0)
    places = np.arange(len(counts)) - np.average(np.arange(len(counts)), weights=counts)
    # Scores that do not rise at all still need an order, and get probabilities near the shares.
    least = 0.01 * (scores.std() or 1)
    step = max(scores @ weights @ places / (counts @ places**2), least)
    line = scores.mean() + step * places
    return _in_order(
        (scores @ weights + _EVEN_SPACING * line) / (counts + _EVEN_SPACING), step
    ), step


def _in_order(points: Numbers, step: float) -> Numbers:
    room = _NARROWEST_LEVEL * step * np.arange(len(points))
    upwards = np.maximum.accumulate(points - room)
    downwards = np.minimum.accumulate((points - room)[::-1])[::-1]
    return (upwards + downwards) / 2 + room


def _shares_among(scores: Numbers, centres: Numbers, variance: float, shares: Numbers) -> Numbers:
    """Expectation-maximisation, from the expected shares."""
    belief = shares * len(scores)
    closeness = -((scores[:, None] - centres) ** 2) / (2 * variance)
    for _ in range(_ROUNDS):
        counts = softmax(closeness + np.log(shares), axis=1).sum(axis=0) + belief
        shares = counts / counts.sum()
    return shares
