"""Each command's options, from the parser's own help."""

from collections import Counter
from typing import Any

from typer import Context
from typer.main import get_group

from fpt.cli import app
from scripts.manual.markdown import table


def commands() -> str:
    """An option that several commands share is described once."""
    known = get_group(app).commands
    rows = {name: _help(command, "option") for name, command in known.items()}
    counts = Counter(row for own in rows.values() for row in own)
    sections = []
    for name, command in known.items():
        usage = " ".join(["fpt", name, *command.collect_usage_pieces(Context(command))[1:]])
        own = [*_help(command, "argument"), *(row for row in rows[name] if counts[row] == 1)]
        sections += [f"## `{usage}`", command.help or "", table(["Argument", "Meaning"], own)]
    shared = [
        (*row, ", ".join(name for name in rows if row in rows[name]))
        for row in counts
        if counts[row] > 1
    ]
    return "\n\n".join([*sections, "## Shared options", table(["Option", "Meaning", "In"], shared)])


def _help(command: Any, kind: str) -> list[tuple[str, str]]:
    context = Context(command)
    records = (p.get_help_record(context) for p in command.params if p.param_type_name == kind)
    return [
        (
            f"`{name.partition(' <')[0] if kind == 'argument' else name}`",
            " ".join(meaning.removesuffix("[required]").split()),
        )
        for name, meaning in filter(None, records)
    ]


BLOCKS = {"commands": commands}
