"""What the commands print: tables on standard output, and notes on standard error."""

import shutil
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from unicodedata import east_asian_width

import pandas as pd
import typer

from fpt.cli.options import reader_language
from fpt.grading.api import Comparison, Explanation, Pile, Texts
from fpt.grading.explanation.marking import with_easier
from fpt.grading.explanation.profile import coverage_in_words, level_shares, new_by_year
from fpt.grading.exports import as_json, output_file, without_formulas
from fpt.grading.model.card import Card
from fpt.grading.phrasing import first_words, level_title, score_in_words, size_in_words
from fpt.grading.texts.notes import skipping
from fpt.languages import get_language
from fpt.messages import _, joined, labelled, say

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


def show_grades(pile: Pile) -> None:
    """A terminal gets the warnings on standard error, and each text's changes under the table.

    It gets the levels' probabilities only if it is wide enough for them, and they are of one scale.
    """
    table = pile.table()
    if not sys.stdout.isatty():
        show(table)
        return
    table = table.drop(columns=["warnings", "advice", "document", "part"], errors="ignore")
    if len(pile.sections) > 1:
        table = table.astype(dict.fromkeys(table.select_dtypes("Int64"), object)).fillna("")
    if len(pile.sections) > 1 or not _fits(table):
        table = table.drop(columns=[name for name in table if str(name).startswith("p_")])
    show(table)
    for graded, __, explanations in pile.sections:
        _show_changes(graded.model.card, explanations, graded.reader_language)


def _show_changes(card: Card, explanations: Sequence[Explanation], language: str) -> None:
    separator = get_language(card.language).list_separator
    for own in explanations:
        steps: list[tuple[str, str]] = []
        if changes := own.changes:
            steps += [(_("Replace"), separator.join(with_easier(changes.replace, own.words)))]
            steps += [(_("Keep and teach"), separator.join(changes.teach))]
            steps += [(_("Split"), first_words(sentence.text)) for sentence in changes.split]
        if own.profile.names < 1:
            shares = (
                f"{say(n, language)} {s:.0%}" for n, s in level_shares(card, own.profile) if s
            )
            steps += [(_("Vocabulary profile"), coverage_in_words(own.profile))]
            steps += [(_("By level"), separator.join(shares)), *new_by_year(card, own.profile)]
        print_line(f"\n{say(labelled(own.id, changes.summary if changes else ''), language)}")
        for step, subject in steps:
            if subject:
                print_line(f"  {say(labelled(step, subject), language)}")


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
        note(_("For a sheet to fill in, add -o sheet.xlsx."))
    show(table)


def show_json(table: pd.DataFrame) -> None:
    print_line(as_json(table))


def show_comparison(card: Card, compared: Comparison, language: str) -> None:
    print_line(f"{compared.summary}\n")
    for own in compared.texts:
        figure = labelled(_("Score"), score_in_words(card, own.score))
        if card.numeric and own.value is not None:
            figure = labelled(_("Value"), card.numeric.shown(own.value))
        grade = joined([labelled(own.id, level_title(card, own.level)), figure], " · ")
        print_line(f"  {say(grade, language)}")
    if compared.reasons and compared.harder is not None:
        heading = labelled(_("How “{harder}” differs", harder=compared.harder), "")
        print_line(f"\n{say(heading, language).rstrip()}")
        for reason in compared.reasons:
            label = joined([reason.heading, size_in_words(reason.direction, reason.size)], " · ")
            print_line(f"  {say(labelled(label, reason.text), language)}")


def write_page(destination: Path, content: str) -> None:
    with output_file(destination) as path:
        path.write_text(content, "utf-8")


def print_line(line: str) -> None:
    """On standard output. A pipe gets UTF-8 in any locale."""
    line = say(line, reader_language())
    if sys.stdout.isatty():
        print(line)
    else:
        sys.stdout.buffer.write(f"{line}\n".encode())


def note(line: str) -> None:
    print(say(line, reader_language()), file=sys.stderr)


def note_skipped(skipped: Iterable[tuple[str, str]]) -> None:
    for line in skipping(skipped).lines():
        note(line)


def finish(texts: Texts, warnings: Iterable[str] = ()) -> None:
    """Print the warnings, and exit with `SOME_SKIPPED` if any text was skipped."""
    for warning in warnings:
        note(warning)
    end_with_skipped(len(texts.skipped), len(texts))


def end_with_skipped(skipped: int, used: int) -> None:
    if skipped:
        note(_("Skipped {skipped:,} of {count:,} texts.", skipped=skipped, count=skipped + used))
        raise typer.Exit(SOME_SKIPPED)
