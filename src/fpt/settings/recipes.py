"""Working out an entry of `methods` for one language."""

from dataclasses import asdict
from typing import Any

from fpt.errors import FptError
from fpt.settings.kinds import KINDS
from fpt.settings.method import Recipe, TrainingSettings
from fpt.settings.study import Study
from fpt.settings.validation import parse, require


def recipes(study: Study, method: str, language: str) -> list[Recipe]:
    """One recipe for each alternative in the method's `select`, or just one."""
    entry, where = study.methods[method], f"methods.{method}"
    require(entry.kind, KINDS, f"{where}.kind", "kind")
    encoder = study.encoder_of(method, language)
    require(encoder, study.encoders, f"{where}.encoder", "encoder")
    training = parse(TrainingSettings, asdict(study.training) | entry.training, f"{where}.training")
    templates = study.languages[language].templates

    def checked(settings: dict[str, Any], key: str) -> dict[str, Any]:
        complete = vars(parse(KINDS[entry.kind].settings, settings, f"{where}.{key}"))
        if (complete.get("template") or 0) > len(templates):
            raise FptError(
                f"{where}.{key} asks for template {complete['template']}, but "
                f"languages.{language}.templates has {len(templates)}. Add one or ask for another."
            )
        return complete

    shared = checked(entry.settings, "settings")
    return [
        Recipe(
            kind=entry.kind,
            encoder=study.encoders[encoder],
            training=training,
            templates=templates,
            settings=checked(shared | alternative, "select"),
        )
        for alternative in entry.select or ({},)
    ]
