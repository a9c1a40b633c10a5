"""A baseline that works out one number for a text, and learns only where to cut it."""

from abc import ABC, abstractmethod
from dataclasses import asdict
from pathlib import Path
from typing import Any, Self

import numpy as np

from fpt.features.difficulty_set import Numbers
from fpt.files import atomic
from fpt.methods.contract import Examples, Setup
from fpt.methods.difficulty_table import difficulty_set, prior_for
from fpt.methods.labels import pooled
from fpt.methods.level_scale import LevelScale, level_shares
from fpt.methods.storage import read_description, write_description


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
