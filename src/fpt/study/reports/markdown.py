"""Tables as Markdown, aligned so that they also read well in a terminal."""

import re

from rich.cells import cell_len, set_cell_size

from fpt.study.reports.table import Cell, Table

# An underscore inside a word is no markup.
_MARKUP = re.compile(r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])")


def to_markdown(table: Table) -> str:
    rows = []
    for heading, block in table.headed_blocks:
        if heading:
            rows.append([_cell(Cell(heading, bold=True))] + [""] * (len(table.header) - 1))
        rows += [list(map(_cell, row)) for row in block]
    header = [_escape(name) for name in _flat_header(table)]
    widths = [max(3, *map(cell_len, column)) for column in zip(header, *rows, strict=True)]
    lines = [
        f"| {' | '.join(map(set_cell_size, row, widths))} |"
        for row in (header, ["-" * width for width in widths], *rows)
    ]
    return "\n".join([*lines, "", _escape(table.caption), ""])


def _flat_header(table: Table) -> list[str]:
    """Markdown has one header row, so each column repeats the name of its group."""
    if not table.groups:
        return table.header
    return table.header[: table.stubs] + [
        f"{table.groups[column // table.span]}: {name}"
        for column, name in enumerate(table.header[table.stubs :])
    ]


def _cell(cell: Cell) -> str:
    text = _escape(cell.text)
    if cell.underlined:
        text = f"<ins>{text}</ins>"
    if cell.bold:
        text = f"**{text}**"
    return f"{text} ({_escape(cell.brackets)})" if cell.brackets else text


def _escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
