"""A command's INPUT: the texts in one language, and a word on each that was left out."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pandas as pd
import typer

from fpt.corpora.inputs import read_input
from fpt.corpora.language import LANGUAGE_NAMES
from fpt.corpora.usability import problem_with
from fpt.errors import FptError
from fpt.grader.texts import main_language

# 1 is a failure, and 2 a mistyped command.
SOME_SKIPPED = 3


@dataclass
class Given:
    texts: "pd.Series[str]"
    levels: "pd.Series[str]"  # Empty, unless they were asked for.
    language: str
    skipped: list[tuple[str, str]]

    def leave_out(self, causes: dict[str, str]) -> None:
        if len(causes) == len(self.texts):
            name, cause = next(iter(causes.items()))
            raise FptError(f"{'No text can be used. ' * (len(causes) > 1)}{name}: {cause}")
        self.texts = self.texts.drop(list(causes))
        self.levels = self.levels.drop(list(causes), errors="ignore")
        self.skip(list(causes.items()))

    def skip(self, skipped: list[tuple[str, str]]) -> None:
        self.skipped += skipped
        for name, cause in skipped:
            note(f"Skipped {name}: {cause}")


@contextmanager
def read(
    source: Path,
    language: str | None,
    *,
    model_language: str | None = None,
    labelled: bool = False,
    text_column: str | None = None,
    level_column: str | None = None,
) -> Iterator[Given]:
    """The block does the command's work. After it, the exit status tells of skipped texts."""
    if language and model_language and language != model_language:
        raise FptError(f"The model is for {LANGUAGE_NAMES[model_language]}. Use another model.")
    found = read_input(
        source, labelled=labelled, text_column=text_column, level_column=level_column
    )
    levels = pd.Series(dtype=str) if found.levels is None else found.levels
    given = Given(found.texts, levels, language or model_language or main_language(found.texts), [])
    given.skip(found.skipped)
    if not language:
        causes = {
            str(name): problem_with(text, given.language) for name, text in found.texts.items()
        }
        given.leave_out({name: cause for name, cause in causes.items() if cause})
    yield given
    if given.skipped:
        note(f"Skipped {len(given.skipped):,} of {len(given.skipped) + len(given.texts):,} texts.")
        raise typer.Exit(SOME_SKIPPED)


def listed_levels(option: str | None) -> list[str] | None:
    return None if option is None else [name.strip() for name in re.split("[,，、]", option)]


def note(line: str) -> None:
    print(line, file=sys.stderr)
