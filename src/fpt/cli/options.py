"""The arguments and options that several commands take."""

import re
from pathlib import Path
from typing import Annotated

import typer

from fpt.messages import ReaderLanguage

Model = Annotated[
    Path | None, typer.Option("--model", metavar="MODEL", help="A folder that `fpt train` wrote.")
]
Scale = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        help="A built-in scale: cefr, us-grade, hsk, hsk-2021, hsk-2.0 or cn-grade. "
        "Without a model or a scale, English gets cefr, Chinese gets hsk, and other languages "
        "get a score with no level.",
    ),
]
Texts = Annotated[
    Path, typer.Argument(metavar="INPUT", help="A document, a folder, a table, or - for stdin.")
]
Inputs = Annotated[
    list[Path],
    typer.Argument(metavar="INPUT...", help="Documents, folders, tables, or - for stdin."),
]
LabelledTexts = Annotated[
    list[Path],
    typer.Argument(
        metavar="INPUT...", help="Folders with a subfolder for each level, or tables with levels."
    ),
]


def _language_code(tag: str | None) -> str | None:
    """FR, fr-FR and fr_FR are all fr."""
    found = re.fullmatch(r"([a-z]{2})(?:[-_][a-z\d]{2,8})*", tag or "", re.IGNORECASE)
    return found[1].lower() if found else tag


Language = Annotated[
    str | None,
    typer.Option(
        metavar="CODE",
        callback=_language_code,
        help="Take every text to be in this language, such as en, zh or fr. English and Chinese "
        "texts then lose what is in another. Otherwise each text's language is detected.",
    ),
]
Levels = Annotated[
    str | None,
    typer.Option(
        metavar="A,B,C", help="The levels, easiest first. Told from their names if not given."
    ),
]
TextColumn = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="A table's column of texts, by name or number from 1."),
]
LevelColumn = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="A table's column of levels, by name or number from 1."),
]
Encoding = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        help="The encoding of every text file and table, such as gbk. Detected if not given.",
    ),
]
KeepAll = Annotated[
    bool,
    typer.Option("--keep-all", help="Keep what is not prose, such as footnotes and menus."),
]
Known = Annotated[
    list[Path] | None,
    typer.Option(
        metavar="FILE",
        help="Words, names and terms that the readers know: a plain list, a spreadsheet, or an "
        "export from Anki or Pleco. They are not marked. It may be given more than once.",
    ),
]
Words = Annotated[
    list[Path] | None,
    typer.Option(
        metavar="FILE", help="A course's words with their levels, which take the place of fpt's."
    ),
]
Force = Annotated[
    bool,
    typer.Option(
        "--force", help="Replace the output even if it is not an earlier one of its kind."
    ),
]

_messages: str | None = None


def _choose_messages(language: str | None) -> str | None:
    global _messages
    _messages = language
    return language


def reader_language() -> str:
    """That of whatever the running command prints, apart from explanations."""
    return _messages or "en"


Messages = Annotated[
    ReaderLanguage | None,
    typer.Option(
        envvar="FPT_MESSAGES",
        show_envvar=False,
        callback=_choose_messages,
        help="The language of messages, reasons and reports. FPT_MESSAGES sets it too. Otherwise "
        "reasons and reports are in the texts' language, and the rest is in English.",
    ),
]


def listed_levels(option: str | None) -> list[str] | None:
    return None if option is None else [name.strip() for name in re.split("[,，、]", option)]
