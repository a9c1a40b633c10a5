"""What the commands print: tables on standard output, and notes on standard error."""

import shutil
import sys
from collections.abc import Iterable

import pandas as pd
import typer

from fpt.grading.api import Texts
from fpt.grading.exports import without_formulas
from fpt.grading.notes import MOST_NAMED, by_cause, listed

# 1 is a failure, and 2 a mistyped command.
SOME_SKIPPED = 3


def show(table: pd.DataFrame, *, sideways: bool = False) -> None:
    """A pipe gets CSV. A terminal gets a row for each text, or `sideways` a column."""
    if not sys.stdout.isatty():
        without_formulas(table).to_csv(sys.stdout.buffer, index=False)  # UTF-8 in any locale
        return
    rows = table.set_index("id").rename_axis(None)
    width = shutil.get_terminal_size().columns
    with pd.option_context("display.unicode.east_asian_width", True):
        if sideways:
            print(rows.T.to_string(line_width=width, float_format="{:.3f}".format))
        else:
            print(rows.to_string(line_width=width, float_format="{:.2f}".format))


def note(line: str) -> None:
    print(line, file=sys.stderr)


def note_skipped(skipped: Iterable[tuple[str, str]]) -> None:
    for cause, names in by_cause(skipped).items():
        for named in names if len(names) <= MOST_NAMED else [listed(names)]:
            note(f"Skipped {named}: {cause}")


def finish(texts: Texts, warnings: Iterable[str] = ()) -> None:
    """A command's last words. Its exit status tells whether any text was skipped."""
    for warning in warnings:
        note(warning)
    if texts.skipped:
        note(f"Skipped {len(texts.skipped):,} of {len(texts.skipped) + len(texts):,} texts.")
        raise typer.Exit(SOME_SKIPPED)
