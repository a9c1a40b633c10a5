"""From a score that rises with the level to positions and probabilities.

This is linear discriminant analysis in one dimension. Level k has a prior share p_k, and its scores
are normal around a centre m_k, with one variance v for all levels. The cut between k and k + 1 is

    cut_k = (m_k + m_{k+1}) / 2 - v log(p_{k+1} / p_k) / (m_{k+1} - m_k)

and log P(k + 1 | score) / P(k | score) = (score - cut_k) (m_{k+1} - m_k) / v.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import gammaincinv, gammaln, softmax

from fpt.features.feature_set import Numbers

# Prior strengths, as pseudo-counts: that the centres are evenly spaced (per level), that the
# standard deviation is `_EXPECTED_SPREAD` of the scale, and that shares are as expected
# (per level).
_SPACING_STRENGTH, _SPREAD_STRENGTH, _SHARE_STRENGTH = 8, 4, 4
_EXPECTED_SPREAD = 0.15
# The least width of a level, as a share of the mean step. It keeps the levels in order.
_NARROWEST_LEVEL = 0.25
_VARIANCE_QUANTILES = 9
# All unlabelled texts together weigh at most as much as this many examples.
_UNLABELLED_WEIGHT = 100
# The prior shares weigh this many times as much as those texts. Where levels overlap, unlabelled
# scores can hardly tell a change in a level's share from a change in its centre.
_UNLABELLED_SHARE_STRENGTH = 2
_EM_ROUNDS = 30


@dataclass(frozen=True)
class LevelScale:
    cuts: list[float]  # The scores at which one level gives way to the next.
    gaps: list[float]  # From each centre to the next.
    variance: float
    freedom: float  # The variance's degrees of freedom.

    @classmethod
    def fit(
        cls,
        scores: Numbers,
        held_out: Numbers,
        levels: NDArray[np.int64],
        shares: Numbers,
        unlabelled: Numbers | None = None,
        least_span: float = 0,
    ) -> "LevelScale":
        """`held_out` is each example's score from a model that has not seen it."""
        members, scores = np.eye(len(shares))[levels], (scores + held_out) / 2
        centres, step = _centres(scores, members, least_span / (len(shares) - 1))
        freedom = len(levels) - 2 + _SPREAD_STRENGTH
        expected = max(_EXPECTED_SPREAD * len(shares) * step, _deviation(scores) / 3)
        errors = held_out - centres[levels]
        variance = (float(errors @ errors) + _SPREAD_STRENGTH * expected**2) / freedom
        if unlabelled is not None and len(unlabelled):
            centres, step, shares = _with_unlabelled(scores, members, unlabelled, variance, shares)
        gaps = np.diff(centres)
        cuts = centres[:-1] + gaps / 2 - variance * np.diff(np.log(shares)) / gaps
        # The centres are themselves uncertain.
        variance *= 1 + 2 / len(levels)
        return cls(in_order(cuts, step).tolist(), gaps.tolist(), float(variance), freedom)

    def positions(self, scores: Numbers) -> Numbers:
        """In levels from 0, with each cut at a half: the nearest level is the most probable."""
        within = np.interp(scores, self.cuts, np.arange(len(self.cuts)) + 0.5)
        return within + (scores - scores.clip(self.cuts[0], self.cuts[-1])) / np.mean(self.gaps)

    def probabilities(self, scores: Numbers) -> Numbers:
        """Averaged over the posterior of the variance, which is scaled inverse chi-squared."""
        odds = np.cumsum((scores[:, None] - self.cuts) * self.gaps, axis=1) / self.variance
        return _from_log_odds(odds, self.freedom)

    @property
    def level_variances(self) -> Numbers:
        """The variance at each cut, in levels squared."""
        return self.variance / np.array(self.gaps) ** 2


def level_probabilities(positions: Numbers, variances: Numbers, freedom: float) -> Numbers:
    """`LevelScale.probabilities`, from positions. Each text has its own variance at each cut."""
    beyond = positions[:, None] - np.arange(variances.shape[1]) - 0.5
    return _from_log_odds(np.cumsum(beyond / variances, axis=1), freedom)


def _from_log_odds(odds: Numbers, freedom: float) -> Numbers:
    logits = np.column_stack([np.zeros(len(odds)), odds])
    quantiles = (np.arange(_VARIANCE_QUANTILES) + 0.5) / _VARIANCE_QUANTILES
    precisions = gammaincinv(freedom / 2, quantiles) / (freedom / 2)
    return np.mean([softmax(logits * precision, axis=1) for precision in precisions], axis=0)


def level_shares(levels: NDArray[np.int64], count: int, middle_log_ratio: float) -> Numbers:
    """How common each level is likely to be among new texts.

    `middle_log_ratio` is the log of how much commoner a middle level is expected to be than an end.
    Two models are averaged by their evidence. In one, the examples were chosen in equal numbers
    and say nothing about the shares. In the other, they are a Dirichlet-multinomial sample.
    """
    expected = softmax(-middle_log_ratio * np.linspace(-1, 1, count) ** 2)
    counts, pseudo_counts = np.bincount(levels, minlength=count), _SHARE_STRENGTH * count * expected
    posterior = counts + pseudo_counts
    log_evidence = (gammaln(posterior) - gammaln(pseudo_counts)).sum() + gammaln(
        pseudo_counts.sum()
    )
    odds = softmax([-len(levels) * np.log(count), log_evidence - gammaln(posterior.sum())])
    return odds @ np.array([expected, posterior / posterior.sum()])


def _centres(scores: Numbers, members: Numbers, least_step: float = 0) -> tuple[Numbers, float]:
    """Each level's mean score, shrunk towards a straight line, and that line's step."""
    counts = members.sum(axis=0)
    places = np.arange(len(counts)) - np.average(np.arange(len(counts)), weights=counts)
    # Scores that do not rise at all still need an order, and get probabilities near the shares.
    step = max(
        scores @ members @ places / (counts @ places**2), least_step, 0.01 * _deviation(scores)
    )
    line = np.average(scores, weights=members.sum(axis=1)) + step * places
    centres = (scores @ members + _SPACING_STRENGTH * line) / (counts + _SPACING_STRENGTH)
    return in_order(centres, step), step


def _deviation(scores: Numbers) -> float:
    return float(scores.std()) if np.ptp(scores) > 1e-9 else 1


def in_order(points: Numbers, step: float) -> Numbers:
    room = _NARROWEST_LEVEL * step * np.arange(len(points))
    upwards = np.maximum.accumulate(points - room)
    downwards = np.minimum.accumulate((points - room)[::-1])[::-1]
    return (upwards + downwards) / 2 + room


def _with_unlabelled(
    scores: Numbers, members: Numbers, unlabelled: Numbers, variance: float, shares: Numbers
) -> tuple[Numbers, float, Numbers]:
    """The centres, their step and the levels' shares, by expectation-maximisation."""
    weight = min(1, _UNLABELLED_WEIGHT / len(unlabelled))
    pseudo_counts = _UNLABELLED_SHARE_STRENGTH * shares * weight * len(unlabelled)
    centres, step = _centres(scores, members)
    for _ in range(_EM_ROUNDS):
        log_likelihood = -((unlabelled[:, None] - centres) ** 2) / (2 * variance)
        responsibilities = weight * softmax(log_likelihood + np.log(shares), axis=1)
        centres, step = _centres(
            np.append(scores, unlabelled), np.vstack([members, responsibilities])
        )
        shares = responsibilities.sum(axis=0) + pseudo_counts
        shares /= shares.sum()
    return centres, step, shares
