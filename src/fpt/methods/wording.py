"""What a text's very words say of its level: ridge regression on their TF-IDF."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_predict
from sklearn.preprocessing import normalize

Numbers = NDArray[np.float32]

_UNIT = {"zh": {"analyzer": "char"}, "en": {"token_pattern": r"\w+|[^\w\s]"}}
# Hashed, so that a saved model holds none of its texts' words.
_BUCKETS = 2**21
_FEWEST_TEXTS, _PENALTY, _FOLDS = 3, 0.5, 5


@dataclass(frozen=True)
class Wording:
    """Scores each boundary between two levels: near 1 for a text above it, and near 0 below."""

    buckets: NDArray[np.int64]  # those of single units, then those of pairs
    rarities: Numbers
    weights: Numbers
    intercepts: Numbers

    @classmethod
    def fit(
        cls, texts: Sequence[str], levels: NDArray[np.int64], count: int, language: str, seed: int
    ) -> tuple["Wording", Numbers]:
        """The model, and each text's scores from a fit without it."""
        counts = _counts(texts, language)
        holders = counts.getnnz(axis=0)
        buckets = np.flatnonzero(holders >= min(_FEWEST_TEXTS, holders.max()))
        rarities = (1 + np.log((1 + len(texts)) / (1 + holders[buckets]))).astype(np.float32)
        rows = _weighted(counts, buckets, rarities)
        is_above = (levels[:, None] > np.arange(count - 1)).astype(np.float32)
        ridge = Ridge(_PENALTY, solver="sparse_cg", tol=1e-2)
        folds = KFold(min(_FOLDS, len(texts)), shuffle=True, random_state=seed)
        held_out = cross_val_predict(ridge, rows, is_above, cv=folds).reshape(is_above.shape)
        ridge.fit(rows, is_above)
        weights = np.ascontiguousarray(ridge.coef_.reshape(count - 1, -1).T)
        return cls(buckets, rarities, weights, np.ravel(ridge.intercept_)), held_out

    def scores(self, texts: Sequence[str], language: str) -> Numbers:
        rows = _weighted(_counts(texts, language), self.buckets, self.rarities)
        return rows @ self.weights + self.intercepts


def _counts(texts: Sequence[str], language: str) -> Any:
    """Of characters in Chinese and of words in English: singly, then in pairs."""
    options = {"n_features": _BUCKETS, "alternate_sign": False, "norm": None, "dtype": np.float32}
    hashers = (HashingVectorizer(ngram_range=(n, n), **options, **_UNIT[language]) for n in (1, 2))
    return sparse.hstack([hasher.transform(texts) for hasher in hashers], "csr")


def _weighted(counts: Any, buckets: NDArray[np.int64], rarities: Numbers) -> Any:
    """Units and pairs get a length of 1 each, or the many pairs would drown the units."""
    rows = counts[:, buckets]
    rows.data = (1 + np.log(rows.data)) * rarities[rows.indices]
    first_pair = int(np.searchsorted(buckets, _BUCKETS))
    halves = rows[:, :first_pair], rows[:, first_pair:]
    return sparse.hstack([normalize(half) for half in halves if half.shape[1]], "csr")
