"""Fitting a table into a two-column paper: one column, both, or several floats. None is scaled.

Sizes are estimates in points, on the generous side, for Computer Modern and narrower faces.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from rich.cells import cell_len

from fpt.study.reports.table import Cell, Table
from fpt.study.reports.typesetting.maths import as_plain

COLUMN_GAP = 6
# Those of ACL's style, which is narrower than most, and of the `article` class, which is shorter.
_COLUMN_WIDTH, _TEXT_WIDTH, _TEXT_HEIGHT = 218, 453, 545
_SIZES = (8, 7)
_LINE_SPACING = 1.2
# A longer name is wrapped, at this many ems.
_WIDEST_NAME = 20
_CAPTION_LINE, _CAPTION_CHARACTER = 13.6, 5.3
_FEWEST_LINES = 12


class Float(NamedTuple):
    table: Table
    is_wide: bool  # Whether it spans both columns.
    font_size: int
    wrapped: dict[int, float]  # The width, in ems, of each column whose cells are wrapped.


def floats_of(table: Table) -> list[Float]:
    """Only the first has the caption."""
    caption_height = _caption_height(table.caption, _COLUMN_WIDTH)
    fits_height = _lines(table) * _SIZES[0] * _LINE_SPACING + caption_height < _TEXT_HEIGHT * 0.6
    if fits_height and _width(table, _SIZES[0]) <= _COLUMN_WIDTH:
        return [Float(table, False, _SIZES[0], _wrapped(table))]
    size = next((size for size in _SIZES if _width(table, size) <= _TEXT_WIDTH), _SIZES[-1])
    room = _TEXT_HEIGHT - _caption_height(table.caption, _TEXT_WIDTH)
    most_lines = max(_FEWEST_LINES, int(room / (size * _LINE_SPACING)))
    pieces = [piece for part in _by_columns(table, size) for piece in _by_rows(part, most_lines)]
    return [Float(piece, True, size, _wrapped(piece)) for piece in pieces]


def _by_columns(table: Table, size: int) -> Iterator[Table]:
    """Halves, and halves of those, each with the stubs. A group is divided only if it must be."""
    figures = len(table.header) - table.stubs
    if _width(table, size) <= _TEXT_WIDTH or figures < 2:
        yield table
        return
    if len(table.groups) > 1:
        half = math.ceil(len(table.groups) / 2)
        middle, groups = half * table.span, (table.groups[:half], table.groups[half:])
    else:
        middle, groups = math.ceil(figures / 2), (table.groups, table.groups)
    for own, start, stop in zip(groups, (0, middle), (middle, figures), strict=True):
        kept = [*range(table.stubs), *range(table.stubs + start, table.stubs + stop)]
        blocks = [[[row[n] for n in kept] for row in block] for block in table.blocks]
        header = [table.header[n] for n in kept]
        yield from _by_columns(replace(table, header=header, blocks=blocks, groups=own), size)


def _by_rows(table: Table, most_lines: int) -> Iterator[Table]:
    """As many whole blocks as fit. A block is divided only if it is too tall by itself."""
    if _lines(table) <= most_lines or sum(map(len, table.blocks)) < 2:
        yield table
        return
    if len(table.blocks) == 1:
        (rows,) = table.blocks
        first, second = rows[: len(rows) // 2], rows[len(rows) // 2 :]
        # A block's label stands in its first row only.
        second = [[second[0][0] if second[0][0].text else rows[0][0], *second[0][1:]], *second[1:]]
        halves = [replace(table, blocks=[first]), replace(table, blocks=[second])]
    else:
        counts = range(len(table.blocks) - 1, 1, -1)
        count = next((n for n in counts if _lines(_blocks(table, slice(n))) <= most_lines), 1)
        halves = [_blocks(table, slice(count)), _blocks(table, slice(count, None))]
    for half in halves:
        yield from _by_rows(half, most_lines)


def _blocks(table: Table, which: slice) -> Table:
    return replace(table, blocks=table.blocks[which], headings=table.headings[which])


def _lines(table: Table) -> float:
    """Rules and the space around them count as parts of a line."""
    wrapped = _wrapped(table)

    def of_row(row: list[Cell]) -> int:
        return max([1, *(math.ceil(1.2 * _ems(row[n]) / wrapped[n]) for n in wrapped)])

    rows = sum(of_row(row) for block in table.blocks for row in block)
    return 2 + 1.6 * bool(table.groups) + 0.7 * len(table.blocks) + len(table.headings) + rows


def _width(table: Table, size: int) -> float:
    widths = [min(ems, _WIDEST_NAME) * size + COLUMN_GAP for ems in _column_ems(table)]
    figures = sum(widths[table.stubs :])
    if table.groups:
        starts = range(table.stubs, len(widths), table.span)
        figures = sum(
            max(sum(widths[start : start + table.span]), _ems(Cell(name)) * size + COLUMN_GAP)
            for start, name in zip(starts, table.groups, strict=True)
        )
    headings = (_ems(Cell(name, bold=True)) * size + COLUMN_GAP for name in table.headings)
    return max([sum(widths[: table.stubs]) + figures, *(min(h, _TEXT_WIDTH) for h in headings)])


def _wrapped(table: Table) -> dict[int, float]:
    return {n: _WIDEST_NAME for n, ems in enumerate(_column_ems(table)) if ems > _WIDEST_NAME}


def _column_ems(table: Table) -> list[float]:
    rows = [list(map(Cell, table.header)), *(row for block in table.blocks for row in block)]
    return [max(map(_ems, column)) for column in zip(*rows, strict=True)]


def _ems(cell: Cell) -> float:
    def of(character: str) -> float:
        if cell_len(character) > 1 or character in "MWm%@":
            return 1.05
        if character.isupper() or character in "w±×+-=<>&#_":
            return 0.87
        return 0.38 if character in " .,:;'il" else 0.46 if character in "()frst" else 0.6

    brackets = f" ({cell.brackets})" if cell.brackets else ""
    return sum(map(of, as_plain(cell.text))) * (1.12 if cell.bold else 1) + sum(map(of, brackets))


def _caption_height(caption: str, width: float) -> float:
    return (2 + cell_len(caption) * _CAPTION_CHARACTER // width) * _CAPTION_LINE
