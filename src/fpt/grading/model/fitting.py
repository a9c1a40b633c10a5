"""Preparing the user's examples for `methods.fitting`: dev texts, a base, and folds."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from fpt.features.feature_set import Integers, Numbers
from fpt.grading.model.choices import MethodRecipes
from fpt.grading.model.sample import NO_FOLD, Sample, columns_of
from fpt.messages import _
from fpt.methods.contract import Method, Setup
from fpt.methods.kinds import KINDS
from fpt.methods.selection import fit_best, out_of_fold, predict
from fpt.progress import tracked

# The dev texts are the first of this many folds.
_DEV_FOLDS = 5


@dataclass(frozen=True)
class FittedMethod:
    setup: Setup
    method: Method
    base: "FittedMethod | None" = None

    def probabilities(self, sample: Sample) -> Numbers:
        of_base = self.base.probabilities(sample) if self.base else None
        examples = sample.examples(self.setup.recipe.features, of_base)
        if not (self.setup.recipe.encoder and len(sample)):
            return predict(self.method, examples)
        # One at a time: in a batch, an encoder's rounding depends on the other texts.
        rows = tracked(range(len(sample)), _("Grading"))
        return np.concatenate([predict(self.method, examples.take(np.array([n]))) for n in rows])


def fit(recipes: MethodRecipes, sample: Sample, levels: tuple[str, ...]) -> FittedMethod:
    """Every level must have a text in `sample`."""
    first = recipes.alternatives[0]
    if first.encoder:
        from fpt.downloads.encoders import check_encoder

        check_encoder(first.encoder)
    base, of_base = _fit_base(recipes, sample, levels)
    examples = sample.examples(first.features, of_base)
    is_dev = _dev_texts(sample) if _needs_dev(recipes) else np.zeros(len(sample), bool)
    train, dev = (examples.take(np.flatnonzero(chosen)) for chosen in (~is_dev, is_dev))
    columns = columns_of(first.features, sample.language)
    setups = [
        Setup(recipe=recipe, levels=levels, language=sample.language, columns=columns)
        for recipe in (recipes.alternatives if len(dev) else [first])
    ]
    unlabelled = examples.take(np.zeros(0, np.intp))
    if sample.others and first.kind == "ordinal":
        unlabelled = sample.others.examples(first.features, None)
        own = replace(first, settings=first.settings | {"unlabelled": True})
        setups = [replace(setups[0], recipe=own)]
    return FittedMethod(*fit_best(setups, train, dev, unlabelled), base)


def fold_fits(
    recipes: MethodRecipes, sample: Sample, levels: tuple[str, ...], folds: Integers
) -> Iterator[tuple[Integers, FittedMethod]]:
    """Each fold's rows, and a fit without them."""
    sample.features(recipes.alternatives[0].features)  # Computed once, for all the folds.
    for number in tracked(np.unique(folds[folds != NO_FOLD]), _("Testing the scale")):
        held = folds == number
        yield np.flatnonzero(held), fit(recipes, sample[~held], levels)


def held_out_folds(
    recipes: MethodRecipes, sample: Sample, levels: tuple[str, ...], folds: Integers
) -> Iterator[tuple[Integers, Numbers]]:
    """Each fold's rows, and their probabilities from a fit without them."""
    for rows, fitted in fold_fits(recipes, sample, levels, folds):
        yield rows, fitted.probabilities(sample.take(rows))


def _fit_base(
    recipes: MethodRecipes, sample: Sample, levels: tuple[str, ...]
) -> tuple[FittedMethod | None, Numbers | None]:
    if recipes.base is None:
        return None, None
    base = fit(recipes.base, sample, levels)
    in_sample = base.probabilities(sample)
    if not recipes.inner_folds:
        return base, in_sample
    folds = held_out_folds(recipes.base, sample, levels, sample.folds(recipes.inner_folds))
    return base, out_of_fold(in_sample, folds)


def _needs_dev(recipes: MethodRecipes) -> bool:
    recipe = recipes.alternatives[0]
    stops_early = KINDS[recipe.kind].trains_encoder and recipe.training.keep != "last"
    return stops_early or len(recipes.alternatives) > 1


def _dev_texts(sample: Sample) -> NDArray[np.bool_]:
    """About a fifth of each level. None at all, if some level has no text to spare."""
    is_dev = sample.folds(_DEV_FOLDS) == 0
    # Stopping early on only some of the levels would reward forgetting the others.
    return is_dev & (set(sample.levels[is_dev]) == set(sample.levels))
