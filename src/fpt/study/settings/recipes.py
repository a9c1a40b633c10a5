"""Working out an entry of `methods` for one corpus, and what of it counts in a hash."""

from collections.abc import Collection, Mapping
from dataclasses import MISSING, fields, replace
from typing import Any

from fpt.methods.catalogue import language_recipes
from fpt.methods.kinds import kind_of
from fpt.settings import Block, pretraining
from fpt.settings.corpus import CorpusSettings
from fpt.settings.methods import EncoderSettings, Recipe, TrainingSettings
from fpt.settings.validation import require
from fpt.study.settings.schema import Study


def recipes(study: Study, method: str, corpus: str) -> list[Recipe]:
    """One recipe for each alternative in the method's `select`, or just one."""
    entry = study.corpora[corpus]
    found = language_recipes(study, method, entry.language, entry.prompt_length, corpus)
    if study.methods[method].kind != pretraining.KIND:
        return found
    sources = _pretraining_sources(study, method, found[0].settings, corpus)
    return [replace(recipe, settings=recipe.settings | sources) for recipe in found]


def _pretraining_sources(
    study: Study, method: str, settings: dict[str, Any], corpus: str
) -> dict[str, Any]:
    """The corpora that FPT+ pre-trains on, and those that it must not have read."""
    where, language = f"methods.{method}", study.corpora[corpus].language

    def in_language(key: str) -> list[str]:
        for name in settings[key]:
            require(name, study.corpora, f"{where}.settings.{key}", "corpus")
        return [name for name in settings[key] if study.corpora[name].language == language]

    sources, held_out = in_language("pretraining_corpora"), in_language("held_out")
    pairs = study.domains.pairs if method in study.domains.methods else ()
    scored = [corpus, *(target for source, target in pairs if source == corpus)]
    # Two entries may read parts of the same files.
    paths = {study.corpora[name].path for name in scored}
    sources = [name for name in sources if study.corpora[name].path not in paths]
    return {
        "pretraining_corpora": sources,
        "held_out": sorted({*held_out, *scored}) if sources else [],
    }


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
