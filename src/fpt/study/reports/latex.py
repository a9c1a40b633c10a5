"""Tables as booktabs LaTeX."""

import re

from fpt.study.reports.table import Cell, Table

_ESCAPES = str.maketrans(
    {character: f"\\{character}" for character in "&%$#_{}"}
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        # At the start of a row these would be read as options of the line break before it.
        "[": "{[}",
        "*": "{*}",
        "×": r"$\times$",
        "±": r"$\pm$",
        "↑": r"$\uparrow$",
        "↓": r"$\downarrow$",
        "\n": " ",
        "\r": " ",
    }
)


def to_latex(table: Table) -> str:
    columns = "l" * table.stubs + "c" * (len(table.header) - table.stubs)
    lines = [
        r"% Needs \usepackage{booktabs,graphicx}; Chinese names also need CJKutf8 or xeCJK.",
        r"\begin{table}",
        r"\centering",
        *[r"\setlength{\tabcolsep}{3pt}"] * table.is_wide,
        # Only a table that is too tall or too wide shrinks. A long caption needs the rest.
        r"\resizebox*{!}{\ifdim\totalheight>.7\textheight.7\textheight\else\totalheight\fi}{%",
        r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
        rf"\begin{{tabular}}{{{columns}}}",
        r"\toprule",
        *_group_lines(table),
        _row([Cell(name) for name in table.header]),
    ]
    for heading, block in table.headed_blocks:
        lines.append(r"\midrule")
        if heading:
            title = _cell(Cell(heading, bold=True))
            lines.append(rf"\multicolumn{{{len(table.header)}}}{{l}}{{{title}}} \\")
        lines += map(_row, block)
    lines += [
        r"\bottomrule",
        r"\end{tabular}}}",
        rf"\caption{{{_escape(table.caption)}}}",
        rf"\label{{tab:{table.name.removeprefix('table_')}}}",
        r"\end{table}",
    ]
    return "\n".join(lines) + "\n"


def _group_lines(table: Table) -> list[str]:
    if not table.groups:
        return []
    span = table.span
    names = [rf"\multicolumn{{{span}}}{{c}}{{{_cell(Cell(name))}}}" for name in table.groups]
    starts = range(table.stubs + 1, len(table.header) + 1, span)
    return [
        " & ".join([""] * table.stubs + names) + r" \\",
        " ".join(rf"\cmidrule(lr){{{start}-{start + span - 1}}}" for start in starts),
    ]


def _row(cells: list[Cell]) -> str:
    return " & ".join(map(_cell, cells)) + r" \\"


def _cell(cell: Cell) -> str:
    text = _escape(cell.text)
    if cell.underlined:
        text = rf"\underline{{{text}}}"
    if cell.bold:
        text = rf"\textbf{{{text}}}"
    return rf"{text} {{\scriptsize({_escape(cell.brackets)})}}" if cell.brackets else text


def _escape(text: str) -> str:
    return re.sub(r"(?<!\S)-(?=\d)", "$-$", text.translate(_ESCAPES))  # a minus, not a hyphen
