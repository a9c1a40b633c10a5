"""What every kind of method takes, and what it must do."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from fpt.settings.kinds import KINDS
from fpt.settings.method import Recipe

NO_LEVEL = -1


@dataclass(frozen=True)
class Examples:
    """Texts, their unscaled features, and their levels: 0 for the easiest, or `NO_LEVEL`."""

    texts: Sequence[str]
    features: NDArray[np.float64]
    levels: NDArray[np.int64]

    def __len__(self) -> int:
        return len(self.texts)

    def without_levels(self) -> "Examples":
        return Examples(self.texts, self.features, np.full(len(self), NO_LEVEL))


@dataclass(frozen=True, kw_only=True)
class Setup:
    recipe: Recipe
    level_count: int
    seed: int = 0
    # Whose turn it is among the templates, when the recipe names none.
    turn: int = 0


class Method(Protocol):
    # What `fit` has to report, as JSON values: a training curve, similarity matrices.
    details: dict[str, Any]

    def __init__(self, setup: Setup) -> None: ...

    def fit(self, train: Examples, dev: Examples, unlabelled: Examples) -> None: ...

    def predict_proba(self, examples: Examples) -> NDArray[np.float64]:
        """A row per text and a column per level."""

    def save(self, folder: Path) -> None: ...

    @classmethod
    def load(cls, folder: Path) -> Self: ...


def method_class(kind: str) -> type[Method]:
    return getattr(import_module(KINDS[kind].module), KINDS[kind].class_name)
