"""Settings as they count in a hash. Defaults are left out, so a new setting changes no hash."""

from collections.abc import Collection, Mapping
from dataclasses import MISSING, fields
from typing import Any

from fpt.settings.corpus import CorpusSettings
from fpt.settings.fields import Block
from fpt.settings.kinds import kind_of
from fpt.settings.method import EncoderSettings, Recipe, TrainingSettings


def recipe_identity(recipe: Recipe, named: Collection[str] = ()) -> dict[str, Any]:
    """The settings in `named` count even at their defaults."""
    kind = kind_of(recipe.kind)
    encoder, settings = recipe.encoder, recipe.settings
    return {
        "kind": recipe.kind,
        "encoder": encoder and non_defaults(EncoderSettings, vars(encoder), named),
        "training": non_defaults(TrainingSettings, vars(recipe.training), named),
        "templates": recipe.templates if kind.uses_gpu else (),
        "features": recipe.features,
        "settings": non_defaults(kind.settings, settings, named) if kind.settings else settings,
    }


def reading_identity(corpus: CorpusSettings) -> dict[str, Any]:
    """The settings that say how a corpus's files are read. An official split counts apart."""
    return non_defaults(CorpusSettings, vars(corpus) | {"partition": None})


def non_defaults(
    block: type[Block], values: Mapping[str, Any], named: Collection[str] = ()
) -> dict[str, Any]:
    found = {}
    for field in fields(block):  # type: ignore[arg-type]
        factory = field.default_factory
        default = field.default if factory is MISSING else factory()
        if field.name in named or values[field.name] != default:
            found[field.name] = values[field.name]
    return found
