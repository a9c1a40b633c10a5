"""The baselines that need no encoder: the majority, length, a classic formula and an SVM."""

from abc import ABC, abstractmethod
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

from fpt.features.feature_set import Numbers
from fpt.files import atomic
from fpt.methods.contract import Examples, Setup, pooled
from fpt.methods.ordinal.level_scale import LevelScale, level_shares
from fpt.methods.ordinal.table import column, difficulty_set, prior_for
from fpt.methods.scaling import Scaler
from fpt.methods.storage import read_description, write_description
from fpt.settings.methods import SvmSettings


class Majority:
    """Shots are balanced, so the study gives this kind the whole training partition."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.details: dict[str, Any] = {}

    def fit(self, train: Examples, dev: Examples, unlabelled: Examples) -> None:
        self._shares = np.bincount(train.levels, minlength=len(self.setup.levels)) / len(train)
        self.details = {"labels": len(train)}

    def predict_proba(self, examples: Examples) -> NDArray[np.float64]:
        return np.tile(self._shares, (len(examples), 1))

    def save(self, folder: Path) -> None:
        with atomic(folder) as staged:
            write_description(staged, self.setup, shares=self._shares.tolist())

    @classmethod
    def load(cls, folder: Path) -> Self:
        setup, state = read_description(folder)
        method = cls(setup)
        method._shares = np.array(state["shares"])
        return method


class OneNumber(ABC):
    """Its cuts are found as `Ordinal`'s are, so that only the number differs."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self.feature_set = setup, difficulty_set(setup)
        self.details: dict[str, Any] = {}

    @abstractmethod
    def number(self, features: Numbers) -> Numbers: ...

    def fit(self, train: Examples, dev: Examples, unlabelled: Examples) -> None:
        features, levels = pooled(train, dev)
        self.details = {"reversed": bool(self.number(features) @ (levels - levels.mean()) < 0)}
        scores = self._scores(features)
        prior = prior_for(self.setup, features)
        shares = level_shares(levels, len(self.setup.levels), prior.middle_log_ratio)
        self.scale = LevelScale.fit(scores, scores, levels, shares)

    def predict_proba(self, examples: Examples) -> Numbers:
        if not len(examples):
            return np.zeros((0, len(self.setup.levels)))
        return self.scale.probabilities(self._scores(examples.features))

    def save(self, folder: Path) -> None:
        with atomic(folder) as staged:
            write_description(staged, self.setup, scale=asdict(self.scale), details=self.details)

    @classmethod
    def load(cls, folder: Path) -> Self:
        setup, state = read_description(folder)
        method = cls(setup)
        method.scale, method.details = LevelScale(**state["scale"]), state["details"]
        return method

    def _scores(self, features: Numbers) -> Numbers:
        return self.number(features) * (-1 if self.details["reversed"] else 1)


class Length(OneNumber):
    """A text's length alone: words in English, characters in Chinese."""

    def number(self, features: Numbers) -> Numbers:
        return np.log1p(column(self.setup, features, "length"))


class Formula(OneNumber):
    """A classic formula for the school grade: Flesch–Kincaid (1975), or Jing Xiyu's (1995)."""

    def grades(self, features: Numbers) -> Numbers:
        return self.feature_set.formula(partial(column, self.setup, features))

    def number(self, features: Numbers) -> Numbers:
        """Grades have a long tail, which would pull the cuts upwards."""
        return np.arcsinh(self.grades(features) / 5)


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
