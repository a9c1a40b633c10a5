"""A command's help, with its arguments written as the manual writes them."""

from typing import Any

from typer.core import TyperArgument, TyperCommand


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
