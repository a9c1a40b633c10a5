"""Writing a model's folder.

What was learnt goes into a new subfolder, which model.json names. Replacing that one file
replaces the model, so an interrupted training leaves the old one whole.
"""

import json
import re
import shutil
from dataclasses import asdict
from itertools import count
from pathlib import Path
from typing import Any

from fpt import __version__
from fpt.errors import FptError, newer_format, writing
from fpt.files import PARTIAL, atomic, write_json, write_text
from fpt.grading.exports import followed
from fpt.grading.model import Model
from fpt.grading.model.card import model_card

FORMAT_VERSION = 2
MANIFEST = "model.json"
_LEARNT_METHOD = "learnt-*/method/method.json"
NOVELTY_FOLDER = "yardstick"


def save(model: Model, folder: Path) -> None:
    old = check_replaceable(folder)
    with writing(folder):
        if folder.exists():
            _write(model, folder)
        else:
            with atomic(folder.resolve()) as staged:
                _write(model, staged)
    for path in old:
        shutil.rmtree(path, ignore_errors=True)


def check_replaceable(folder: Path) -> list[Path]:
    """What saving here would delete. Only a model, or what a killed save left, may be replaced."""
    followed(folder)
    left = [*folder.glob(f"{PARTIAL}*/"), *(p.parents[1] for p in folder.glob(_LEARNT_METHOD))]
    if not folder.exists() or (folder.is_dir() and set(folder.glob("[!.]*")) <= set(left)):
        return left
    try:
        return [*left, folder / read_manifest(folder)["learnt"]]
    except FptError:
        raise FptError(
            "{folder} exists, and is not a model that this fpt can replace. Name a new folder.",
            folder=folder,
        ) from None


def read_manifest(folder: Path) -> dict[str, Any]:
    if not folder.exists():
        raise FptError(
            "There is no model at {folder}. Check the name, or run `fpt train`.", folder=folder
        )
    if not (folder / MANIFEST).is_file():
        raise FptError(
            "{folder} is not a model: it has no {manifest}. Name a model's folder.",
            folder=folder,
            manifest=MANIFEST,
        )
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        is_newer = manifest["format"] > FORMAT_VERSION
        is_whole = is_newer or re.fullmatch("learnt-[0-9]+", manifest["learnt"])
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise damaged(folder) from error
    if is_newer:
        raise newer_format(folder)
    if not is_whole:
        raise damaged(folder)
    return manifest


def is_model(folder: Path) -> bool:
    """One that has lost its model.json counts too, so that it is not taken for texts to grade."""
    return (folder / MANIFEST).is_file() or any(folder.glob(_LEARNT_METHOD))


def damaged(folder: Path) -> FptError:
    return FptError(
        "The model at {folder} is damaged. Copy it afresh, or train it again.", folder=folder
    )


def _write(model: Model, folder: Path) -> None:
    learnt = next(path for n in count(1) if not (path := folder / f"learnt-{n}").exists())
    with atomic(learnt) as staged:
        model.fitted.method.save(staged / "method")
        if model.fitted.base:
            model.fitted.base.method.save(staged / "base")
        if model.novelty is not model.fitted:
            model.novelty.method.save(staged / NOVELTY_FOLDER)
    about = {"format": FORMAT_VERSION, "fpt": __version__, "learnt": learnt.name}
    write_json(folder / MANIFEST, about | {"card": asdict(model.card)})
    write_text(folder / "README.md", model_card(model.card, __version__))
