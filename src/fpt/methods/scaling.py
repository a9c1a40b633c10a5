"""Putting features of very different sizes on one scale."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Scaler:
    """log1p of counts, then z-scores, clipped. A count is a column of whole numbers from 0 up."""

    is_count: list[bool]
    mean: list[float]
    deviation: list[float]
    clip: float

    @classmethod
    def fit(cls, features: NDArray[np.float64], clip: float) -> "Scaler":
        is_count = ((features >= 0) & (features == features.round())).all(axis=0)
        values = _log_counts(features, is_count.tolist())
        varies = ~np.isclose(values, values[0], rtol=1e-9, atol=0).all(axis=0)
        deviation = np.where(varies, values.std(axis=0), 0)
        return cls(is_count.tolist(), values.mean(axis=0).tolist(), deviation.tolist(), clip)

    @classmethod
    def identity(cls, columns: int) -> "Scaler":
        no_clip = float(np.finfo(np.float32).max)
        return cls([False] * columns, [0.0] * columns, [1.0] * columns, no_clip)

    def transform(self, features: NDArray[np.float64]) -> NDArray[np.float32]:
        """A column that was constant in `fit` taught the model nothing, and becomes 0."""
        centred = _log_counts(features, self.is_count) - self.mean
        scores = centred / np.where(self.deviation, self.deviation, np.inf)
        return scores.clip(-self.clip, self.clip).astype(np.float32)


def _log_counts(features: NDArray[np.float64], is_count: list[bool]) -> NDArray[np.float64]:
    return np.where(is_count, np.sign(features) * np.log1p(np.abs(features)), features)
