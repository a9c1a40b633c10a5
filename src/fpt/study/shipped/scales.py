"""Fitting a built-in scale: a prior direction, and cuts from texts of known level."""

from dataclasses import asdict, replace

import numpy as np

from fpt.methods.contract import Examples, Setup
from fpt.methods.ordinal import Ordinal
from fpt.methods.scales import DEFINITIONS
from fpt.settings.method import Recipe, TrainingSettings
from fpt.settings.ordinal import OrdinalSettings
from fpt.study.shipped.graded_tables import FEATURES, Graded

# The standard deviation, in levels, of a score within a level. Passages that were written to a
# level vary far less than real texts do, so their own spread would give too narrow a range.
_SPREADS = {"cefr": 0.6, "us-grade": 1.6, "hsk": 0.8}
_QUANTILES = np.linspace(0.05, 0.95, 10)


def fitted_scale(name: str, anchors: Graded) -> Ordinal:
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
    columns, features = tuple(anchors.features), anchors.features.to_numpy()
    method = Ordinal(
        Setup(recipe=recipe, levels=levels, language=anchors.language, columns=columns)
    )
    examples = Examples([""] * len(features), features, anchors.levels.astype(np.int64))
    nothing = examples.take(np.zeros(0, np.intp))
    method.fit(examples, nothing, nothing)
    if name in _SPREADS:
        variance = float(_SPREADS[name] * np.mean(method.scale.gaps)) ** 2
        method.scale = replace(method.scale, variance=variance)
    members = [anchors.levels == level for level in range(len(levels))]
    scores = method.positions(features) + 1
    quantiles = [np.quantile(scores[own], _QUANTILES).round(2).tolist() for own in members]
    method.details["anchor_scores"] = quantiles
    # Only statistics ship, and no single text's measures.
    method.examples = np.array([method.examples[own].mean(axis=0) for own in members]).round(3)
    return method
