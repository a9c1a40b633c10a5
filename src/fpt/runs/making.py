"""Making one run: fit a method on a split, and predict. This code is part of every run's key."""

import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np
import pandas as pd

from fpt.errors import FptError
from fpt.methods.contract import Examples, Method, NoResult, Setup, method_class
from fpt.settings.kinds import kind_of
from fpt.settings.method import Recipe

ROW = ["corpus", "id"]


@dataclass(frozen=True)
class Material:
    """A run's tables. All but the split are indexed by `ROW`."""

    corpus: pd.DataFrame
    features: pd.DataFrame
    split: pd.DataFrame
    base: pd.DataFrame | None = None

    def examples(self, role: str) -> Examples:
        ids = pd.MultiIndex.from_frame(self.split.loc[self.split["role"] == role, ROW])
        rows = self.corpus.loc[ids]
        base = None if self.base is None or role == "unlabelled" else self.base.loc[ids].to_numpy()
        levels = np.array(rows["level"].cat.codes, np.int64)
        return Examples(list(rows["text"]), self.features.loc[ids].to_numpy(float), levels, base)


def make_run(
    alternatives: Sequence[Recipe], material: Material, *, seed: int, turn: int
) -> tuple[pd.DataFrame | None, dict[str, Any]]:
    """The probabilities, unless the run ends with a status, and what there is to record."""
    levels = tuple(material.corpus["level"].cat.categories)
    columns = tuple(material.features.columns)
    language = material.corpus["language"].iloc[0]
    train, dev, unlabelled = map(material.examples, ("train", "dev", "unlabelled"))

    def fitted(recipe: Recipe) -> tuple[Method, Recipe]:
        setup = Setup(
            recipe=recipe, levels=levels, language=language, columns=columns, seed=seed, turn=turn
        )
        method = method_class(recipe.kind)(setup)
        method.fit(train, dev, unlabelled.without_levels())
        return method, recipe

    record = {"status": "ok", "levels": levels, "labels": len(train) + len(dev), "unlabelled": 0}
    probabilities, recipe, started = None, alternatives[0], time.perf_counter()
    try:
        if len(alternatives) == 1:
            method, _ = fitted(recipe)
        elif not len(dev):
            raise FptError("A method with `select` chooses on dev texts, and this split has none.")
        else:
            method, recipe = max(map(fitted, alternatives), key=lambda pair: merit(pair[0], dev))
        record |= getattr(method, "details", {})
        roles = [r for r in kind_of(recipe.kind).predicts if r in set(material.split["role"])]
        tables = [_predictions(method, material, role) for role in roles]
        probabilities = pd.concat(tables, ignore_index=True)
    except NoResult as status:
        record["status"] = str(status)
    return probabilities, record | {
        "recipe": asdict(recipe),
        "seconds": time.perf_counter() - started,
    }


def _predictions(method: Method, material: Material, role: str) -> pd.DataFrame:
    examples = material.examples(role)
    probabilities = np.asarray(method.predict_proba(examples.without_levels()), float)
    shape = len(examples), len(material.corpus["level"].cat.categories)
    if probabilities.shape != shape or not np.isfinite(probabilities).all():
        raise FptError(
            f"{type(method).__name__}.predict_proba must return finite numbers of shape {shape}: "
            "a row per text and a column per level."
        )
    rows = material.split[material.split["role"] == role].assign(level=examples.levels)
    return rows.assign(**{f"p{level}": column for level, column in enumerate(probabilities.T)})


def merit(method: Method, dev: Examples) -> tuple[float, float]:
    """Accuracy on dev, with ties broken by likelihood."""
    probabilities = method.predict_proba(dev.without_levels())
    of_truth = probabilities[np.arange(len(dev)), dev.levels]
    accuracy = np.mean(probabilities.argmax(axis=1) == dev.levels)
    return float(accuracy), float(np.log(of_truth.clip(1e-12)).mean())
