"""The soft-label hybrid, with n-grams of the whole text and a preference for nearby levels."""

from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, Self

import numpy as np
from safetensors.numpy import load_file, save_file
from scipy.special import softmax
from sklearn.linear_model import Ridge

from fpt.files import atomic
from fpt.methods.contract import Examples, Setup
from fpt.methods.linear import Numbers, apply, fit_boundaries, fit_logits
from fpt.methods.ngrams import NgramModel
from fpt.methods.scaling import Scaler
from fpt.methods.stacking import Stacking
from fpt.methods.storage import read_description, write_description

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
