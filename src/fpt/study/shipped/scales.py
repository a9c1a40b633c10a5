"""Fitting a built-in scale: a prior direction, and cuts from texts of known level."""

from collections.abc import Mapping
from dataclasses import asdict

import numpy as np
import pandas as pd

from fpt.methods.anchors import anchors
from fpt.methods.contract import Examples, Setup
from fpt.methods.level_scale import LevelScale
from fpt.methods.ordinal import CLIP, Ordinal
from fpt.methods.scales import DEFINITIONS
from fpt.settings.method import Recipe, TrainingSettings
from fpt.settings.ordinal import OrdinalSettings
from fpt.study.shipped.graded_tables import FEATURES, Graded, rated_passages

# Above these levels, model-written passages are harder than real ones, so they are left out.
_LAST_WRITTEN_LEVEL = {"cefr": "C2", "us-grade": "3", "hsk": "3"}
_QUANTILES = np.linspace(0.05, 0.95, 10)


def scale_anchors(name: str, corpora: Mapping[str, pd.DataFrame]) -> pd.DataFrame:
    """The texts that a scale's cuts are fitted on."""
    if name not in _LAST_WRITTEN_LEVEL:
        return corpora["schoolbooks-with-years"]
    written = anchors(name)
    kept = written[written["level"] <= _LAST_WRITTEN_LEVEL[name]]
    return pd.concat([kept, rated_passages(name, corpora)], ignore_index=True)


def fitted_scale(name: str, known: Graded) -> Ordinal:
    levels = DEFINITIONS[name].levels
    # The direction may not bend: it was fitted on more, and on more natural, texts than these.
    settings = OrdinalSettings(length_blind=True, correction=0)
    recipe = Recipe(
        kind="ordinal",
        encoder=None,
        training=TrainingSettings(),
        templates=(),
        features=FEATURES,
        settings=asdict(settings),
    )
    columns, features = tuple(known.features.columns), known.features.to_numpy()
    method = Ordinal(Setup(recipe=recipe, levels=levels, language=known.language, columns=columns))
    examples = Examples([""] * len(features), features, known.levels.astype(np.int64))
    nothing = examples.take(np.zeros(0, np.intp))
    method.fit(examples, nothing, nothing)
    # How many anchors a level has says nothing of how common it is.
    sums, even = (
        method.examples.clip(-CLIP, CLIP) @ method.weights,
        np.full(len(levels), 1 / len(levels)),
    )
    method.scale = LevelScale.fit(sums, sums, examples.levels, even)
    members = [known.levels == level for level in range(len(levels))]
    scores = method.positions(features) + 1
    quantiles = [np.quantile(scores[own], _QUANTILES).round(2).tolist() for own in members]
    method.details["anchor_scores"] = quantiles
    # Only statistics ship, and no single text's measures.
    method.examples = np.array([method.examples[own].mean(axis=0) for own in members]).round(3)
    return method
