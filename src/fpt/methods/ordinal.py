"""The default grader: Bayesian linear regression around a prior direction of difficulty.

Each feature x_j is transformed by t_j, standardised and clipped. With n texts, and a prior
standard deviation d_j that counts for m of them:

    s_j^2 = (n var(t_j(x_j)) + m d_j^2) / (n - 1 + m)
    z_j = clip((t_j(x_j) - mean(t_j(x_j))) / s_j, -4, 4)

Let Z be the examples' centred z, y their levels as z-scores, and u the feature set's prior weights,
scaled so that Z u has unit variance and signed so that it rises with y. For p columns:

    prior       w ~ N(a u, C), with C = b^2 u u' + (c^2 / p) I
    likelihood  y ~ N(Z w, e^2 I)
    posterior   w = a u + (Z'Z + e^2 C^-1)^-1 Z' (y - a Z u)

The examples can thus rescale the prior direction freely (b), and bend it a little (c). A text's
score is z.w, and `LevelScale` turns scores into levels and probabilities.

With `prior: false`, m = 0 and w ~ N(0, I / p): ridge regression on the examples alone.
"""

from dataclasses import asdict
from pathlib import Path
from typing import Any, Self

import numpy as np

from fpt.features.difficulty_set import Numbers
from fpt.files import atomic
from fpt.methods.contract import Examples, Setup
from fpt.methods.difficulty_table import column, difficulty_set, prior_for
from fpt.methods.labels import pooled
from fpt.methods.level_scale import LevelScale, level_shares
from fpt.methods.storage import read_description, write_description
from fpt.settings.ordinal import OrdinalSettings

# A text whose `distances` exceeds this is unlike every example.
NOVELTY_THRESHOLD = 1.3
_CLIP = 4.0
# a, b, c and e in the equations above.
_SLOPE_MEAN, _SLOPE_STD, _CORRECTION_STD, _NOISE_STD = 0.8, 0.5, 0.25, 0.4
_ARRAYS = ("mean", "deviation", "weights", "examples", "level_means")


class Ordinal:
    """Once fitted, `level_means` has each level's mean of each column, as the table gives it."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self.settings = setup, OrdinalSettings(**setup.recipe.settings)
        self.details: dict[str, Any] = {}
        self.difficulty_set = difficulty_set(setup)
        self._columns = {
            name: definition
            for name, definition in self.difficulty_set.definitions.items()
            if not (self.settings.length_blind and definition.depends_on_length)
        }

    def fit(self, train: Examples, dev: Examples, unlabelled: Examples) -> None:
        features, levels = pooled(train, dev)
        extra = (
            unlabelled.features if self.settings.unlabelled and len(unlabelled) else features[:0]
        )
        prior = prior_for(self.setup, features)
        deviations, weights, blind_weights = np.array([prior.columns[n] for n in self._columns]).T
        prior_weights = blind_weights if self.settings.length_blind else weights
        seen = self._transformed(np.concatenate([features, extra]))
        strength = prior.deviation_strength * self.settings.prior
        squares = len(seen) * seen.var(axis=0) + strength * deviations**2
        self.mean, self.deviation = seen.mean(axis=0), np.sqrt(squares / (len(seen) - 1 + strength))
        self.deviation[np.isclose(self.deviation, 0)] = 1  # A constant column gets no weight.
        self.examples = self._z_scores(features)
        rows = self.examples.clip(-_CLIP, _CLIP)
        target = (levels - levels.mean()) / levels.std()
        is_reversed = bool(rows @ prior_weights @ target < 0)
        if self.settings.prior:
            mean, covariance = _prior(-prior_weights if is_reversed else prior_weights, rows)
        else:
            mean, covariance = 0 * prior_weights, np.eye(len(prior_weights)) / len(prior_weights)
        self.weights, held_out = _posterior(mean, covariance, rows, target)
        count = len(self.setup.levels)
        shares = level_shares(levels, count, prior.middle_log_ratio * self.settings.prior)
        self.scale = LevelScale.fit(
            rows @ self.weights, held_out, levels, shares, self._terms(extra).sum(axis=1)
        )
        self.level_means = np.array(
            [features[levels == n if n in levels else ...].mean(axis=0) for n in range(count)]
        )
        self.details = {"reversed": is_reversed, "unlabelled": len(extra)}

    def predict_proba(self, examples: Examples) -> Numbers:
        if not len(examples):
            return np.zeros((0, len(self.setup.levels)))
        return self.scale.probabilities(self._terms(examples.features).sum(axis=1))

    def positions(self, features: Numbers) -> Numbers:
        """In levels from 0. It rounds to the most probable level, and may lie beyond the scale."""
        return self.scale.positions(self._terms(features).sum(axis=1))

    @property
    def constant(self) -> float:
        """The position of a text that is like the examples' average in every column."""
        return float(self.scale.positions(np.zeros(1))[0])

    def contributions(self, features: Numbers) -> Numbers:
        """Texts by `Setup.columns`, in levels. A row and `constant` add up to the position."""
        terms = self._terms(features)
        scores = terms.sum(axis=1)
        # Levels differ in width, so each text has its own factor from score to levels.
        scores[abs(scores) < 1e-9] = 1e-9
        rates = (self.scale.positions(scores) - self.constant) / scores
        table = np.zeros(features.shape)
        table[:, [self.setup.columns.index(name) for name in self._columns]] = terms
        return table * rates[:, None]

    def distances(self, features: Numbers) -> Numbers:
        """Each text's distance to the nearest example: the root mean square of z-score gaps.

        It is divided by 1 + 1/sqrt(n), because a small set of examples has wide gaps of its own.
        """
        squares = [
            ((self.examples - row) ** 2).mean(axis=1).min() for row in self._z_scores(features)
        ]
        return np.sqrt(squares) / (1 + len(self.examples) ** -0.5)

    def save(self, folder: Path) -> None:
        arrays = {name: getattr(self, name).tolist() for name in _ARRAYS}
        with atomic(folder) as staged:
            write_description(
                staged, self.setup, scale=asdict(self.scale), details=self.details, **arrays
            )

    @classmethod
    def load(cls, folder: Path) -> Self:
        setup, state = read_description(folder)
        method = cls(setup)
        method.scale, method.details = LevelScale(**state["scale"]), state["details"]
        for name in _ARRAYS:
            setattr(method, name, np.array(state[name]))
        return method

    def _transformed(self, features: Numbers) -> Numbers:
        columns = self._columns.items()
        return np.column_stack(
            [c.transform(column(self.setup, features, name)) for name, c in columns]
        )

    def _z_scores(self, features: Numbers) -> Numbers:
        return (self._transformed(features) - self.mean) / self.deviation

    def _terms(self, features: Numbers) -> Numbers:
        return self._z_scores(features).clip(-_CLIP, _CLIP) * self.weights


def _prior(weights: Numbers, rows: Numbers) -> tuple[Numbers, Numbers]:
    """The prior mean and covariance of the weights."""
    direction = weights / max((rows @ weights).std(), 0.1 * abs(weights).sum())
    covariance = _SLOPE_STD**2 * np.outer(direction, direction)
    covariance += _CORRECTION_STD**2 / len(weights) * np.eye(len(weights))
    return _SLOPE_MEAN * direction, covariance


def _posterior(
    mean: Numbers, covariance: Numbers, rows: Numbers, target: Numbers
) -> tuple[Numbers, Numbers]:
    """The posterior mean of the weights, and each row's leave-one-out score."""
    centred = rows - rows.mean(axis=0)
    penalty = _NOISE_STD**2 * np.linalg.inv(covariance)
    gain = np.linalg.solve(centred.T @ centred + penalty, centred.T)
    weights = mean + gain @ (target - centred @ mean)
    # With leverage h, a row's leave-one-out residual is its residual / (1 - h).
    leverage = (centred * gain.T).sum(axis=1)
    residuals = target - centred @ weights
    return weights, rows @ weights - residuals * leverage / (1 - leverage)
