"""Bayesian linear regression around prior directions of difficulty.

Let Z be the examples' centred z-scores, y their levels as z-scores, and u a prior direction, scaled
so that Z u has unit variance. For p columns:

    prior       w ~ N(a u, C), with C = b^2 u u' + (c^2 / p) I
    likelihood  y ~ N(Z w, e^2 I)
    posterior   w = a u + (Z'Z + e^2 C^-1)^-1 Z' (y - a Z u)

The examples can thus rescale the direction freely (b), and bend it a little (c). With several
directions, their posteriors are averaged by their marginal likelihoods.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from fpt.features.feature_set import Direction, Numbers

# a, b and e in the equations above.
_SLOPE_MEAN, _SLOPE_STD, _NOISE_STD = 0.8, 0.5, 0.4
# How far the texts of one level usually lie apart, in z-scores, and that figure's pseudo-count.
_USUAL_SPREAD, _SPREAD_STRENGTH = 0.35, 4
_ODD_EXAMPLES = 3


class Posterior(NamedTuple):
    weights: Numbers
    held_out: Numbers  # Each example's leave-one-out score.
    log_evidence: float


def direction_among(direction: Direction, columns: Sequence[str], rows: Numbers) -> Numbers:
    """Its weights, scaled so that these rows' scores have unit variance."""
    whole = np.zeros(len(columns))
    for share, by_name in direction.parts:
        weights = np.array([by_name.get(name, 0) for name in columns])
        # A part in which the examples hardly differ, such as their length, is not magnified.
        whole += share * weights / (max((rows @ weights).std(), np.linalg.norm(weights)) or 1)
    # The divisor has a floor, in case the examples hardly vary in this direction.
    return whole / (max((rows @ whole).std(), 0.1 * abs(whole).sum()) or 1)


class Order(NamedTuple):
    reversed: bool  # The texts plainly get easier along the scale.
    doubtful: bool  # They seem to, but it may be chance. The scale then runs as it was given.


def order_of(
    directions: Sequence[Direction], columns: Sequence[str], rows: Numbers, target: Numbers
) -> Order:
    """By a t-test of the slope, in the direction where that is steepest."""
    found = []
    for direction in directions:
        parts = [(s, np.array([own.get(n, 0) for n in columns])) for s, own in direction.parts]
        weights = sum((s * w / (abs(w).sum() or 1) for s, w in parts), np.zeros(len(columns)))
        scores = (rows - rows.mean(axis=0)) @ weights / (abs(weights).sum() or 1)
        slope = scores @ target / (target @ target)
        squares = ((scores - slope * target) ** 2).sum() + _SPREAD_STRENGTH * _USUAL_SPREAD**2
        found.append(
            slope * np.sqrt(target @ target * (len(rows) - 2 + _SPREAD_STRENGTH) / squares)
        )
    steepest = max(found, key=abs)
    # The fewer the examples, the likelier it is that one of them is simply odd.
    plain = -1 - _ODD_EXAMPLES / len(rows)
    return Order(bool(steepest < plain), bool(plain <= steepest < -1e-9))


def unbent(direction: Numbers, rows: Numbers) -> Posterior:
    """The prior direction as it is."""
    return Posterior(direction, rows @ direction, 0)


def averaged(
    directions: Sequence[Numbers],
    odds: Sequence[float],
    correction: float,
    rows: Numbers,
    target: Numbers,
) -> tuple[Posterior, Numbers]:
    """The mean of the directions' posteriors, and each one's share in it. `correction` is c."""
    bend = correction**2 / rows.shape[1] * np.eye(rows.shape[1])
    found = [
        posterior(_SLOPE_MEAN * u, _SLOPE_STD**2 * np.outer(u, u) + bend, rows, target)
        for u in directions
    ]
    weights, held_out, log_evidence = map(np.array, zip(*found, strict=True))
    shares = softmax(log_evidence + np.log(odds))
    return Posterior(shares @ weights, shares @ held_out, log_evidence.max()), shares


def posterior(mean: Numbers, covariance: Numbers, rows: Numbers, target: Numbers) -> Posterior:
    centred = rows - rows.mean(axis=0)
    # Multiplied through by C, which has no inverse if the direction may not bend.
    system = covariance @ centred.T @ centred + _NOISE_STD**2 * np.eye(len(mean))
    gain = np.linalg.solve(system, covariance @ centred.T)
    surprises = target - centred @ mean
    weights = mean + gain @ surprises
    residuals = target - centred @ weights
    # With leverage h, a row's leave-one-out residual is its residual / (1 - h).
    leverage = (centred * gain.T).sum(axis=1)
    held_out = rows @ weights - residuals * leverage / (1 - leverage)
    misfit = surprises @ residuals / _NOISE_STD**2 + np.linalg.slogdet(system)[1]
    return Posterior(weights, held_out, -misfit / 2)
