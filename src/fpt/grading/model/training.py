"""From labelled texts to a model, with an estimate of how good it is."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.special import stdtr

from fpt.errors import FptError
from fpt.features.feature_set import Integers, Numbers
from fpt.grading.model import Model, grades_of, metrics, numeric, text_hash
from fpt.grading.model.card import Card, Estimate, Label
from fpt.grading.model.choices import BLIND, MethodRecipes, encoder_name, method_name, recipes_for
from fpt.grading.model.fitting import fit, fold_fits, held_out_folds
from fpt.grading.model.sample import NO_FOLD, Sample
from fpt.messages import _
from fpt.methods.ordinal.method import FEWEST_UNLABELLED, Ordinal
from fpt.methods.ordinal.scales import DEFAULT_SCALES, load_scale
from fpt.methods.selection import out_of_fold

MAX_LEVELS = 50
_FOLDS = 5
# Beside more examples a level than this, unlabelled texts gained nothing on dev.
_FEW_EXAMPLES, _MOST_UNLABELLED = 8, 2000
# Two levels plainly differ if their means lie this many deviations apart, and not by chance.
_PLAIN_GAP, _CHANCE = 0.5, 0.02
_FEWEST_HELD_OUT, _FEWEST_FOR_LINE = 6, 4


def train_model(
    texts: Sequence[str],
    labels: Sequence[Label],
    levels: Sequence[Label],
    language: str,
    method: str,
    encoder: str | None,
    *,
    estimate: bool,
    unlabelled: Sequence[str] = (),
) -> tuple[Model, list[str]]:
    """The model, and warnings on the examples' order and on what the unlabelled texts did.

    The texts must be cleaned, and `levels` be the distinct `labels` in order.
    """
    examples = _in_fixed_order(texts, [levels.index(label) for label in labels])
    sample = Sample([text for __, text in examples], np.array([n for n, __ in examples]), language)
    others = sorted(set(unlabelled).difference(texts), key=text_hash)[:_MOST_UNLABELLED]
    if others and len(sample) <= _FEW_EXAMPLES * len(levels):
        sample = replace(sample, others=Sample.unlabelled(others, language))
    model = _trained(sample, levels, method, encoder, estimate)
    warnings = _order_warnings(sample, model.card) or _direction_warnings(model)
    return model, warnings + [_use_of_unlabelled(model)] * bool(others)


def _use_of_unlabelled(model: Model) -> str:
    if count := model.fitted.method.details.get("unlabelled"):
        return _("{count:,} texts without a level helped to place the levels.", count=count)
    return _(
        "The texts without a level were not used. They help the default method only if they span "
        "the scale as the examples do, and number {fewest} or more, beside up to {few} examples a "
        "level.",
        fewest=FEWEST_UNLABELLED,
        few=_FEW_EXAMPLES,
    )


def _direction_warnings(model: Model) -> list[str]:
    if not model.novelty_method.details["doubtful"]:
        return []
    warning = _(
        "The examples of {last} seem no harder than those of {first}. They are too few to be sure, "
        "so the model takes {last} for the harder. Check the order, and add examples."
    )
    return [warning.format(first=model.card.names[0], last=model.card.names[-1])]


def train_numeric(
    texts: Sequence[str],
    values: Sequence[float],
    language: str,
    method: str,
    encoder: str | None,
    *,
    estimate: bool,
) -> Model:
    """The method learns bands of the values, and a line leads from its scores back to them."""
    examples = _in_fixed_order(texts, values)
    labels = np.array([value for value, __ in examples], np.float64)
    if len(labels) < numeric.FEWEST_EXAMPLES or len(set(labels)) < numeric.FEWEST_VALUES:
        raise _too_few_numbers()
    bounds = numeric.band_bounds(labels)
    names = tuple(numeric.band_names(bounds, language))
    sample = Sample([text for __, text in examples], numeric.bands_of(labels, bounds), language)
    model = _trained(sample, names, method, encoder, estimate=False)
    folds = sample.folds(_FOLDS)
    held = folds != NO_FOLD
    if held.sum() < _FEWEST_FOR_LINE or len(set(labels[held])) < 2:
        raise _too_few_numbers()

    def calibrated(recipes: MethodRecipes) -> tuple[numeric.Calibration, dict[str, float]]:
        scores = _held_out_scores(recipes, sample, names, folds)[held]
        line = numeric.Calibration.fit(scores, labels[held], bounds)
        found = numeric.numeric_metrics(labels[held], line.held_out(scores, labels[held]))
        return line, {key: float(np.nan_to_num(value)) for key, value in found.items()}

    line, own = calibrated(recipes_for(method, language, encoder))
    scores = (line.places(line.values(np.array(raw))) for raw in model.card.example_scores)
    card = replace(
        model.card, numeric=line, example_scores=tuple(tuple(s.round(2).tolist()) for s in scores)
    )
    if estimate:
        __, length = calibrated(recipes_for("length", language))
        counts = {"texts": int(held.sum()), "folds": len(set(folds[held]))}
        card = replace(card, estimate=Estimate(**counts, model=own, length=length))
    return replace(model, card=card)


def _trained(
    sample: Sample, levels: Sequence[Label], method: str, encoder: str | None, estimate: bool
) -> Model:
    language, names = sample.language, tuple(map(str, levels))
    recipes = recipes_for(method, language, encoder)
    fitted = novelty = fit(recipes, sample, names)
    if not isinstance(fitted.method, Ordinal):
        alike = method_name("ordinal", length_blind=method.endswith(BLIND))
        novelty = fit(recipes_for(alike, language), sample, names)
    scores = grades_of(fitted, sample).scores.round(2)
    used = fitted.setup.recipe.encoder or (fitted.base and fitted.base.setup.recipe.encoder)
    card = Card(
        method=method,
        encoder=encoder_name(used) if used else None,
        language=language,
        levels=tuple(levels),
        reversed=novelty.method.details["reversed"],
        estimate=_estimate(recipes, sample, names) if estimate else None,
        example_scores=tuple(tuple(scores[sample.levels == n].tolist()) for n in range(len(names))),
        example_hashes=tuple(map(text_hash, sample.texts)),
    )
    return Model(card, fitted, novelty)


def check_level_count(levels: Sequence[object]) -> None:
    if len(levels) < 2:
        raise FptError(
            "Every text has the level {level!r}. Add examples of at least one other.",
            level=str(levels[0]),
        )
    if len(levels) > MAX_LEVELS:
        raise FptError(
            "The texts have {count:,} different levels, and the limit is {max_levels}. Check that "
            "these are the levels. Group them into bands, or if they are scores, train with "
            "--numeric.",
            count=len(levels),
            max_levels=MAX_LEVELS,
        )


def _too_few_numbers() -> FptError:
    return FptError(
        "Numbers as labels need at least {fewest_examples} different texts, spread over "
        "{fewest_values} values or more. Add examples, or train on them as levels.",
        fewest_examples=numeric.FEWEST_EXAMPLES,
        fewest_values=numeric.FEWEST_VALUES,
    )


def _in_fixed_order(texts: Sequence[str], labels: Sequence[float]) -> list[tuple[float, str]]:
    """Sorted, so that the input's order cannot change the model. Repeats are dropped."""
    return sorted(set(zip(labels, texts, strict=True)), key=lambda p: (p[0], text_hash(p[1])))


def _held_out_scores(
    recipes: MethodRecipes, sample: Sample, levels: tuple[str, ...], folds: Integers
) -> Numbers:
    scores = np.zeros(len(sample))
    for rows, fitted in fold_fits(recipes, sample, levels, folds):
        scores[rows] = grades_of(fitted, sample.take(rows)).scores
    return scores


def _estimate(recipes: MethodRecipes, sample: Sample, levels: tuple[str, ...]) -> Estimate | None:
    folds = sample.folds(_FOLDS)
    held = folds != NO_FOLD
    if held.sum() < _FEWEST_HELD_OUT or len(set(sample.levels[held])) < 2:
        return None

    def cross_validated(recipes: MethodRecipes) -> dict[str, float]:
        nothing = np.zeros((len(sample), len(levels)))
        probabilities = out_of_fold(nothing, held_out_folds(recipes, sample, levels, folds))
        return metrics(sample.levels[held], probabilities[held])

    return Estimate(
        texts=int(held.sum()),
        folds=len(set(folds[held])),
        model=cross_validated(recipes),
        length=cross_validated(recipes_for("length", sample.language)),
    )


def _order_warnings(sample: Sample, card: Card) -> list[str]:
    """By a built-in scale, which has not seen the labels. The whole scale may run backwards."""
    if card.language not in DEFAULT_SCALES:
        return []
    scale = load_scale(DEFAULT_SCALES[card.language]).method
    scores = scale.positions(sample.features(scale.setup.recipe.features))
    if (order := suggested_order(scores, sample.levels)) is None:
        return []
    warning = _(
        "The examples contradict the order {given}. From easiest to hardest, they suggest "
        "{suggested}. Check the order, since the model assumes it."
    )
    suggested = (card.names[level] for level in order)
    return [warning.format(given=" < ".join(card.names), suggested=" < ".join(suggested))]


def suggested_order(scores: Numbers, levels: Integers) -> list[int] | None:
    """The levels by mean score, if some pair plainly rises and another plainly falls."""
    counts = np.bincount(levels)
    means, freedom = np.bincount(levels, scores) / counts, len(levels) - len(counts)
    if not freedom or not (variance := ((scores - means[levels]) ** 2).sum() / freedom):
        return None
    low, high = np.triu_indices(len(counts), 1)
    gaps = (means[high] - means[low]) / variance**0.5
    # A t-test of each pair, with Bonferroni's correction for the neighbouring ones.
    chances = stdtr(freedom, -abs(gaps) / np.sqrt(1 / counts[low] + 1 / counts[high]))
    plain = gaps[(chances < _CHANCE / (len(counts) - 1)) & (abs(gaps) > _PLAIN_GAP)]
    return means.argsort().tolist() if (plain > 0).any() and (plain < 0).any() else None
