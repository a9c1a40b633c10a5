"""The soft-label hybrid, told what the whole text's words say, and that levels are ordered."""

from dataclasses import replace
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file, save_file

from fpt.files import atomic
from fpt.methods.contract import Examples, Setup
from fpt.methods.stacking import Stacking
from fpt.methods.storage import read_description, write_description
from fpt.methods.wording import Numbers, Wording


class HybridPlus:
    def __init__(self, setup: Setup) -> None:
        self.setup, self._stack = setup, Stacking(setup)
        self.details: dict[str, Any] = {}

    def fit(self, train: Examples, dev: Examples, unlabelled: Examples) -> None:
        setup = self.setup
        self._wording, held_out = Wording.fit(
            train.texts, train.levels, len(setup.levels), setup.language, setup.seed
        )
        self._stack.fit(_with_answers(train, held_out), dev, unlabelled)
        self.details = self._stack.details

    def predict_proba(self, examples: Examples) -> NDArray[np.float64]:
        if not len(examples):
            return np.zeros((0, len(self.setup.levels)))
        scores = self._wording.scores(examples.texts, self.setup.language)
        unordered = self._stack.predict_proba(_with_answers(examples, scores))
        return pulled_together(unordered, self.setup.recipe.settings["pull"])

    def save(self, folder: Path) -> None:
        with atomic(folder) as staged:
            write_description(staged, self.setup)
            save_file(vars(self._wording), staged / "wording.safetensors")
            self._stack.save(staged / "stack")

    @classmethod
    def load(cls, folder: Path) -> Self:
        method = cls(read_description(folder)[0])
        arrays: dict[str, Any] = load_file(folder / "wording.safetensors")
        method._wording, method._stack = Wording(**arrays), Stacking.load(folder / "stack")
        return method


def pulled_together(probabilities: NDArray[np.float64], pull: float) -> NDArray[np.float64]:
    """Favour the levels near each text's mean: to a classifier, a far miss is as any other."""
    scale = np.arange(probabilities.shape[1])
    squares = (scale - (probabilities @ scale)[:, None]) ** 2
    variances = (probabilities * squares).sum(axis=1, keepdims=True).clip(1e-9)
    weighted = probabilities * np.exp(-pull * squares / variances)
    return weighted / weighted.sum(axis=1, keepdims=True)


def _with_answers(examples: Examples, scores: Numbers) -> Examples:
    assert examples.base is not None
    return replace(examples, base=np.column_stack([examples.base, scores]))
