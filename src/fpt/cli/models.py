"""Which model a command is to use: a folder, a built-in scale, or the scale for the language."""

from pathlib import Path

import typer

from fpt.cli.options import reader_language
from fpt.cli.printing import note
from fpt.errors import FptError
from fpt.grading import api
from fpt.grading.model.saving import is_model
from fpt.grading.pile import target_if_any
from fpt.messages import _, say


def model_and_inputs(
    arguments: list[Path], scale: str | None
) -> tuple[api.Model | None, list[Path]]:
    """The first argument is taken for a model if it is one."""
    first, *rest = arguments
    if rest and not scale and str(first) != "-" and not first.exists():
        raise FptError("There is no model or input at {first}. Check the name.", first=first)
    if late := [path for path in rest if is_model(path)]:
        raise FptError("{late} is a model. Name it before the texts.", late=late[0])
    if not is_model(first):
        return named_model(None, scale), arguments
    if not rest:
        raise typer.BadParameter(
            say(_("{first} is a model. Name the texts after it.", first=first), reader_language())
        )
    return named_model(first, scale), rest


def named_model(folder: Path | None, scale: str | None) -> api.Model | None:
    if folder and scale:
        raise FptError(
            "Both the model {folder} and the scale {scale} are named. Use one.",
            folder=folder,
            scale=scale,
        )
    if scale:
        return api.built_in(scale)
    return api.load(folder) if folder else None


def default_model(language: str) -> api.Model:
    note_scale(language)
    return api.built_in(api.default_scale(language))


def note_scale(language: str, target: str | None = None) -> None:
    """The scale's name is printed, in case the user meant a folder to be a model."""
    name = api.default_scale(language)
    note(
        _(
            "Graded on the built-in scale {name}. `fpt scales {name}` says how far to trust it.",
            name=name,
        )
    )
    if target is not None and not target_if_any(api.built_in(name), target):
        note(_("That scale has no level {target!r}, so its texts get no target.", target=target))
