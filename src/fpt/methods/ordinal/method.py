"""The default grader: a linear score of readable measures, which starts from prior directions.

Each feature x_j is transformed by t_j, standardised and clipped. With n texts, and a prior
standard deviation d_j that counts for m of them:

    s_j^2 = (n var(t_j(x_j)) + m d_j^2) / (n - 1 + m)
    z_j = clip((t_j(x_j) - mean(t_j(x_j))) / s_j, -4, 4)

If the examples hardly differ in a feature, s_j = d_j.

`regression` finds weights w. A text's score is z.w, and `LevelScale` turns scores into levels.

From version 2 of the features, there are two such fits: one on the text's language alone, and one
that also sees its length. `LengthModel` says for each text how far to trust the second.

With `prior: false`, m = 0 and w ~ N(0, I / p): ridge regression on the examples alone.
"""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from fpt.features.feature_set import Direction, Numbers, Prior, PriorMixture
from fpt.files import atomic
from fpt.methods.contract import Examples, Setup, pooled
from fpt.methods.ordinal.length_model import LengthModel
from fpt.methods.ordinal.level_scale import LevelScale, level_probabilities, level_shares
from fpt.methods.ordinal.regression import averaged, direction_among, order_of, posterior, unbent
from fpt.methods.ordinal.table import column, difficulty_set, prior_for
from fpt.methods.storage import read_description, write_description
from fpt.settings.methods import OrdinalSettings

NOVELTY_THRESHOLD = 1.3
CLIP = 4.0
FEWEST_UNLABELLED = 20
# Of the unlabelled texts' scores, in standard deviations of the examples'.
_MOST_SHIFT, _LEAST_SPREAD = 0.5, 0.85
_FLAT = 0.2  # Of the prior deviation.
_DOUBTFUL_SPAN = 1.0  # From the first level to the last, in z-scores.
_ARRAYS = ("mean", "deviation", "weights", "examples", "level_means")


class Scorer(NamedTuple):
    weights: Numbers
    scale: LevelScale

    @property
    def constant(self) -> float:
        return float(self.scale.positions(np.zeros(1))[0])


class Ordinal:
    """Once fitted, `level_means` has each level's mean of each column, as the table gives it."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self.settings = setup, OrdinalSettings(**setup.recipe.settings)
        self.details: dict[str, Any] = {}
        self.difficulty_set = difficulty_set(setup)
        usable = self.difficulty_set.prior(0, self.settings.leave_out).deviations
        self._columns = {
            name: definition
            for name, definition in self.difficulty_set.definitions.items()
            if name in usable and not (self.settings.length_blind and definition.depends_on_length)
        }
        self._is_blind = np.array([not c.depends_on_length for c in self._columns.values()])
        self.lengths: LengthModel | None = None
        self.blind: Scorer | None = None  # Only beside a main fit that sees length.

    def fit(self, train: Examples, dev: Examples, unlabelled: Examples) -> None:
        features, levels = pooled(train, dev)
        self._fit_with(features, levels, features[:0])
        if self.settings.unlabelled and self._spans_scale(unlabelled, features):
            self._fit_with(features, levels, unlabelled.features)

    def _spans_scale(self, unlabelled: Examples, features: Numbers) -> bool:
        """Texts from only a part of the scale would draw every cut towards that part."""
        if len(unlabelled) < FEWEST_UNLABELLED:
            return False
        own, others = self.positions(features), self.positions(unlabelled.features)
        is_centred = abs(others.mean() - own.mean()) < _MOST_SHIFT * own.std()
        return bool(is_centred and others.std() > _LEAST_SPREAD * own.std())

    def _fit_with(self, features: Numbers, levels: NDArray[np.int64], extra: Numbers) -> None:
        prior = prior_for(self.setup, features, self.settings.leave_out)
        deviations = np.array([prior.deviations[name] for name in self._columns])
        seen = self._transformed(np.concatenate([features, extra]))
        strength = prior.deviation_strength * self.settings.prior
        squares = len(seen) * seen.var(axis=0) + strength * deviations**2
        self.mean, self.deviation = seen.mean(axis=0), np.sqrt(squares / (len(seen) - 1 + strength))
        # The least difference from examples that are all alike, as in length, must not loom large.
        self._is_flat = (seen.std(axis=0) < _FLAT * deviations) & bool(strength and len(seen) > 3)
        self.deviation[self._is_flat] = deviations[self._is_flat]
        self.deviation[np.isclose(self.deviation, 0)] = 1  # A constant column gets no weight.
        self.examples = self._z_scores(features)
        count, blind = len(self.setup.levels), self.settings.length_blind
        if prior.lengths:
            self.lengths = LengthModel.fit(self._lengths(features), levels, count, prior.lengths)
        (self.weights, self.scale), found = self._fit(prior, blind, levels, extra)
        if self.lengths:
            self.blind = None if blind else self._fit(prior, True, levels, extra)[0]
        self.level_means = np.array(
            [features[levels == n if n in levels else ...].mean(axis=0) for n in range(count)]
        )
        self.details = found | {"unlabelled": len(extra)}

    def predict_proba(self, examples: Examples) -> Numbers:
        features = examples.features
        if not len(features):
            return np.zeros((0, len(self.setup.levels)))
        if not self.lengths:
            return self.scale.probabilities((self._rows(features) * self.weights).sum(axis=1))
        by_language, widening = self.blind or self._main, self._widening(features)
        variances = by_language.scale.level_variances * widening[:, None]
        if (trust := self.length_trust(features)) is not None:
            variances += trust[:, None] * (self.scale.level_variances - variances)
        return level_probabilities(self.positions(features), variances, self.scale.freedom)

    def positions(self, features: Numbers) -> Numbers:
        """In levels from 0. It rounds to the most probable level, and may lie beyond the scale."""
        rows = self._rows(features)
        parts = (share * _positions(fit, rows) for fit, share in self._mixture(features))
        return sum(parts, np.zeros(len(rows)))

    def length_trust(self, features: Numbers) -> Numbers | None:
        """How far each text's length counts, from 0 to 1. None if that is the same for any text."""
        if not (self.lengths and self.blind):
            return None
        scale = self.blind.scale
        variances = scale.level_variances * self._widening(features)[:, None]
        positions = _positions(self.blind, self._rows(features))
        by_language = level_probabilities(positions, variances, scale.freedom)
        return self.lengths.trust(self._lengths(features), by_language)

    @property
    def read_columns(self) -> list[str]:
        """Those that `weights` and `deviation` are for."""
        return list(self._columns)

    @property
    def novelty_threshold(self) -> float:
        """A text whose `distances` exceeds this is unlike every example."""
        return self.details.get("novelty_threshold", NOVELTY_THRESHOLD)

    @property
    def constant(self) -> float:
        """The position of a text whose language is like the examples' average."""
        return (self.blind or self._main).constant

    def contributions(self, features: Numbers) -> Numbers:
        """Texts by `Setup.columns`, in levels. A row and `constant` add up to the position."""
        rows, table = self._rows(features), np.zeros(features.shape)
        places = [self.setup.columns.index(name) for name in self._columns]
        at_length = self.setup.columns.index("length")
        for fit, share in self._mixture(features):
            scores = (rows * fit.weights).sum(axis=1)
            # Levels differ in width, so each text has its own factor from score to levels.
            scores[abs(scores) < 1e-9] = 1e-9
            rates = share * (fit.scale.positions(scores) - fit.constant) / scores
            from_length = self._due_to_length(rows) * fit.weights * rates[:, None]
            table[:, places] += rows * fit.weights * rates[:, None] - from_length
            table[:, at_length] += from_length.sum(axis=1) + share * (fit.constant - self.constant)
        return table

    def distances(self, features: Numbers) -> Numbers:
        """Each text's distance to the nearest example: the root mean square of z-score gaps.

        It is divided by 1 + 1/sqrt(n), because a small set of examples has wide gaps of its own.
        A model that weighs length text by text compares their language alone.
        """
        used = self._is_blind if self.blind else slice(None)
        examples = self.examples[:, used]
        squares = [
            ((examples - row) ** 2).mean(axis=1).min() for row in self._z_scores(features)[:, used]
        ]
        # A short text's measures vary more by the chance of its words, though less than its score.
        widening = np.sqrt(self._widening(features)) if self.lengths else 1
        return np.sqrt(np.array(squares) / widening) / (1 + len(examples) ** -0.5)

    def save(self, folder: Path) -> None:
        state = {name: getattr(self, name).tolist() for name in _ARRAYS}
        if self.lengths:
            state["lengths"] = asdict(self.lengths)
        if self.blind:
            state["blind"] = [self.blind.weights.tolist(), asdict(self.blind.scale)]
        with atomic(folder) as staged:
            write_description(
                staged, self.setup, scale=asdict(self.scale), details=self.details, **state
            )

    @classmethod
    def load(cls, folder: Path) -> Self:
        setup, state = read_description(folder)
        method = cls(setup)
        method.scale, method.details = LevelScale(**state["scale"]), state["details"]
        for name in _ARRAYS:
            setattr(method, name, np.array(state[name]))
        if "lengths" in state:
            method.lengths = LengthModel(**state["lengths"])
        if "blind" in state:
            method.blind = Scorer(np.array(state["blind"][0]), LevelScale(**state["blind"][1]))
        return method

    @property
    def _main(self) -> Scorer:
        return Scorer(self.weights, self.scale)

    def _fit(
        self, prior: Prior | PriorMixture, blind: bool, levels: NDArray[np.int64], extra: Numbers
    ) -> tuple[Scorer, dict[str, Any]]:
        used = self._is_blind | (not blind)
        names = [name for name, is_used in zip(self._columns, used, strict=True) if is_used]
        rows = self.examples[:, used].clip(-CLIP, CLIP)
        target = (levels - levels.mean()) / levels.std()
        known = self._prior_directions(prior, blind, names, rows, target)
        directions = [direction_among(each, names, rows) for each in known]
        odds = [each.odds for each in known]
        details: dict[str, Any] = self._order._asdict()
        if self.settings.prior:
            signed = [-u if self._order.reversed else u for u in directions]
            found, shares = averaged(signed, odds, self.settings.correction, rows, target)
            if self._order.doubtful:
                found = unbent(signed[0], rows)
            if len(known) > 1:
                details["priors"] = {
                    d.name: round(s, 3) for d, s in zip(known, shares.tolist(), strict=True)
                }
        else:
            found = posterior(np.zeros(len(names)), np.eye(len(names)) / len(names), rows, target)
        weights = np.zeros(len(used))
        weights[used] = found.weights
        return self._scorer(prior, weights, found.held_out, levels, extra), details

    def _scorer(
        self,
        prior: Prior | PriorMixture,
        weights: Numbers,
        held_out: Numbers,
        levels: NDArray[np.int64],
        extra: Numbers,
    ) -> Scorer:
        count = len(self.setup.levels)
        expected = level_shares(levels, count, prior.middle_log_ratio * self.settings.prior)
        scores = self.examples.clip(-CLIP, CLIP) @ weights
        others = self._rows(extra) @ weights
        # Examples that run the wrong way say nothing of how wide a level is.
        span = _DOUBTFUL_SPAN * abs(weights).sum() * (self._order.doubtful and self.settings.prior)
        return Scorer(weights, LevelScale.fit(scores, held_out, levels, expected, others, span))

    def _prior_directions(
        self,
        prior: Prior | PriorMixture,
        blind: bool,
        names: list[str],
        rows: Numbers,
        target: Numbers,
    ) -> Sequence[Direction]:
        """Those to start from. The fit that reads every column also sets `_order`."""
        known = prior.directions(blind)
        if len(names) == len(self._columns):
            judges = [*known, *(prior.directions(True) if self.lengths else ())]
            # As z-scores among texts in general, and not among these few.
            widely = rows * self.deviation / [prior.deviations[name] for name in names]
            self._order = order_of(judges, names, widely, target)
        # The priors expect harder texts to be longer. If they are not, drop that prior.
        is_flat = dict(zip(self._columns, self._is_flat, strict=True)).get("length")
        if self.lengths and (is_flat or self.lengths.falls(self._order.reversed)):
            return prior.directions(True)
        return known

    def _mixture(self, features: Numbers) -> list[tuple[Scorer, Numbers | float]]:
        trust = self.length_trust(features)
        if trust is None or not self.blind:
            return [(self._main, 1.0)]
        return [(self._main, trust), (self.blind, 1 - trust)]

    def _due_to_length(self, rows: Numbers) -> Numbers:
        """The part of each z-score that a text owes to its length. Only densities have one."""
        is_density = np.array([c.unit == "density" for c in self._columns.values()])
        if not is_density.any():
            return np.zeros(rows.shape)
        at = list(self._columns).index("length")
        return np.outer(rows[:, at] * self.deviation[at], is_density / self.deviation)

    def _lengths(self, features: Numbers) -> Numbers:
        return column(self.setup, features, "length")

    def _widening(self, features: Numbers) -> Numbers:
        assert self.lengths
        return self.lengths.widening(self._lengths(features))

    def _transformed(self, features: Numbers) -> Numbers:
        lengths = self._lengths(features)
        return np.column_stack(
            [c.as_read(column(self.setup, features, n), lengths) for n, c in self._columns.items()]
        )

    def _z_scores(self, features: Numbers) -> Numbers:
        return (self._transformed(features) - self.mean) / self.deviation

    def _rows(self, features: Numbers) -> Numbers:
        return self._z_scores(features).clip(-CLIP, CLIP)


def _positions(fit: Scorer, rows: Numbers) -> Numbers:
    # Not a matrix product, whose rounding depends on the other rows.
    return fit.scale.positions((rows * fit.weights).sum(axis=1))
