"""From the parameters of `fpt.FPTClassifier` to the study's recipes, and back."""

import json
import reprlib
from dataclasses import asdict, fields, replace
from typing import Any

import numpy as np
from pydantic import NonNegativeInt

from fpt.downloads.encoders import check_encoder
from fpt.errors import FptError
from fpt.grading.classifier.inputs import Given
from fpt.grading.model.choices import catalogue
from fpt.messages import _
from fpt.methods.catalogue import FPT_KEYS, LanguageEntry, MethodEntry, language_recipes
from fpt.methods.contract import Setup, method_class
from fpt.methods.kinds import KINDS
from fpt.methods.prompting.base import EncoderMethod
from fpt.methods.prompting.fpt import NeuralMethod
from fpt.settings.methods import EncoderSettings, TrainingSettings
from fpt.settings.validation import parse, require

_TRAINING = [field.name for field in fields(TrainingSettings) if field.name != "rate_factor"]


def method_of(chosen: Any) -> tuple[type[EncoderMethod], MethodEntry]:
    if isinstance(chosen.method, type) and issubclass(chosen.method, NeuralMethod):
        return chosen.method, MethodEntry(kind="feature_prompt")
    usable = {
        name: entry
        for name, entry in catalogue().methods.items()
        if KINDS[entry.kind].has_weights and not (entry.training or entry.encoders)
    }
    require(str(chosen.method), usable, "method", _("method"))
    return built_in(usable[chosen.method].kind), usable[chosen.method]


def setups_of(
    chosen: Any, entry: MethodEntry, language: str, examples: Given, levels: tuple[str, ...]
) -> list[Setup]:
    """One for each alternative of the method, worked out as the study does."""
    usual = catalogue().language(language)
    name = str(chosen.encoder or usual.encoder)
    templates = usual.templates if chosen.templates is None else chosen.templates
    listed = [templates] if isinstance(templates, str) else list(templates)
    settings = entry.settings | _checked_settings(chosen.settings or {})
    if chosen.prompt_length is not None:
        settings["prompt_length"] = chosen.prompt_length
    # One's own method may have settings that fpt does not know.
    is_own = isinstance(chosen.method, type)
    own = {key: settings.pop(key) for key in list(settings) if is_own and key not in FPT_KEYS}
    select = tuple(each for each in entry.select if each.get("template", 1) <= len(listed))
    study = replace(
        catalogue(),
        training=parse(TrainingSettings, {key: getattr(chosen, key) for key in _TRAINING}),
        languages={
            language: parse(LanguageEntry, {"encoder": name, "templates": listed}, "templates")
        },
        encoders={name: _encoder(chosen, name)},
        methods={"method": MethodEntry(kind=entry.kind, settings=settings, select=select)},
    )
    recipes = language_recipes(study, "method", language)
    if isinstance(chosen.method, type):
        kind = f"{chosen.method.__module__}:{chosen.method.__name__}"
        recipes = [replace(each, kind=kind, settings=each.settings | own) for each in recipes]
    seed = parse(NonNegativeInt, chosen.random_state or 0, "random_state")
    columns = examples.columns(recipes[0].features, language)
    shared = Setup(recipe=recipes[0], levels=levels, language=language, columns=columns)
    return [replace(shared, recipe=recipe, seed=seed, turn=seed) for recipe in recipes]


def _checked_settings(settings: dict[str, Any]) -> dict[str, Any]:
    """A model is saved as JSON, so anything else would come back changed. Arrays become lists."""

    def plain(value: Any) -> Any:
        if isinstance(value, np.ndarray | np.generic):
            value = value.tolist()
        if isinstance(value, list | tuple):
            return list(map(plain, value))
        if isinstance(value, dict) and all(isinstance(key, str) for key in value):
            return {key: plain(own) for key, own in value.items()}
        if value is None or isinstance(value, str | int | float):
            return value
        raise FptError(
            "settings cannot hold {value}, which is not JSON. Use numbers, strings, lists, and "
            "dicts with strings as keys.",
            value=reprlib.repr(value),
        )

    return plain(settings)


def _encoder(chosen: Any, name: str) -> EncoderSettings:
    listed = catalogue().encoders
    # The hub's name of a pinned encoder gets its pin and its rate too.
    same = (each for each in listed.values() if each.name == name and not each.layers)
    encoder = listed.get(name) or next(same, EncoderSettings(name=name))
    if chosen.revision not in (None, encoder.revision):
        encoder = replace(encoder, revision=chosen.revision, sha256=None)
    changes = {"sha256": check_encoder(encoder), "learning_rate": chosen.learning_rate}
    return parse(
        EncoderSettings, asdict(encoder) | {k: v for k, v in changes.items() if v is not None}
    )


def built_in(kind: str) -> type[EncoderMethod]:
    if kind not in KINDS or not KINDS[kind].has_weights:
        raise FptError(
            "This model is of the kind {kind!r}, and opening a model imports nothing. Pass that "
            "class as `method`.",
            kind=kind,
        )
    return method_class(kind)  # type: ignore[return-value]


def parameters_of(setup: Setup) -> dict[str, Any]:
    """Those that would train a run of the study again."""
    recipe, encoder, entries = setup.recipe, setup.recipe.encoder, catalogue().methods.items()
    assert encoder
    pins = {(own.pin(), own.layers): name for name, own in catalogue().encoders.items()}
    alike = (name for name, own in entries if own.kind == recipe.kind and not own.select)
    return {
        "encoder": pins.get((encoder.pin(), encoder.layers), encoder.name),
        "revision": encoder.revision,
        "learning_rate": encoder.learning_rate * recipe.training.rate_factor,
        "templates": recipe.templates,
        "method": next(alike, "fpt"),
        "settings": recipe.settings,
        "levels": list(setup.levels),
        "language": setup.language,
        "random_state": setup.seed,
        **{name: getattr(recipe.training, name) for name in _TRAINING},
    }


def as_json(value: dict[str, Any]) -> dict[str, Any]:
    """Arrays become lists, and paths and classes their names."""

    def plain(own: Any) -> Any:
        return own.tolist() if hasattr(own, "tolist") else str(own)

    return json.loads(json.dumps(value, default=plain))
