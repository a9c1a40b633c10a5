"""The command line. Commands import what they need, so that `fpt --help` is quick."""

import atexit
import gc
import io
import sys
from typing import Annotated

import typer

from fpt import __version__
from fpt.cli import (
    audit,
    compare,
    evaluate,
    features,
    grade,
    scales,
    serve,
    study,
    suggest,
    text,
    train,
)
from fpt.cli.help_text import Command
from fpt.errors import reported
from fpt.extras import naming_missing_extras
from fpt.progress import showing_progress

app = typer.Typer(
    help="Readability assessment: on a built-in scale, or on your own from a few examples.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # Importing rich would double the time that --help takes.
)
app.command()(train.train)
app.command()(grade.grade)
app.command()(compare.compare)
app.command()(suggest.suggest)
app.command()(serve.serve)
app.command()(evaluate.evaluate)
app.command()(audit.audit)
app.command()(scales.scales)
app.command()(text.text)
app.command()(features.features)
app.command()(study.init)
app.command(context_settings=study.PASS_ON)(study.run)

for command in app.registered_commands:
    command.cls = Command


def _print_version(is_asked: bool) -> None:
    if is_asked:
        print(f"fpt {__version__}")
        raise typer.Exit


@app.callback()
def _before_any_command(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


def main() -> None:
    # Searching the word lists for cycles, above all at exit, takes a sixth of a page's time.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    # Levels and names may be Chinese in any locale. A pipe gets UTF-8, as the tables do.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="replace")
    with reported(), naming_missing_extras(), showing_progress():
        app()
