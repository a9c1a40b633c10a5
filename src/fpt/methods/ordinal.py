"""The default grader: a prior direction of difficulty, which the examples correct."""

from dataclasses import asdict
from pathlib import Path
from typing import Any, Self

import numpy as np

from fpt.features.difficulty.columns import COLUMNS
from fpt.files import atomic
from fpt.methods.contract import Examples, Setup
from fpt.methods.difficulty_table import Numbers, column, gathering, prior_for
from fpt.methods.labels import pooled
from fpt.methods.level_scale import LevelScale, level_shares
from fpt.methods.storage import read_description, write_description
from fpt.settings.ordinal import OrdinalSettings

# A text with a greater `distances` than this is unlike every example.
FAR = 1.3
_CLIP = 4.0
# The prior's standard deviations are worth so many examples.
_DEVIATION_BELIEF = {"en": 2, "zh": 30}
# With levels as z-scores: the prior score's expected slope and the doubt about it, the size of
# all other corrections together, and the noise.
_SLOPE, _SLOPE_DOUBT, _CORRECTIONS, _NOISE = 0.8, 0.5, 0.25, 0.4
_ARRAYS = ("mean", "deviation", "weights", "examples", "level_means")


class Ordinal:
    """Once fitted, `level_means` has each level's mean of each column, as the table gives it."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self.settings = setup, OrdinalSettings(**setup.recipe.settings)
        self.details: dict[str, Any] = {}
        self._columns = {
            name: about
            for name, about in COLUMNS[setup.language].items()
            if not (self.settings.length_blind and about.depends_on_length)
        }

    def fit(self, train: Examples, dev: Examples, unlabelled: Examples) -> None:
        features, levels = pooled(train, dev)
        extra = (
            unlabelled.features if self.settings.unlabelled and len(unlabelled) else features[:0]
        )
        prior = prior_for(self.setup, features, list(self._columns), self.settings.length_blind)
        seen = self._evened(np.concatenate([features, extra]))
        belief = _DEVIATION_BELIEF[self.setup.language]
        squares = len(seen) * seen.var(axis=0) + belief * prior.deviations**2
        self.mean, self.deviation = seen.mean(axis=0), np.sqrt(squares / (len(seen) - 1 + belief))
        self.examples = self._z_scores(features)
        rows = self.examples.clip(-_CLIP, _CLIP)
        target = (levels - levels.mean()) / levels.std()
        falls = bool(rows @ prior.weights @ target < 0)
        self.weights, held_out = _corrected(
            -prior.weights if falls else prior.weights, rows, target
        )
        count = len(self.setup.levels)
        shares = level_shares(levels, count, gathering(self.setup, features))
        self.scale = LevelScale.fit(
            rows @ self.weights, held_out, levels, shares, self._parts(extra).sum(axis=1)
        )
        self.level_means = np.array(
            [features[levels == n if n in levels else ...].mean(axis=0) for n in range(count)]
        )
        self.details = {"reversed": falls, "unlabelled": len(extra)}

    def predict_proba(self, examples: Examples) -> Numbers:
        if not len(examples):
            return np.zeros((0, len(self.setup.levels)))
        return self.scale.probabilities(self._parts(examples.features).sum(axis=1))

    def positions(self, features: Numbers) -> Numbers:
        """In levels from 0. It rounds to the most probable level, and may lie beyond the scale."""
        return self.scale.positions(self._parts(features).sum(axis=1))

    @property
    def constant(self) -> float:
        """The position of a text that is like the examples' average in every column."""
        return float(self.scale.positions(np.zeros(1))[0])

    def contributions(self, features: Numbers) -> Numbers:
        """Texts by `Setup.columns`, in levels. A row and `constant` add up to the position."""
        parts = self._parts(features)
        scores = parts.sum(axis=1)
        # Levels differ in width, so each text has its own rate of levels to score.
        scores[abs(scores) < 1e-9] = 1e-9
        rates = (self.scale.positions(scores) - self.constant) / scores
        table = np.zeros(features.shape)
        table[:, [self.setup.columns.index(name) for name in self._columns]] = parts
        return table * rates[:, None]

    def distances(self, features: Numbers) -> Numbers:
        """To the nearest example: the root mean square over the columns, in deviations.

        A few examples leave wide gaps between them, so the fewer they are, the less it counts.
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

    def _evened(self, features: Numbers) -> Numbers:
        columns = self._columns.items()
        return np.column_stack(
            [c.evened(column(self.setup, features, name)) for name, c in columns]
        )

    def _z_scores(self, features: Numbers) -> Numbers:
        return (self._evened(features) - self.mean) / self.deviation

    def _parts(self, features: Numbers) -> Numbers:
        return self._z_scores(features).clip(-_CLIP, _CLIP) * self.weights


def _corrected(prior: Numbers, rows: Numbers, target: Numbers) -> tuple[Numbers, Numbers]:
    """Bayesian linear regression: the weights, and each row's score if it had been left out."""
    centred = rows - rows.mean(axis=0)
    direction = prior / max((centred @ prior).std(), 0.1 * abs(prior).sum())
    doubt = _SLOPE_DOUBT**2 * np.outer(direction, direction)
    doubt += _CORRECTIONS**2 / len(prior) * np.eye(len(prior))
    gain = np.linalg.solve(centred.T @ centred + _NOISE**2 * np.linalg.inv(doubt), centred.T)
    weights = _SLOPE * direction + gain @ (target - _SLOPE * centred @ direction)
    leverage = (centred * gain.T).sum(axis=1)
    errors = target - centred @ weights
    return weights, rows @ weights - errors * leverage / (1 - leverage)
