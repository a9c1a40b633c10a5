"""A classifier on the features: an SVM, a random forest or boosted trees.

The hybrids are this with more columns.
"""

from dataclasses import asdict
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file, save_file
from sklearn.ensemble import RandomForestClassifier
from sklearn.preprocessing import minmax_scale
from sklearn.svm import SVC
from sklearn.utils.extmath import softmax

from fpt.errors import FptError
from fpt.files import atomic
from fpt.methods.contract import Examples, Setup
from fpt.methods.scaling import Scaler
from fpt.methods.storage import read_description, write_description
from fpt.settings.methods import ClassifierSettings


class Linguistic:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.settings = ClassifierSettings(
            **{name: setup.recipe.settings[name] for name in vars(ClassifierSettings())}
        )
        self.details: dict[str, Any] = {}

    def more_columns(self, examples: Examples) -> NDArray[np.float64]:
        return np.zeros((len(examples), 0))

    def columns(self, examples: Examples) -> NDArray[np.float64]:
        features = self.scaler.transform(examples.features)[:, self.kept]
        return np.column_stack([features, self.more_columns(examples)])

    def fit(self, train: Examples, dev: Examples, unlabelled: Examples) -> None:
        seen = np.concatenate([train.features, unlabelled.features])
        self.scaler = Scaler.fit(seen, self.settings.feature_clip)
        # On a scale from 0 to 1, so that one threshold means the same for every feature.
        variances = minmax_scale(train.features).var(axis=0)
        self.kept = np.flatnonzero(variances >= self.settings.variance_threshold).tolist()
        if not self.kept:
            raise FptError("No feature varies as much as variance_threshold. Lower it.")
        self._fit_classifier(self.columns(train), train.levels)
        self.details = {"unlabelled": len(unlabelled), "features_kept": len(self.kept)}
        if train.base is None:
            self.details["labels"] = len(train)

    def predict_proba(self, examples: Examples) -> NDArray[np.float64]:
        """An SVM's are a softmax of its scores: they rank the levels, but are not calibrated."""
        if not len(examples):
            return np.zeros((0, len(self.setup.levels)))
        if not isinstance(self._classifier, SVC):
            shares = self._classifier.predict_proba(self.columns(examples)).astype(float)
            return shares / shares.sum(axis=1, keepdims=True)
        scores = self._classifier.decision_function(self.columns(examples))
        return softmax(np.column_stack([-scores, scores]) if scores.ndim == 1 else scores)

    def save(self, folder: Path) -> None:
        # scikit-learn's own format is a pickle. Fitting is seeded, so `load` fits again.
        with atomic(folder) as staged:
            write_description(staged, self.setup, scaler=asdict(self.scaler), kept=self.kept)
            save_file(self._train, staged / "train.safetensors")

    @classmethod
    def load(cls, folder: Path) -> Self:
        setup, state = read_description(folder)
        method = cls(setup)
        method.scaler, method.kept = Scaler(**state["scaler"]), state["kept"]
        method._fit_classifier(**load_file(folder / "train.safetensors"))
        return method

    def _fit_classifier(self, rows: NDArray[np.float64], levels: NDArray[np.int64]) -> None:
        self._train = {"rows": np.ascontiguousarray(rows), "levels": np.ascontiguousarray(levels)}
        self._classifier = _new_classifier(self.settings, self.setup.seed).fit(rows, levels)


def _new_classifier(settings: ClassifierSettings, seed: int) -> Any:
    if settings.classifier == "svm":
        return SVC(kernel=settings.kernel, C=settings.cost)
    if settings.classifier == "forest":
        return RandomForestClassifier(
            settings.trees, min_samples_leaf=settings.leaf_size, random_state=seed
        )
    from xgboost import XGBClassifier

    return XGBClassifier(
        n_estimators=settings.rounds,
        learning_rate=settings.rate,
        max_depth=settings.depth,
        gamma=settings.gamma,
        subsample=settings.subsample,
        random_state=seed,
    )


class Stacking(Linguistic):
    def more_columns(self, examples: Examples) -> NDArray[np.float64]:
        """A hard label is one number: the level, as a z-score among the levels."""
        assert examples.base is not None
        if self.setup.recipe.settings["labels"] == "soft":
            return examples.base
        scale = np.arange(len(self.setup.levels))
        return (examples.base.argmax(axis=1, keepdims=True) - scale.mean()) / scale.std()
