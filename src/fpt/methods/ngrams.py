"""Ridge regression from the TF-IDF of unigrams and bigrams to the level."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.linear_model import Ridge
from sklearn.preprocessing import normalize

from fpt.languages import get_language
from fpt.methods.linear import Levels, Numbers, apply, fit_boundaries

# Hashed, so that a saved model holds none of its texts' words.
_BUCKETS = 2**21
_FEWEST_TEXTS, _PENALTY = 3, 0.5


@dataclass(frozen=True)
class NgramModel:
    buckets: NDArray[np.int64]  # The unigrams, then the bigrams.
    rarities: Numbers  # Inverse document frequencies. Stored models use this name.
    weights: Numbers

    @classmethod
    def fit(
        cls, texts: Sequence[str], levels: Levels, language: str, seed: int
    ) -> tuple["NgramModel", Numbers]:
        """The model, and each text's scores from a fit without it."""
        counts = _counts(texts, language)
        frequencies = counts.getnnz(axis=0)
        buckets = np.flatnonzero(frequencies >= min(_FEWEST_TEXTS, frequencies.max()))
        rarities = 1 + np.log((1 + len(texts)) / (1 + frequencies[buckets]))
        ridge = Ridge(_PENALTY, solver="sparse_cg", tol=1e-2)
        rows = _weighted(counts, buckets, rarities)
        weights, held_out = fit_boundaries(rows, levels, ridge, seed)
        return cls(buckets, rarities, weights), held_out

    def scores(self, texts: Sequence[str], language: str) -> Numbers:
        """One for each boundary between two levels."""
        return apply(self.weights, _weighted(_counts(texts, language), self.buckets, self.rarities))


def _counts(texts: Sequence[str], language: str) -> Any:
    """Counts of unigrams, then of bigrams, in the language's own units."""
    options = {"n_features": _BUCKETS, "alternate_sign": False, "norm": None, "dtype": np.float32}
    options |= get_language(language).ngram_options
    hashers = (HashingVectorizer(ngram_range=(n, n), **options) for n in (1, 2))
    return sparse.hstack([hasher.transform(texts) for hasher in hashers], "csr")


def _weighted(counts: Any, buckets: NDArray[np.int64], rarities: Numbers) -> Any:
    """Unigrams and bigrams are L2-normalised separately, or the many bigrams would dominate."""
    rows = counts[:, buckets]
    rows.data[:] = (1 + np.log(rows.data)) * rarities[rows.indices]
    first_bigram = int(np.searchsorted(buckets, _BUCKETS))
    halves = rows[:, :first_bigram], rows[:, first_bigram:]
    return sparse.hstack([normalize(half) for half in halves if half.shape[1]], "csr")
