"""What the commands print: tables on standard output, and notes on standard error."""

import shutil
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from unicodedata import east_asian_width

import pandas as pd
import typer

from fpt.errors import writing
from fpt.files import write_text
from fpt.grading.api import Comparison, Explanation, Texts
from fpt.grading.exports import as_json, without_formulas
from fpt.grading.model.card import Card
from fpt.grading.phrasing import first_words, level_title, score_in_words, wording_for
from fpt.grading.texts.notes import MOST_NAMED, by_cause, listed
from fpt.languages import get_language

# 1 is a failure, and 2 a mistyped command.
SOME_SKIPPED = 3
_ROWS_MEASURED = 1_000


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


def show_grades(table: pd.DataFrame, card: Card, explanations: Sequence[Explanation]) -> None:
    """A terminal gets the warnings on standard error, and each text's changes under the table.

    It gets the levels' probabilities only if it is wide enough for them.
    """
    if not sys.stdout.isatty():
        show(table)
        return
    table = table.drop(columns=["warnings", "advice", "document", "part"], errors="ignore")
    if not _fits(table):
        table = table.drop(columns=[f"p_{name}" for name in card.names])
    show(table)
    words, separator = wording_for(card).page, get_language(card.language).list_separator
    for own in explanations:
        if changes := own.changes:
            say(f"\n{words['labelled'].format(own.id, changes.summary)}")
            steps = [("to_split", first_words(sentence.text)) for sentence in changes.split]
            steps += [("to_replace", separator.join(changes.replace))]
            for step, subject in steps:
                if subject and changes.reached:
                    say(f"  {words['labelled'].format(words[step], subject)}")


def _fits(table: pd.DataFrame) -> bool:
    """Whether the terminal has room for a row on one line."""
    rows = table.set_index("id").rename_axis(None).head(_ROWS_MEASURED)
    with pd.option_context("display.unicode.east_asian_width", True):
        heading = rows.to_string(float_format="{:.2f}".format).partition("\n")[0]
    width = sum(1 + (east_asian_width(character) in "WF") for character in heading)
    return width < shutil.get_terminal_size().columns


def show_sheet(table: pd.DataFrame) -> None:
    """A terminal gets only each text's opening."""
    if sys.stdout.isatty():
        table = table.assign(text=[first_words(" ".join(t.split())) for t in table["text"]])
        note("For a sheet to fill in, add -o sheet.xlsx.")
    show(table)


def show_json(table: pd.DataFrame) -> None:
    say(as_json(table))


def show_comparison(card: Card, compared: Comparison) -> None:
    words = wording_for(card).page
    labelled = words["labelled"].format
    say(f"{compared.summary}\n")
    for own in compared.texts:
        figure = labelled(words["score"], score_in_words(card, own.score))
        if card.numeric and own.value is not None:
            figure = labelled(words["value"], card.numeric.shown(own.value))
        say(f"  {labelled(own.id, level_title(card, own.level))} · {figure}")
    if compared.reasons and compared.harder is not None:
        say(f"\n{labelled(words['differs'].format(harder=compared.harder), '')}".rstrip())
        for reason in compared.reasons:
            size = words[reason.direction].format(reason.size)
            say(f"  {labelled(f'{reason.heading} · {size}', reason.text)}")


def write_page(destination: Path, content: str) -> None:
    with writing(destination):
        write_text(destination, content)


def say(line: str) -> None:
    """On standard output. A pipe gets UTF-8 in any locale."""
    if sys.stdout.isatty():
        print(line)
    else:
        sys.stdout.buffer.write(f"{line}\n".encode())


def note(line: str) -> None:
    print(line, file=sys.stderr)


def note_skipped(skipped: Iterable[tuple[str, str]]) -> None:
    for cause, names in by_cause(skipped).items():
        for named in names if len(names) <= MOST_NAMED else [listed(names)]:
            note(f"Skipped {named}: {cause}")


def finish(texts: Texts, warnings: Iterable[str] = ()) -> None:
    """Print the warnings, and exit with `SOME_SKIPPED` if any text was skipped."""
    for warning in warnings:
        note(warning)
    if texts.skipped:
        note(f"Skipped {len(texts.skipped):,} of {len(texts.skipped) + len(texts):,} texts.")
        raise typer.Exit(SOME_SKIPPED)
