"""What a text's very words say of its level: ridge regression on their TF-IDF."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.linear_model import Ridge
from sklearn.preprocessing import normalize

from fpt.methods.linear import Levels, Numbers, apply, fit_boundaries

_UNIT = {"zh": {"analyzer": "char"}, "en": {"token_pattern": r"\w+|[^\w\s]"}}
# Hashed, so that a saved model holds none of its texts' words.
_BUCKETS = 2**21
_FEWEST_TEXTS, _PENALTY = 3, 0.5


@dataclass(frozen=True)
class Wording:
    buckets: NDArray[np.int64]  # those of single units, then those of pairs
    rarities: Numbers
    weights: Numbers

    @classmethod
    def fit(
        cls, texts: Sequence[str], levels: Levels, language: str, seed: int
    ) -> tuple["Wording", Numbers]:
        """The model, and each text's scores from a fit without it."""
        counts = _counts(texts, language)
        holders = counts.getnnz(axis=0)
        buckets = np.flatnonzero(holders >= min(_FEWEST_TEXTS, holders.max()))
        rarities = 1 + np.log((1 + len(texts)) / (1 + holders[buckets]))
        ridge = Ridge(_PENALTY, solver="sparse_cg", tol=1e-2)
        rows = _weighted(counts, buckets, rarities)
        weights, held_out = fit_boundaries(rows, levels, ridge, seed)
        return cls(buckets, rarities, weights), held_out

    def scores(self, texts: Sequence[str], language: str) -> Numbers:
        """One for each boundary between two levels."""
        return apply(self.weights, _weighted(_counts(texts, language), self.buckets, self.rarities))


def _counts(texts: Sequence[str], language: str) -> Any:
    """Of characters in Chinese and of words in English: singly, then in pairs."""
    options = {"n_features": _BUCKETS, "alternate_sign": False, "norm": None, "dtype": np.float32}
    hashers = (HashingVectorizer(ngram_range=(n, n), **options, **_UNIT[language]) for n in (1, 2))
    return sparse.hstack([hasher.transform(texts) for hasher in hashers], "csr")


def _weighted(counts: Any, buckets: NDArray[np.int64], rarities: Numbers) -> Any:
    """Units and pairs get a length of 1 each, or the many pairs would drown the units."""
    rows = counts[:, buckets]
    rows.data[:] = (1 + np.log(rows.data)) * rarities[rows.indices]
    first_pair = int(np.searchsorted(buckets, _BUCKETS))
    halves = rows[:, :first_pair], rows[:, first_pair:]
    return sparse.hstack([normalize(half) for half in halves if half.shape[1]], "csr")
