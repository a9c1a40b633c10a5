"""Making one run: fit a method on a split, and predict. This code is part of every run's key."""

import time
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

import numpy as np
import pandas as pd

from fpt.methods.contract import Examples, Method, Setup, method_class
from fpt.settings.method import Recipe

_PREDICTED = ("train", "dev", "test")


def make_run(
    alternatives: Sequence[Recipe],
    corpus: pd.DataFrame,
    features: pd.DataFrame,
    split: pd.DataFrame,
    *,
    seed: int,
    draw: int,
) -> tuple[pd.DataFrame, dict[str, Any]]:
    """The probabilities, and what there is to record. `corpus` and `features` are indexed by id."""
    levels = list(corpus["level"].cat.categories)

    def examples(role: str) -> Examples:
        ids = split["id"][split["role"] == role]
        rows = corpus.loc[ids]
        codes = np.array(rows["level"].cat.codes, np.int64)
        return Examples(list(rows["text"]), features.loc[ids].to_numpy(np.float64), codes)

    train, dev, unlabelled = examples("train"), examples("dev"), examples("unlabelled")

    def fitted(recipe: Recipe) -> tuple[Method, Recipe]:
        # Every draw meets every template, and a run's template does not depend on the grid's size.
        setup = Setup(recipe=recipe, level_count=len(levels), seed=seed, turn=draw + seed)
        method = method_class(recipe.kind)(setup)
        method.fit(train, dev, unlabelled.without_levels())
        return method, recipe

    started = time.perf_counter()
    if len(alternatives) == 1:
        method, recipe = fitted(alternatives[0])
    else:
        method, recipe = max(map(fitted, alternatives), key=lambda pair: _merit(pair[0], dev))

    tables = []
    for role in _PREDICTED:
        known = examples(role)
        probabilities = method.predict_proba(known.without_levels())
        table = split[split["role"] == role].assign(level=known.levels)
        tables.append(table.assign(**{f"p{i}": p for i, p in enumerate(probabilities.T)}))
    return pd.concat(tables, ignore_index=True), {
        "status": "ok",
        "levels": levels,
        "recipe": asdict(recipe),
        "labels": len(train) + len(dev),
        "unlabelled": 0,
        "seconds": time.perf_counter() - started,
        **method.details,
    }


def _merit(method: Method, dev: Examples) -> tuple[float, float]:
    """Accuracy on dev, with ties broken by likelihood."""
    probabilities = method.predict_proba(dev.without_levels())
    of_truth = probabilities[np.arange(len(dev)), dev.levels]
    accuracy = np.mean(probabilities.argmax(axis=1) == dev.levels)
    return float(accuracy), float(np.log(of_truth.clip(1e-12)).mean())
