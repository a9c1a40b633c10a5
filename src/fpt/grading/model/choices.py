"""The methods and encoders that a grader may use: those of fpt's catalogues."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from fpt.data import catalogues
from fpt.errors import FptError
from fpt.messages import _, joined
from fpt.methods.catalogue import Catalogue, language_recipes
from fpt.methods.kinds import KINDS, RETIRED
from fpt.settings import LANGUAGES, pretraining
from fpt.settings.methods import EncoderSettings, Recipe
from fpt.settings.validation import choices, parse

BLIND = "_blind"
SAFE_WEIGHTS = "model.safetensors"
_INNER_FOLDS = 3


@dataclass(frozen=True)
class MethodRecipes:
    """A method by name, worked out for one language."""

    alternatives: tuple[Recipe, ...]
    base: "MethodRecipes | None"
    inner_folds: int  # 0, unless the base's answers are taken out of fold.


def recipes_for(name: str, language: str, encoder: str | None = None) -> MethodRecipes:
    check_choice(name, encoder)
    if catalogue().methods[name].kind == pretraining.KIND and language not in LANGUAGES:
        raise FptError(
            "The method {name} is pre-trained on English or Chinese. Use ordinal or fpt.", name=name
        )
    return _recipes(name, language, _encoder(encoder) if encoder else None)


def method_name(name: str, length_blind: bool) -> str:
    if not length_blind or name.endswith(BLIND):
        return name
    check_choice(name, None)
    if name + BLIND not in catalogue().methods:
        blind = [
            other.removesuffix(BLIND) for other in catalogue().methods if other.endswith(BLIND)
        ]
        raise FptError(
            "The method {name} cannot be length-blind. Use {names}.",
            name=name,
            names=joined(blind, _(" or ")),
        )
    return name + BLIND


def check_choice(name: str, encoder: str | None) -> None:
    """Quick, so that a typo is found before any text is read."""
    methods = catalogue().methods
    if name not in methods:
        usable = [other for other, entry in methods.items() if can_grade(entry.kind)]
        raise FptError(
            "There is no method {name!r}. {choices}", name=name, choices=choices(name, usable)
        )
    entry = methods[name]
    if not can_grade(entry.kind):
        raise FptError(
            "The method {name} is for the study only: it cannot be saved as a model without a "
            "pickle or a chat model. Use another, such as ordinal.",
            name=name,
        )
    parts = [entry, methods[entry.base]] if entry.base else [entry]
    if encoder and not any(KINDS[part.kind].uses_encoder for part in parts):
        raise FptError(
            "The method {name} has no encoder. Name none, or use a method such as fpt.", name=name
        )
    if encoder:
        _encoder(encoder)


def can_grade(kind: str) -> bool:
    return kind in RETIRED or (kind in KINDS and KINDS[kind].can_be_saved)


def is_listed(encoder: EncoderSettings) -> bool:
    return any(encoder.pin() == listed.pin() for listed in catalogue().encoders.values())


def encoder_name(encoder: EncoderSettings) -> str:
    """The name that `--encoder` takes for it."""
    listed = (name for name, other in catalogue().encoders.items() if other == encoder)
    return next(listed, encoder.name)


def _recipes(name: str, language: str, encoder: EncoderSettings | None) -> MethodRecipes:
    entry = catalogue().methods[name]
    alternatives = tuple(
        replace(recipe, encoder=recipe.encoder and (encoder or recipe.encoder))
        for recipe in language_recipes(catalogue(), name, language)
    )
    base = _recipes(entry.base, language, encoder) if entry.base else None
    return MethodRecipes(alternatives, base, _INNER_FOLDS * entry.out_of_fold)


def _encoder(name: str) -> EncoderSettings:
    listed = {key: e for key, e in catalogue().encoders.items() if e.weights == SAFE_WEIGHTS}
    if name in listed:
        return listed[name]
    if name in catalogue().encoders:
        raise FptError(
            "The encoder {name} is published only as a pickle, which a model may not use. Save it "
            "in a folder as {safe_weights}, and name that folder.",
            name=name,
            safe_weights=SAFE_WEIGHTS,
        )
    if not Path(name).is_dir():
        raise FptError(
            "{name!r} is neither an encoder's name nor a folder. {choices}",
            name=name,
            choices=choices(name, listed),
        )
    from fpt.downloads.encoders import check_encoder

    own = EncoderSettings(name=str(Path(name).resolve()))
    if not Path(name, "config.json").is_file():
        raise FptError("The folder {name} has no config.json. Name an encoder's folder.", name=name)
    return replace(own, sha256=check_encoder(own))


@cache
def catalogue() -> Catalogue:
    return parse(Catalogue, catalogues("encoders", "methods"))
