"""The command line. Commands import what they need, so that `fpt --help` is quick."""

import atexit
import gc
import io
import sys
from typing import Annotated, Any

import typer
from typer.core import TyperArgument, TyperCommand

from fpt import __version__
from fpt.cli import check, examples, grading, inspecting, serve, study
from fpt.cli.options import reader_language
from fpt.errors import reported
from fpt.extras import naming_missing_extras
from fpt.progress import showing_progress


class Command(TyperCommand):
    """Typer would print `INPUT...` as `{INPUT...}...`, and follow it with `<list[Path]>`."""

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return ["[OPTIONS]", *(name for name, _ in self._arguments())]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        options = [own for own in self.get_params(ctx) if not isinstance(own, TyperArgument)]
        records = [record for own in options if (record := own.get_help_record(ctx))]
        for title, rows in (("Arguments", self._arguments()), ("Options", records)):
            if rows:
                with formatter.section(title):
                    formatter.write_dl(rows)

    def _arguments(self) -> list[tuple[str, str]]:
        arguments = (own for own in self.params if isinstance(own, TyperArgument))
        return [(own.metavar or str(own.name).upper(), own.help or "") for own in arguments]


app = typer.Typer(
    help="Readability assessment: on a built-in scale, or on your own from a few examples.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # Importing rich would double the time that --help takes.
)
app.command()(examples.train)
app.command()(grading.grade)
app.command()(check.check)
app.command()(grading.compare)
app.command()(examples.suggest)
app.command()(serve.serve)
app.command()(grading.evaluate)
app.command()(examples.audit)
app.command()(inspecting.scales)
app.command()(inspecting.text)
app.command()(inspecting.features)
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
    with reported(reader_language), naming_missing_extras(), showing_progress(reader_language):
        app()
