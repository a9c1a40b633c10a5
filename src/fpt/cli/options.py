"""The arguments and options that several commands take."""

import re
from pathlib import Path
from typing import Annotated

import typer

from fpt.settings.languages import LanguageCode

ModelFolder = Annotated[
    Path, typer.Argument(metavar="MODEL", help="A folder that `fpt train` wrote.")
]
Texts = Annotated[
    Path, typer.Argument(metavar="INPUT", help="A document, a folder, a table, or - for stdin.")
]
LabelledTexts = Annotated[
    Path,
    typer.Argument(
        metavar="INPUT", help="A folder with a subfolder for each level, or a table with levels."
    ),
]
Language = Annotated[
    LanguageCode | None,
    typer.Option(help="Take every text to be in this language. Detected if not given."),
]
Levels = Annotated[
    str | None,
    typer.Option(
        metavar="A,B,C", help="The levels, easiest first. Told from their names if not given."
    ),
]
TextColumn = Annotated[
    str | None, typer.Option(metavar="NAME", help="A table's column of texts, if it is not found.")
]
LevelColumn = Annotated[
    str | None, typer.Option(metavar="NAME", help="A table's column of levels, if it is not found.")
]


def listed_levels(option: str | None) -> list[str] | None:
    return None if option is None else [name.strip() for name in re.split("[,，、]", option)]
