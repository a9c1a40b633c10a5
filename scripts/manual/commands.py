"""Each command's options, from the parser's own help."""

from collections import Counter
from typing import Any

from typer.main import get_group

from fpt.cli import app
from scripts.manual.markdown import table


def commands() -> str:
    """An option that several commands share is described once."""
    group = get_group(app)
    rows = {name: list(map(_row, _options(each))) for name, each in group.commands.items()}
    counts = Counter(row for own in rows.values() for row in own)
    shared = [row for row in counts if counts[row] > 1]
    sections = []
    for name, command in group.commands.items():
        arguments = [p for p in command.params if p.param_type_name == "argument"]
        usage = " ".join(["fpt", name, *(p.metavar or str(p.name).upper() for p in arguments)])
        about = " ".join([command.help or "", *(getattr(p, "help", "") or "" for p in arguments)])
        sections += [f"## {name}", f"`{usage}`", " ".join(about.split())]
        if own := [row for row in rows[name] if row not in shared]:
            sections.append(table(["Option", "Meaning"], own))
    takers = [(*row, ", ".join(name for name in rows if row in rows[name])) for row in shared]
    return "\n\n".join([*sections, "## Shared options", table(["Option", "Meaning", "In"], takers)])


def _options(command: Any) -> list[Any]:
    return [p for p in command.params if p.param_type_name == "option" and not p.hidden]


def _row(option: Any) -> tuple[str, str]:
    choices = "|".join(map(str, getattr(option.type, "choices", ())))
    value = "" if option.is_flag else f" {option.metavar or choices or 'N'}"
    has_default = not option.is_flag and option.default is not None
    return f"`{', '.join(option.opts)}{value}`", (option.help or "") + (
        f" Default: {option.default}." if has_default else ""
    )


BLOCKS = {"commands": commands}
