"""From labelled texts to a model, with an estimate of how good it is."""

from collections.abc import Sequence

import numpy as np

from fpt.errors import FptError
from fpt.grading.card import Card, Estimate, Label
from fpt.grading.catalogue import BLIND, Design, design_for, encoder_name, method_name
from fpt.grading.fitting import fit, held_out_folds
from fpt.grading.model import Model, grades_of, metrics, text_hash
from fpt.grading.sample import NO_FOLD, Sample
from fpt.methods.fitting import out_of_fold
from fpt.methods.ordinal import Ordinal

MAX_LEVELS = 50
_FOLDS = 5
_FEWEST_HELD_OUT = 6


def train_model(
    texts: Sequence[str],
    labels: Sequence[Label],
    levels: Sequence[Label],
    *,
    language: str,
    method: str,
    encoder: str | None,
    estimate: bool,
) -> Model:
    """The texts must be cleaned, and `levels` be the distinct `labels` in order."""
    design, names = design_for(method, language, encoder), tuple(map(str, levels))
    sample = _in_fixed_order(texts, [levels.index(label) for label in labels], language)
    fitted = novelty = fit(design, sample, names)
    if not isinstance(fitted.method, Ordinal):
        alike = method_name("ordinal", length_blind=method.endswith(BLIND))
        novelty = fit(design_for(alike, language), sample, names)
    scores = grades_of(fitted, sample).scores.round(2)
    used = fitted.setup.recipe.encoder or (fitted.base and fitted.base.setup.recipe.encoder)
    card = Card(
        method=method,
        encoder=encoder_name(used) if used else None,
        language=language,
        levels=tuple(levels),
        reversed=novelty.method.details["reversed"],
        estimate=_estimate(design, sample, names) if estimate else None,
        example_scores=tuple(tuple(scores[sample.levels == n].tolist()) for n in range(len(names))),
        example_hashes=tuple(map(text_hash, sample.texts)),
    )
    return Model(card, fitted, novelty)


def check_level_count(levels: Sequence[object]) -> None:
    if len(levels) < 2:
        raise FptError(
            f"Every text has the level {str(levels[0])!r}. Add examples of at least one other."
        )
    if len(levels) > MAX_LEVELS:
        raise FptError(
            f"The texts have {len(levels):,} different levels, and the limit is {MAX_LEVELS}. "
            "Check that these are the levels, and group them into bands."
        )


def _in_fixed_order(texts: Sequence[str], levels: Sequence[int], language: str) -> Sample:
    """The model then depends on no file's name or row's place. A repeated example counts once."""
    pairs = sorted(set(zip(levels, texts, strict=True)), key=lambda p: (p[0], text_hash(p[1])))
    return Sample([text for _, text in pairs], np.array([n for n, _ in pairs], np.int64), language)


def _estimate(design: Design, sample: Sample, levels: tuple[str, ...]) -> Estimate | None:
    folds = sample.folds(_FOLDS)
    held = folds != NO_FOLD
    if held.sum() < _FEWEST_HELD_OUT or len(set(sample.levels[held])) < 2:
        return None

    def cross_validated(design: Design) -> dict[str, float]:
        nothing = np.zeros((len(sample), len(levels)))
        probabilities = out_of_fold(nothing, held_out_folds(design, sample, levels, folds))
        return metrics(sample.levels[held], probabilities[held])

    return Estimate(
        texts=int(held.sum()),
        folds=len(set(folds[held])),
        model=cross_validated(design),
        length=cross_validated(design_for("length", sample.language)),
    )
