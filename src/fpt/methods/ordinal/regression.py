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


class Posterior(NamedTuple):
    weights: Numbers
    held_out: Numbers  # Each example's leave-one-out score.
    log_evidence: float


def direction_among(direction: Direction, columns: Sequence[str], rows: Numbers) -> Numbers:
    """Its weights, scaled so that these rows' scores have unit variance."""
    parts = (
        share * _of_unit_variance(np.array([weights.get(name, 0) for name in columns]), rows)
        for share, weights in direction.parts
    )
    return _of_unit_variance(sum(parts, np.zeros(len(columns))), rows)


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


def _of_unit_variance(weights: Numbers, rows: Numbers) -> Numbers:
    """The divisor has a floor, in case the examples hardly vary in this direction."""
    return weights / (max((rows @ weights).std(), 0.1 * abs(weights).sum()) or 1)
