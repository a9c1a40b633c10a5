"""Always the commonest level: the accuracy that can be had without reading a text."""

from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from fpt.files import atomic
from fpt.methods.contract import Examples, Setup
from fpt.methods.storage import read_description, write_description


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
