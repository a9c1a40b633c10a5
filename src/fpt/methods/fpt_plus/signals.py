"""`ordinal` on its features and on further columns, the signals, which stand after them.

A prior direction has a part l that reads the language, and a part that grows with length. The
signals are standardised on the examples, and join the first part by their shares s_j:

    l' = l / std(l) + sum_j s_j z_j

l' is then scaled back to std(l), so length keeps the weight that it has in `ordinal`.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fpt.features.feature_set import Numbers, Prior, PriorMixture
from fpt.methods.ordinal.method import CLIP, Ordinal, Scorer
from fpt.methods.ordinal.regression import averaged, direction_among, unbent


@dataclass(frozen=True)
class SignalPrior:
    """Each list has a number for each signal."""

    mean: list[float]
    deviation: list[float]
    shares: list[float]
    corrections: list[float]  # The standard deviation of its weight around the prior direction.


class OrdinalWithSignals(Ordinal):
    """Set `signals` before `fit`, and after `load`. `Setup.columns` names the features alone."""

    signals: SignalPrior

    def _z_scores(self, features: Numbers) -> Numbers:
        signals = features[:, len(self.setup.columns) :]
        standardised = (signals - self.signals.mean) / self.signals.deviation
        return np.column_stack([super()._z_scores(features), standardised])

    def _fit(
        self, prior: Prior | PriorMixture, blind: bool, levels: NDArray[np.int64], extra: Numbers
    ) -> tuple[Scorer, dict[str, Any]]:
        is_read = self._is_blind | (not blind)
        names = [name for name, read in zip(self._columns, is_read, strict=True) if read]
        used = np.append(is_read, np.ones(len(self.signals.shares), bool))
        rows = self.examples[:, used].clip(-CLIP, CLIP)
        features, target = rows[:, : len(names)], (levels - levels.mean()) / levels.std()
        # The features alone decide which way the scale runs, and whether length counts.
        known = self._prior_directions(prior, blind, names, features, target)
        is_language, sign = self._is_blind[is_read], -1 if self._order.reversed else 1
        directions = [
            sign
            * joined(direction_among(d, names, features), is_language, self.signals.shares, rows)
            for d in known
        ]

        # `averaged` lets every weight bend alike, so each column is scaled by its own correction.
        of_feature = self.settings.correction / np.sqrt(len(names))
        scales = np.append(np.full(len(names), of_feature), self.signals.corrections)
        odds, correction = [d.odds for d in known], np.sqrt(len(scales))
        found, _ = averaged(
            [u / scales for u in directions], odds, correction, rows * scales, target
        )
        if self._order.doubtful:
            found = unbent(directions[0] / scales, rows * scales)
        weights = np.zeros(len(used))
        weights[used] = found.weights * scales
        return self._scorer(prior, weights, found.held_out, levels, extra), self._order._asdict()


def joined(
    direction: Numbers, is_language: NDArray[np.bool_], shares: list[float], rows: Numbers
) -> Numbers:
    """A direction among the features, with the signals added. Its scores keep their variance."""
    whole, language = (np.pad(u, (0, len(shares))) for u in (direction, direction * is_language))

    def as_wide(weights: Numbers, like: Numbers) -> Numbers:
        return weights * (rows @ like).std() / ((rows @ weights).std() or 1)

    added = language + (rows @ language).std() * np.pad(shares, (len(direction), 0))
    return as_wide(whole - language + as_wide(added, language), whole)
