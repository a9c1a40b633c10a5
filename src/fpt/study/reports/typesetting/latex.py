"""Tables and figures as LaTeX floats, for a paper in one or two columns."""

import re

from fpt.study.reports.table import Cell, Table
from fpt.study.reports.typesetting.floats import COLUMN_GAP, Float, floats_of
from fpt.study.reports.typesetting.maths import IN_MATHS, parts

_ESCAPES = str.maketrans(
    {character: f"\\{character}" for character in "&%$#_{}"}
    | {character: f"${maths}$" for character, maths in IN_MATHS.items()}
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
        "\n": " ",
        "\r": " ",
    }
)


def to_latex(table: Table) -> str:
    label = f"tab:{table.name.removeprefix('table_')}"
    lines = [r"% Needs \usepackage{booktabs}; Chinese names also need CJKutf8 or xeCJK."]
    for number, part in enumerate(floats_of(table)):
        kind = "table*" if part.is_wide else "table"
        if number:  # A later part keeps the first one's number.
            caption = [r"\addtocounter{table}{-1}", r"\caption[]{Continued.}"]
        else:
            caption = [rf"\caption{{{_escape(table.caption)}}}", rf"\label{{{label}}}"]
        lines += [rf"\begin{{{kind}}}[tp]", r"\centering", *_tabular(part), *caption]
        lines.append(rf"\end{{{kind}}}")
    return "\n".join(lines) + "\n"


def figure_latex(name: str, caption: str) -> str:
    lines = [
        r"% Needs \usepackage{graphicx}, and this folder in \graphicspath.",
        r"\begin{figure*}[tp]",
        r"\centering",
        rf"\includegraphics[width=\linewidth,height=.75\textheight,keepaspectratio]{{{name}.pdf}}",
        rf"\caption{{{_escape(caption)}}}",
        rf"\label{{fig:{name.removeprefix('figure_')}}}",
        r"\end{figure*}",
    ]
    return "\n".join(lines) + "\n"


def _tabular(part: Float) -> list[str]:
    table, size = part.table, part.font_size
    columns = "".join(
        f"p{{{part.wrapped[n] * size}pt}}" if n in part.wrapped else "lc"[n >= table.stubs]
        for n in range(len(table.header))
    )
    lines = [
        rf"{{\fontsize{{{size}}}{{{1.2 * size:.1f}}}\selectfont",
        rf"\setlength{{\tabcolsep}}{{{COLUMN_GAP / 2:g}pt}}",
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
    return [*lines, r"\bottomrule", r"\end{tabular}}"]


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
    return f"{text} ({_escape(cell.brackets)})" if cell.brackets else text


def _escape(text: str) -> str:
    return "".join(f"${part}$" if is_maths else _as_text(part) for part, is_maths in parts(text))


def _as_text(text: str) -> str:
    return re.sub(r"(?<!\S)-(?=\d)", "$-$", text.translate(_ESCAPES))  # a minus, not a hyphen
