"""Fitting one of the study's methods to the user's examples, its base and alternatives included."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from fpt.grader.catalogue import Design
from fpt.grader.sample import Integers, Numbers, Sample, columns_of, rows_of
from fpt.methods.contract import Method, Setup, method_class
from fpt.runs.making import merit
from fpt.settings.kinds import KINDS

_DEV_SHARE = 0.2


@dataclass(frozen=True)
class Fitted:
    setup: Setup
    method: Method
    base: "Fitted | None" = None

    def probabilities(self, sample: Sample) -> Numbers:
        answers = self.base.probabilities(sample) if self.base else None
        examples = sample.examples(self.setup.recipe.features, answers).without_levels()
        if not (self.setup.recipe.encoder and len(sample)):
            return self.method.predict_proba(examples)
        # One at a time: in a batch, an encoder's rounding depends on the other texts.
        rows = tqdm(range(len(sample)), "Grading", unit="text", disable=None, delay=1, leave=False)
        return np.concatenate(
            [self.method.predict_proba(rows_of(examples, np.array([row]))) for row in rows]
        )


def fit(design: Design, sample: Sample, levels: tuple[str, ...]) -> Fitted:
    """Every level must have a text in `sample`."""
    first = design.alternatives[0]
    if first.encoder:
        from fpt.downloads.encoders import check_encoder

        check_encoder(first.encoder)
    base, answers = _fit_base(design, sample, levels)
    examples = sample.examples(first.features, answers)
    is_dev = _dev_texts(sample.levels) & _needs_dev(design)
    train, dev = (rows_of(examples, np.flatnonzero(chosen)) for chosen in (~is_dev, is_dev))
    nothing = rows_of(examples, np.zeros(0, np.int64))

    def fitted(number: int) -> Fitted:
        setup = Setup(
            recipe=design.alternatives[number],
            levels=levels,
            language=sample.language,
            columns=columns_of(first.features, sample.language),
        )
        method = method_class(first.kind)(setup)
        method.fit(train, dev, nothing)
        return Fitted(setup, method, base)

    if len(design.alternatives) == 1 or not len(dev):
        return fitted(0)
    return max(map(fitted, range(len(design.alternatives))), key=lambda f: merit(f.method, dev))


def held_out_answers(
    design: Design, sample: Sample, levels: tuple[str, ...], parts: Integers
) -> Numbers:
    """Each text's probabilities from a fit without its part. Those in no part get zeros."""
    sample.features(design.alternatives[0].features)  # Once, for all the parts.
    answers = np.zeros((len(sample), len(levels)))
    numbers = np.unique(parts[parts >= 0])
    for number in tqdm(numbers, "Cross-validating", disable=None, delay=1, leave=False):
        held = parts == number
        answers[held] = fit(design, sample[~held], levels).probabilities(sample[held])
    return answers


def _fit_base(
    design: Design, sample: Sample, levels: tuple[str, ...]
) -> tuple[Fitted | None, Numbers | None]:
    if design.base is None:
        return None, None
    base = fit(design.base, sample, levels)
    answers = base.probabilities(sample)
    if design.inner_folds:
        parts = sample.parts(design.inner_folds)
        answers[parts >= 0] = held_out_answers(design.base, sample, levels, parts)[parts >= 0]
    return base, answers


def _needs_dev(design: Design) -> bool:
    recipe = design.alternatives[0]
    trains_encoder = recipe.encoder is not None and not KINDS[recipe.kind].freezes_encoder
    return len(design.alternatives) > 1 or (trains_encoder and recipe.training.keep == "best")


def _dev_texts(levels: Integers) -> NDArray[np.bool_]:
    """A fifth of each level, and at least one. None, if a level has no text to spare."""
    is_dev = np.zeros(len(levels), bool)
    counts = np.bincount(levels)
    # Stopping early on some of the levels would reward forgetting the others.
    if counts.min() > 1:
        for level, count in enumerate(counts):
            is_dev[np.flatnonzero(levels == level)[: max(1, round(count * _DEV_SHARE))]] = True
    return is_dev
