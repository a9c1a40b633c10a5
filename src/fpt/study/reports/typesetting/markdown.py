"""Tables and figures as Markdown. Tables are aligned, so that they read well in a terminal."""

import re
from pathlib import Path

from rich.cells import cell_len, set_cell_size

from fpt.study.reports.table import Cell, Table
from fpt.study.reports.typesetting.maths import as_plain

# An underscore inside a word is no markup.
_MARKUP = re.compile(r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])")


def to_markdown(table: Table) -> str:
    rows = []
    for heading, block in table.headed_blocks:
        if heading:
            rows.append([_cell(Cell(heading, bold=True))] + [""] * (len(table.header) - 1))
        rows += [list(map(_cell, row)) for row in block]
    header = [escape(name) for name in _flat_header(table)]
    widths = [max(3, *map(cell_len, column)) for column in zip(header, *rows, strict=True)]
    lines = [
        f"| {' | '.join(map(set_cell_size, row, widths))} |"
        for row in (header, ["-" * width for width in widths], *rows)
    ]
    return "\n".join([*lines, "", escape(table.caption), ""])


def _flat_header(table: Table) -> list[str]:
    """Markdown has one header row, so each column repeats the name of its group."""
    if not table.groups:
        return table.header
    return table.header[: table.stubs] + [
        f"{table.groups[column // table.span]}: {name}"
        for column, name in enumerate(table.header[table.stubs :])
    ]


def _cell(cell: Cell) -> str:
    text = escape(cell.text)
    if cell.underlined:
        text = f"<ins>{text}</ins>"
    if cell.bold:
        text = f"**{text}**"
    return f"{text} ({escape(cell.brackets)})" if cell.brackets else text


def escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(as_plain(text).split()))


def figure_markdown(name: str, caption: str) -> str:
    return f"![]({name}.png)\n\n{escape(caption)}\n"


def stored_caption(path: Path) -> str:
    """The caption in a file that `figure_markdown` filled."""
    return re.sub(r"\\(.)", r"\1", path.read_text(encoding="utf-8").splitlines()[-1])
