"""What every kind of method takes, and what it must do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path
from typing import Any, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from fpt.errors import FptError
from fpt.methods.kinds import kind_of, source_file
from fpt.settings.methods import Recipe

NO_LEVEL = -1


@dataclass(frozen=True)
class Examples:
    """Texts, their unscaled features, and their levels: 0 for the easiest, or `NO_LEVEL`."""

    texts: Sequence[str]
    features: NDArray[np.float64]
    levels: NDArray[np.int64]
    # The probabilities from the method's `base`, if it has one and that predicted these texts.
    base: NDArray[np.float64] | None = None

    def __len__(self) -> int:
        return len(self.texts)

    def take(self, rows: NDArray[np.intp]) -> "Examples":
        base = None if self.base is None else self.base[rows]
        texts = [self.texts[row] for row in rows]
        return Examples(texts, self.features[rows], self.levels[rows], base)

    def without_levels(self) -> "Examples":
        return replace(self, levels=np.full(len(self), NO_LEVEL))


@dataclass(frozen=True, kw_only=True)
class Setup:
    recipe: Recipe
    levels: tuple[str, ...]
    language: str
    # The names of the columns of `Examples.features`.
    columns: tuple[str, ...] = ()
    seed: int = 0
    # Picks the template, in rotation, when the recipe names none.
    turn: int = 0


@dataclass(frozen=True)
class Watch:
    """How a method that trains an encoder is followed. It never changes the result."""

    callback: Callable[[Any], object] | None = None  # It gets each epoch's losses and scores.
    checkpoints: Path | None = None  # A folder, from which a killed training goes on.
    paced: bool = False  # Whether quick epochs may go unsaved.


class NoResult(Exception):
    """Raised when a run ends without scores, though nothing failed. The message is its status."""


class Method(Protocol):
    # What `fit` has to report, as JSON values: a training curve, similarity matrices.
    details: dict[str, Any]

    def __init__(self, setup: Setup) -> None: ...

    def fit(self, train: Examples, dev: Examples, unlabelled: Examples) -> None: ...

    def predict_proba(self, examples: Examples) -> NDArray[np.float64]:
        """A row per text and a column per level. A row of zeros is no answer, and wrong."""

    def save(self, folder: Path) -> None: ...

    @classmethod
    def load(cls, folder: Path) -> Self: ...


def method_class(kind: str) -> type[Method]:
    return named(kind_of(kind).location)


def named(location: str) -> Any:
    """What stands at `module:name`. The module may lie beside params.yaml."""
    source_file(location)
    module, __, name = location.partition(":")
    if not hasattr(import_module(module), name):
        raise FptError(
            "The module {module} has nothing called {name!r}. Correct {location}.",
            module=module,
            name=name,
            location=location,
        )
    return getattr(import_module(module), name)


def pooled(train: Examples, dev: Examples) -> tuple[NDArray[np.float64], NDArray[np.int64]]:
    """The features and levels of both."""
    parts = [part for part in (train, dev) if len(part)]
    if len({level for part in parts for level in part.levels.tolist()}) < 2:
        raise FptError("The examples have fewer than two levels. Add texts of another level.")
    return (
        np.concatenate([part.features for part in parts]),
        np.concatenate([part.levels for part in parts]),
    )
