"""The soft-label hybrid, with n-grams of the whole text and a preference for near levels."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file, save_file
from scipy import sparse
from scipy.special import softmax
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.linear_model import Ridge
from sklearn.preprocessing import normalize

from fpt.features.feature_set import Numbers
from fpt.files import atomic
from fpt.languages import get_language
from fpt.methods.contract import Examples, Setup
from fpt.methods.hybrid.classifiers import Stacking
from fpt.methods.hybrid.linear import Levels, apply, fit_boundaries, fit_logits
from fpt.methods.scaling import Scaler
from fpt.methods.storage import read_description, write_description

# Hashed, so that a saved model holds none of its texts' words.
_BUCKETS = 2**21
_FEWEST_TEXTS, _PENALTY = 3, 0.5


@dataclass(frozen=True)
class NgramModel:
    """Ridge regression from the TF-IDF of unigrams and bigrams to the level."""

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


_CLIP, _FEATURE_PENALTY, _LOGISTIC_COST = 3, 300, 0.02


class HybridPlus:
    """Stacks three models: the base, n-grams and features. Two classifiers are averaged on top."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self._stack = setup, Stacking(setup)
        self.details: dict[str, Any] = {}

    def fit(self, train: Examples, dev: Examples, unlabelled: Examples) -> None:
        assert train.base is not None
        seed, levels = self.setup.seed, train.levels
        self._ngrams, of_ngrams = NgramModel.fit(train.texts, levels, self.setup.language, seed)
        self._scalers = {"features": Scaler.fit(train.features, _CLIP)}
        scaled = self._scalers["features"].transform(train.features).astype(float)
        boundaries, of_features = fit_boundaries(scaled, levels, Ridge(_FEATURE_PENALTY), seed)

        answers = np.hstack([train.base, of_ngrams, of_features])
        self._scalers["answers"] = Scaler.fit(answers, _CLIP)
        logits = fit_logits(self._scalers["answers"].transform(answers), levels, _LOGISTIC_COST)
        self._weights = {"boundaries": boundaries, "logits": logits}
        self._stack.fit(replace(train, base=answers), dev, unlabelled)
        self.details = self._stack.details

    def predict_proba(self, examples: Examples) -> Numbers:
        if not len(examples):
            return np.zeros((0, len(self.setup.levels)))
        assert examples.base is not None
        of_ngrams = self._ngrams.scores(examples.texts, self.setup.language)
        scaled = self._scalers["features"].transform(examples.features)
        answers = np.hstack([examples.base, of_ngrams, apply(self._weights["boundaries"], scaled)])
        logits = apply(self._weights["logits"], self._scalers["answers"].transform(answers))
        both = softmax(logits, axis=1) + self._stack.predict_proba(replace(examples, base=answers))
        return pulled_together(both / 2, self.setup.recipe.settings["pull"])

    def save(self, folder: Path) -> None:
        scalers = {name: asdict(scaler) for name, scaler in self._scalers.items()}
        with atomic(folder) as staged:
            write_description(staged, self.setup, **scalers)
            save_file(vars(self._ngrams), staged / "wording.safetensors")
            save_file(self._weights, staged / "weights.safetensors")
            self._stack.save(staged / "stack")

    @classmethod
    def load(cls, folder: Path) -> Self:
        setup, scalers = read_description(folder)
        method = cls(setup)
        method._scalers = {name: Scaler(**scaler) for name, scaler in scalers.items()}
        method._ngrams = NgramModel(**load_file(folder / "wording.safetensors"))
        method._weights = load_file(folder / "weights.safetensors")
        method._stack = Stacking.load(folder / "stack")
        return method


def pulled_together(probabilities: Numbers, pull: float) -> Numbers:
    """Favour the levels near each text's mean, since a classifier ignores the levels' order."""
    scale = np.arange(probabilities.shape[1])
    squares = (scale - (probabilities @ scale)[:, None]) ** 2
    variances = (probabilities * squares).sum(axis=1, keepdims=True).clip(1e-9)
    weighted = probabilities * np.exp(-pull * squares / variances)
    return weighted / weighted.sum(axis=1, keepdims=True)
