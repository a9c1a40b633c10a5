"""Opening a built-in scale, or a folder that may have come from anyone. Nothing in it is run."""

from functools import cache
from pathlib import Path

import numpy as np

from fpt.errors import FptError
from fpt.extras import naming_missing_extras
from fpt.grading.model import Model
from fpt.grading.model.card import BuiltIn, Card, summary
from fpt.grading.model.choices import BLIND, SAFE_WEIGHTS, can_grade, is_listed
from fpt.grading.model.fitting import FittedMethod
from fpt.grading.model.sample import columns_of
from fpt.grading.model.saving import NOVELTY_FOLDER, damaged, read_manifest
from fpt.methods.contract import NO_LEVEL, Examples, Setup, method_class
from fpt.methods.ordinal.method import Ordinal
from fpt.methods.ordinal.scales import DEFAULT_SCALES, load_scale
from fpt.methods.ordinal.unlevelled import STEPS, TITLE, UNLEVELLED, about, unlevelled
from fpt.methods.storage import read_description
from fpt.settings.methods import EncoderSettings
from fpt.settings.validation import parse


def load(folder: Path) -> Model:
    """Opening a model's folder, which may have come from anyone. Nothing in it is ever run."""
    manifest = read_manifest(folder)
    try:
        card = parse(Card, manifest["card"])
        summary(card)  # It raises KeyError if the estimate lacks a measure.
    except (FptError, KeyError) as error:
        raise damaged(folder) from error
    learnt = folder / manifest["learnt"]
    try:
        base = _part(folder, learnt / "base", card) if (learnt / "base").exists() else None
        fitted = novelty = _part(folder, learnt / "method", card, base)
        if not isinstance(fitted.method, Ordinal):
            novelty = _part(folder, learnt / NOVELTY_FOLDER, card)
        if not isinstance(novelty.method, Ordinal):
            raise damaged(folder)
    except FptError:
        raise
    except Exception as error:  # Each kind's files fail in ways of their own.
        raise damaged(folder) from error
    return Model(card, fitted, novelty)


def _check_setup(setup: Setup, folder: Path) -> None:
    recipe = setup.recipe
    if not can_grade(recipe.kind):
        raise FptError(
            "The model at {folder} names the kind {kind!r}, which this fpt does not grade with. "
            "Train it again, or upgrade fpt.",
            folder=folder,
            kind=recipe.kind,
        )
    if not _has_columns(setup):
        raise FptError(
            "The model at {folder} was trained on other features than this fpt computes. Train it "
            "again, or upgrade fpt.",
            folder=folder,
        )
    if recipe.encoder:
        _check_encoder(recipe.encoder, folder)


def _has_columns(setup: Setup) -> bool:
    try:
        return setup.columns == columns_of(setup.recipe.features, setup.language)
    except FptError:  # A language or a version of a feature set that a later fpt added.
        return False


def _check_encoder(encoder: EncoderSettings, folder: Path) -> None:
    """One that fpt pins, or a folder of the user's. A model can neither bring nor fetch its own."""
    from fpt.downloads.encoders import check_encoder

    place = Path(encoder.name)
    is_own = place.is_absolute() and not place.resolve().is_relative_to(folder.resolve())
    is_allowed = (is_own and encoder.sha256) or (is_listed(encoder) and not place.exists())
    if encoder.weights != SAFE_WEIGHTS or not is_allowed:
        raise FptError(
            "The model at {folder} names the encoder {name!r}, which a model may not use. Train it "
            "again.",
            folder=folder,
            name=encoder.name,
        )
    if is_own and not place.is_dir():
        raise FptError(
            "The model at {folder} needs its encoder at {name!r}. Put it there.",
            folder=folder,
            name=encoder.name,
        )
    if is_own and check_encoder(EncoderSettings(name=encoder.name)) != encoder.sha256:
        raise FptError(
            "The encoder at {name!r} has changed. Train {folder} again.",
            name=encoder.name,
            folder=folder,
        )
    if not is_own:
        check_encoder(encoder)


@naming_missing_extras()
def _part(folder: Path, part: Path, card: Card, base: FittedMethod | None = None) -> FittedMethod:
    setup, __ = read_description(part)
    _check_setup(setup, folder)
    method = method_class(setup.recipe.kind).load(part)
    # A trial, so that parts that do not fit together fail here.
    levels = len(card.levels)
    answers = np.eye(1, levels) if base else None
    trial = Examples(["a"], np.ones((1, len(setup.columns))), np.array([NO_LEVEL]), answers)
    with np.errstate(all="ignore"):
        found = method.predict_proba(trial)
        if isinstance(method, Ordinal):
            method.distances(method.level_means.reshape(levels, len(setup.columns)))
    agrees = (setup.levels, setup.language) == (card.names, card.language)
    if not (agrees and found.shape == (1, levels) and np.isclose(found.sum(), 1)):
        raise damaged(folder)
    return FittedMethod(setup, method, base)


@cache
def built_in(name: str) -> Model:
    if name in UNLEVELLED:
        return _unlevelled(name)
    scale = load_scale(name)
    card = Card(
        method=f"ordinal{BLIND}",
        encoder=None,
        language=scale.language,
        levels=scale.levels,
        reversed=False,
        estimate=None,
        example_scores=scale.anchor_scores,
        example_hashes=(),
        scale=BuiltIn(name=name, title=scale.title, about=scale.about),
    )
    fitted = FittedMethod(scale.method.setup, scale.method)
    return Model(card, fitted, fitted)


def _unlevelled(name: str) -> Model:
    method = unlevelled(UNLEVELLED[name])
    card = Card(
        method=f"ordinal{BLIND}",
        encoder=None,
        language=UNLEVELLED[name],
        levels=STEPS,
        reversed=False,
        estimate=None,
        example_scores=tuple((float(step),) for step in STEPS),
        example_hashes=(),
        scale=BuiltIn(name=name, title=TITLE, about=about(name)),
    )
    fitted = FittedMethod(method.setup, method)
    return Model(card, fitted, fitted)


def default_scale(language: str) -> str:
    return DEFAULT_SCALES.get(language, f"score-{language}")
