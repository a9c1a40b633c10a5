"""An SVM on the features and, as one more number, the level that another method predicts."""

from dataclasses import asdict
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.svm import SVC
from sklearn.utils.extmath import softmax

from fpt.files import atomic
from fpt.methods.contract import Examples, Setup
from fpt.methods.scaling import Scaler
from fpt.methods.storage import read_description, write_description
from fpt.settings.method import StackingSettings


class Stacking:
    def __init__(self, setup: Setup) -> None:
        self.setup, self.settings = setup, StackingSettings(**setup.recipe.settings)
        self.details: dict[str, Any] = {}

    def fit(self, train: Examples, dev: Examples, unlabelled: Examples) -> None:
        seen = np.concatenate([train.features, unlabelled.features])
        self.scaler = Scaler.fit(seen, self.settings.feature_clip)
        self._fit_svm(self.columns(train).tolist(), train.levels.tolist())
        self.details = {"unlabelled": len(unlabelled)}

    def columns(self, examples: Examples) -> NDArray[np.float64]:
        """The scaled features, then the base's level as a z-score among the levels."""
        assert examples.base is not None
        scale = np.arange(len(self.setup.levels))
        level = (examples.base.argmax(axis=1) - scale.mean()) / scale.std()
        return np.column_stack([self.scaler.transform(examples.features), level])

    def predict_proba(self, examples: Examples) -> NDArray[np.float64]:
        """A softmax of the SVM's scores: they rank the levels, but are not calibrated."""
        if not len(examples):
            return np.zeros((0, len(self.setup.levels)))
        scores = self._svm.decision_function(self.columns(examples))
        return softmax(np.column_stack([-scores, scores]) if scores.ndim == 1 else scores)

    def save(self, folder: Path) -> None:
        # scikit-learn's own format is a pickle. Fitting is quick and exact, so `load` fits again.
        with atomic(folder) as staged:
            write_description(staged, self.setup, scaler=asdict(self.scaler), train=self._train)

    @classmethod
    def load(cls, folder: Path) -> Self:
        setup, state = read_description(folder)
        method = cls(setup)
        method.scaler = Scaler(**state["scaler"])
        method._fit_svm(*state["train"])
        return method

    def _fit_svm(self, rows: list[list[float]], levels: list[int]) -> None:
        self._train = rows, levels
        self._svm = SVC(kernel=self.settings.kernel, C=self.settings.cost).fit(rows, levels)
