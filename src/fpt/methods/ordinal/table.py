"""Reading a table of difficulty features, through the feature set that the recipe names."""

import numpy as np

from fpt.errors import FptError
from fpt.features.feature_set import DifficultySet, Numbers, Prior, PriorMixture
from fpt.languages import get_language
from fpt.messages import _, joined
from fpt.methods.contract import Setup


def difficulty_set(setup: Setup) -> DifficultySet:
    """The recipe's feature set. The table must have its columns, and no others."""
    language, kind, key = get_language(setup.language), setup.recipe.kind, setup.recipe.features
    earlier = () if key == language.difficulty_set.key else language.earlier_sets()
    known = {each.key: each for each in (*earlier, language.difficulty_set)}
    if key not in known:
        raise FptError(
            "The kind {kind} cannot read the {key} features. Give it the {names} features.",
            kind=kind,
            key=key,
            names=joined(known, _(" or ")),
        )
    if unknown := [name for name in setup.columns if name not in known[key].columns]:
        raise FptError(
            "The kind {kind} does not know the column {unknown!r}: the {key} features have no "
            "transform or prior for it. Remove the column, or use another kind.",
            kind=kind,
            unknown=unknown[0],
            key=key,
        )
    if missing := [name for name in known[key].columns if name not in setup.columns]:
        raise FptError(
            "The kind {kind} reads the column {missing!r}, which these features lack. Give it the "
            "{key} features.",
            kind=kind,
            missing=missing[0],
            key=key,
        )
    return known[key]


def column(setup: Setup, features: Numbers, name: str) -> Numbers:
    return features[:, setup.columns.index(name)]


def prior_for(
    setup: Setup, features: Numbers, leave_out: str | None = None
) -> Prior | PriorMixture:
    """The prior that suits these examples' length."""
    median = float(np.median(column(setup, features, "length")))
    return difficulty_set(setup).prior(median, leave_out)
