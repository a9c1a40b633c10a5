"""Working out an entry of `methods` for one corpus, or for one language."""

from dataclasses import asdict
from typing import Any, get_args

from fpt.errors import FptError
from fpt.settings import signals
from fpt.settings.kinds import KINDS, kind_of
from fpt.settings.method import PriorSource, Recipe, TrainingSettings
from fpt.settings.study import Study
from fpt.settings.validation import parse, require


def recipes(study: Study, method: str, corpus: str) -> list[Recipe]:
    """One recipe for each alternative in the method's `select`, or just one."""
    entry = study.corpora[corpus]
    return language_recipes(study, method, entry.language, entry.prompt_length, corpus)


def language_recipes(
    study: Study, method: str, language: str, prompt_length: int | None = None, corpus: str = ""
) -> list[Recipe]:
    entry, where = study.methods[method], f"methods.{method}"
    if ":" not in entry.kind:
        require(entry.kind, KINDS, f"{where}.kind", "kind")
    kind = kind_of(entry.kind)
    block = kind.settings
    if entry.features and not kind.features:
        raise FptError(f"{where}.features means nothing to the kind {entry.kind}. Remove it.")
    if encoder := encoder_name(study, method, language):
        require(encoder, study.encoders, f"{where}.encoder", "encoder")
    own_training = asdict(study.training) | entry.training
    if encoder in entry.rate_factors:
        own_training["rate_factor"] = entry.rate_factors[encoder]
    # A language needs no entry under `languages` for the methods without an encoder.
    templates = study.languages[language].templates if language in study.languages else ()

    def training_of(alternative: dict[str, Any]) -> TrainingSettings:
        shared = parse(TrainingSettings, own_training, f"{where}.training")
        if kind.uses_gpu:
            changes = parse(dict[str, Any], alternative.get("training", {}), f"{where}.select")
            return parse(TrainingSettings, asdict(shared) | changes, f"{where}.select.training")
        if "training" in alternative:
            raise FptError(f"{where}.select: the kind {entry.kind} has no training. Remove it.")
        return TrainingSettings()  # It reads none of them, so a change must not rerun it.

    def checked(settings: dict[str, Any], key: str) -> dict[str, Any]:
        if block is None:
            return settings
        complete = vars(parse(block, settings, f"{where}.{key}"))
        if (complete.get("template") or 0) > len(templates):
            raise FptError(
                f"{where}.{key} asks for template {complete['template']}, but "
                f"languages.{language}.templates has {len(templates)}. Add one or ask for another."
            )
        return complete

    shared, given = checked(entry.settings, "settings"), entry.settings
    if corpus in entry.by_corpus:
        given = given | entry.by_corpus[corpus]
        shared = checked(given, f"by_corpus.{corpus}")
    if prompt_length and "prompt_length" in shared.keys() - given.keys():
        shared = shared | {"prompt_length": prompt_length}
    features = entry.features or kind.features
    # A prior never comes from the corpus that it is scored on. Version 1 has no other priors.
    if corpus in get_args(PriorSource) and features != "difficulty" and "leave_out" in shared:
        shared = shared | {"leave_out": corpus}
    if entry.kind == signals.KIND:
        for code in shared["by_language"]:
            require(code, study.languages, f"{where}.settings.by_language", "language")
        own = shared | shared["by_language"].get(language, {})
        shared = checked(own, f"settings.by_language.{language}")
        shared |= _signal_sources(study, method, shared, language, corpus)
        if fixed := [key for each in entry.select for key in each if key not in signals.SELECTABLE]:
            raise FptError(
                f"{where}.select: {fixed[0]} is fixed before any example is seen. "
                "Make a method for each of its values."
            )
    return [
        Recipe(
            kind=entry.kind,
            encoder=study.encoders[encoder] if encoder else None,
            training=training_of(alternative),
            templates=templates,
            features=features,
            settings=checked(
                shared | {k: v for k, v in alternative.items() if k != "training"}, "select"
            ),
        )
        for alternative in entry.select or ({},)
    ]


def _signal_sources(
    study: Study, method: str, settings: dict[str, Any], language: str, corpus: str
) -> dict[str, Any]:
    """The corpora and language model for this language. A grader has no corpus, and gets none."""
    where = f"methods.{method}"

    def in_language(key: str) -> list[str]:
        for name in settings[key]:
            require(name, study.corpora, f"{where}.settings.{key}", "corpus")
        return [name for name in settings[key] if study.corpora[name].language == language]

    sources, held_out = in_language("pretraining_corpora"), in_language("held_out")
    pairs = study.domains.pairs if method in study.domains.methods else ()
    scored = [corpus, *(target for source, target in pairs if source == corpus)] if corpus else []
    # Two entries may read parts of the same files.
    paths = {study.corpora[name].path for name in scored}
    sources = [name for name in sources if scored and study.corpora[name].path not in paths]
    if model := settings["language_model"]:
        require(model, study.encoders, f"{where}.settings.language_model", "encoder")
    return {
        "pretraining_corpora": sources,
        "held_out": sorted({*held_out, *scored}) if sources else [],
        "language_model_entry": asdict(study.encoders[model]) if model and corpus else None,
        "by_language": {},
    }


def encoder_name(study: Study, method: str, language: str) -> str | None:
    """The method's own encoder, or else its language's. A researcher's kind must name one."""
    entry = study.methods[method]
    if kind_of(entry.kind).uses_encoder:
        require(language, study.languages, f"methods.{method}", "entry under languages")
        return entry.encoder or entry.encoders.get(language) or study.languages[language].encoder
    return None if entry.kind in KINDS else entry.encoder
