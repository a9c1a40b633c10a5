"""From a score that rises with the level to positions and probabilities.

Each level's scores are taken to be normal around its centre, all with one spread.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import gammaincinv, gammaln, softmax

Numbers = NDArray[np.float64]

# Each belief is worth so many examples: that the centres are evenly spaced (a level), that the
# spread is `_EXPECTED_SPREAD` of the scale, and that levels are as common as expected (a level).
_EVEN_SPACING, _SPREAD_BELIEF, _SHARE_BELIEF = 8, 4, 4
_EXPECTED_SPREAD = 0.15
# In steps. It keeps the levels in order, and leaves a rare one some room.
_NARROWEST_LEVEL = 0.25
_SPREADS_TRIED = 9
# All unlabelled texts count as so many examples at most, and the expected shares so many times
# as much: where levels overlap, the texts can hardly tell a level's share from its centre.
_UNLABELLED_WORTH, _UNLABELLED_DOUBT = 100, 2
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
        members, scores = np.eye(len(shares))[levels], (scores + held_out) / 2
        centres, step = _centres(scores, members)
        freedom = len(levels) - 2 + _SPREAD_BELIEF
        expected = max(_EXPECTED_SPREAD * len(shares) * step, _deviation(scores) / 3)
        errors = held_out - centres[levels]
        variance = (float(errors @ errors) + _SPREAD_BELIEF * expected**2) / freedom
        if unlabelled is not None and len(unlabelled):
            centres, step, shares = _with_unlabelled(scores, members, unlabelled, variance, shares)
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


def level_shares(levels: NDArray[np.int64], count: int, gathering: float) -> Numbers:
    """How common each level is likely to be among new texts.

    `gathering` is the log of how much commoner the middle of the scale is expected to be than an
    end. Examples that were chosen in equal numbers say nothing of that, and those that were taken
    as they came do. The counts show which is likelier.
    """
    expected = softmax(-gathering * np.linspace(-1, 1, count) ** 2)
    counts, belief = np.bincount(levels, minlength=count), _SHARE_BELIEF * count * expected
    both = counts + belief
    as_they_came = (gammaln(both) - gammaln(belief)).sum() + gammaln(belief.sum())
    odds = softmax([-len(levels) * np.log(count), as_they_came - gammaln(both.sum())])
    return odds @ np.array([expected, both / both.sum()])


def _centres(scores: Numbers, members: Numbers) -> tuple[Numbers, float]:
    """Each level's mean score, drawn towards a straight line, and that line's step."""
    counts = members.sum(axis=0)
    places = np.arange(len(counts)) - np.average(np.arange(len(counts)), weights=counts)
    # Scores that do not rise at all still need an order, and get probabilities near the shares.
    step = max(scores @ members @ places / (counts @ places**2), 0.01 * _deviation(scores))
    line = np.average(scores, weights=members.sum(axis=1)) + step * places
    centres = (scores @ members + _EVEN_SPACING * line) / (counts + _EVEN_SPACING)
    return _in_order(centres, step), step


def _deviation(scores: Numbers) -> float:
    return float(scores.std()) if np.ptp(scores) > 1e-9 else 1


def _in_order(points: Numbers, step: float) -> Numbers:
    room = _NARROWEST_LEVEL * step * np.arange(len(points))
    upwards = np.maximum.accumulate(points - room)
    downwards = np.minimum.accumulate((points - room)[::-1])[::-1]
    return (upwards + downwards) / 2 + room


def _with_unlabelled(
    scores: Numbers, members: Numbers, unlabelled: Numbers, variance: float, shares: Numbers
) -> tuple[Numbers, float, Numbers]:
    """The centres, their step and the levels' shares, by expectation-maximisation."""
    worth = min(1, _UNLABELLED_WORTH / len(unlabelled))
    belief = _UNLABELLED_DOUBT * shares * worth * len(unlabelled)
    centres, step = _centres(scores, members)
    for _ in range(_ROUNDS):
        closeness = -((unlabelled[:, None] - centres) ** 2) / (2 * variance)
        guessed = worth * softmax(closeness + np.log(shares), axis=1)
        centres, step = _centres(np.append(scores, unlabelled), np.vstack([members, guessed]))
        shares = guessed.sum(axis=0) + belief
        shares /= shares.sum()
    return centres, step, shares
