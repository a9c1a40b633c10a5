"""A text's length alone, for many examples: logistic regression, which assumes no even spacing."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

from fpt.files import atomic
from fpt.languages import get_language
from fpt.methods.contract import Examples, Setup
from fpt.methods.linear import apply, fit_logits
from fpt.methods.storage import read_description, write_description


class LengthLogistic:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.details: dict[str, Any] = {}

    def fit(self, train: Examples, dev: Examples, unlabelled: Examples) -> None:
        self._lines = fit_logits(self._lengths(train.texts), train.levels, cost=1)
        self.details = {"labels": len(train)}

    def predict_proba(self, examples: Examples) -> NDArray[np.float64]:
        return softmax(apply(self._lines, self._lengths(examples.texts)), axis=1)

    def save(self, folder: Path) -> None:
        with atomic(folder) as staged:
            write_description(staged, self.setup, lines=self._lines.tolist())

    @classmethod
    def load(cls, folder: Path) -> Self:
        setup, state = read_description(folder)
        method = cls(setup)
        method._lines = np.array(state["lines"])
        return method

    def _lengths(self, texts: Sequence[str]) -> NDArray[np.float64]:
        """One column: the log of each text's length."""
        count = get_language(self.setup.language).length_unit.count
        return np.log1p([count(text) for text in texts])[:, None]
