"""`method.json`, which every saved method has: its format, its setup and what it has learnt."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from fpt.errors import newer_format
from fpt.files import write_json
from fpt.methods.contract import Setup
from fpt.migrations.methods import upgraded_method
from fpt.settings.methods import EncoderSettings, Recipe, TrainingSettings

FORMAT_VERSION = 2
DESCRIPTION = "method.json"


def write_description(folder: Path, setup: Setup, **state: object) -> None:
    description = {"format": FORMAT_VERSION, "setup": asdict(setup), "state": state}
    write_json(folder / DESCRIPTION, description)


def read_description(folder: Path) -> tuple[Setup, dict[str, Any]]:
    description = json.loads((folder / DESCRIPTION).read_bytes())
    if description["format"] > FORMAT_VERSION:
        raise newer_format(folder)
    setup = description["setup"]
    recipe = upgraded_method(setup["recipe"]) if description["format"] == 1 else setup["recipe"]
    recipe["encoder"] = recipe["encoder"] and EncoderSettings(**recipe["encoder"])
    recipe["training"] = TrainingSettings(**recipe["training"])
    recipe["templates"] = tuple(recipe["templates"])
    setup |= {name: tuple(setup.get(name, ())) for name in ("levels", "columns")}
    setup["recipe"] = Recipe(**recipe)
    return Setup(**setup), description["state"]
