"""A linear SVM on any table of features."""

from dataclasses import asdict
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

from fpt.files import atomic
from fpt.methods.contract import Examples, Setup
from fpt.methods.labels import pooled
from fpt.methods.scaling import Scaler
from fpt.methods.storage import read_description, write_description
from fpt.settings.ordinal import SvmSettings


class FeaturesSvm:
    """One SVM for each pair of levels, and a vote."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self.settings = setup, SvmSettings(**setup.recipe.settings)
        self.details: dict[str, Any] = {}

    def fit(self, train: Examples, dev: Examples, unlabelled: Examples) -> None:
        from sklearn.svm import SVC

        features, levels = pooled(train, dev)
        self.scaler = Scaler.fit(features, self.settings.feature_clip)
        # A row's squared length grows with the columns, so one cost would not suit every table.
        svm = SVC(kernel="linear", C=self.settings.cost / features.shape[1])
        svm.fit(self.scaler.transform(features), levels)
        # scikit-learn turns the sign round when there are only two levels.
        sign = -1 if len(svm.classes_) == 2 else 1
        self._planes = sign * np.column_stack([svm.coef_, svm.intercept_])
        self._levels = svm.classes_.tolist()

    def predict_proba(self, examples: Examples) -> NDArray[np.float64]:
        """A softmax of the votes, with margins to break ties. It ranks, but is not calibrated."""
        probabilities = np.zeros((len(examples), len(self.setup.levels)))
        if len(examples):
            rows = self.scaler.transform(examples.features)
            margins = rows @ self._planes[:, :-1].T + self._planes[:, -1]
            each = np.eye(len(self._levels))
            first, second = (each[side] for side in np.triu_indices(len(each), 1))
            votes = (margins > 0) @ first + (margins <= 0) @ second
            lead = margins @ (first - second)
            probabilities[:, self._levels] = softmax(votes + lead / (abs(lead) + 1) / 3, axis=1)
        return probabilities

    def save(self, folder: Path) -> None:
        state = {"planes": self._planes.tolist(), "levels": self._levels}
        with atomic(folder) as staged:
            write_description(staged, self.setup, scaler=asdict(self.scaler), **state)

    @classmethod
    def load(cls, folder: Path) -> Self:
        setup, state = read_description(folder)
        method = cls(setup)
        method.scaler = Scaler(**state["scaler"])
        method._planes, method._levels = np.array(state["planes"]), state["levels"]
        return method
