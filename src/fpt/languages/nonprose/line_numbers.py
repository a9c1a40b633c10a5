"""Numbers in the margin, beside every line or every fifth or tenth."""

import re
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from fpt.features.tally import Span
from fpt.texts.wrapping import ENDED

_LEFT = re.compile(r"\n[ \t]*+((?:[Ll]ine )?(\d{1,5})|\((\d{0,3}[05])\))(?=\s)")
_RIGHT = re.compile(r"\n.*[^\s\d][ \t]++((\d{1,5})|\((\d{0,3}[05])\))[ \t]*+(?=\n)")
_LINE = re.compile(r"\n(?=[ \t]*+\S)")
_STEPS = (1, 5, 10)
# Numbers that begin higher are more often years.
_HIGHEST_START = 999
_SHORTEST_WRAPPED_LINE = 25


class _Number(NamedTuple):
    value: int
    span: Span
    line: int  # Among the lines that are not blank.
    row: int  # Among all.


def without_line_numbers(text: str) -> str:
    """Spaces take their place, so that the lines keep their indents."""
    spans = {
        number.span
        for margin in (_LEFT, _RIGHT)
        if len(found := list(margin.finditer(text))) > 1
        for step in _STEPS
        for series in _series(_numbers(text, found), step)
        if _counts_lines(text, series, step, right=margin is _RIGHT)
        for number in series
    }
    parts, position = [], 0
    for start, end in sorted(spans):
        if text[start - 1] == text[end] == "\n":
            parts.append(text[position : start - 1])
        else:
            parts += [text[position:start], " " * (end - start)]
        position = end
    return "".join([*parts, text[position:]])


def _numbers(text: str, found: Sequence[re.Match[str]]) -> Iterator[_Number]:
    line = row = position = 0
    for match in found:
        line += len(_LINE.findall(text, position, match.start()))
        row += text.count("\n", position, match.start())
        position = match.start()
        yield _Number(int(match[2] or match[3]), match.span(1), line, row)
        # A number on a line of its own is not one of the lines that are counted.
        if text.startswith(f"\n{match[1]}\n", position):
            line -= 1


def _series(numbers: Iterator[_Number], step: int) -> list[list[_Number]]:
    """Runs of numbers that rise as the lines do, whether or not blank lines are counted."""
    found: list[list[_Number]] = []
    by_last: dict[int, list[_Number]] = {}
    for number in numbers:
        if number.value % step and number.value != 1:
            continue
        series = by_last.get(number.value - step) or by_last.get(1 if number.value == step else -1)
        if not series or not _follows(series[-1], number):
            series = []
            found.append(series)
        series.append(number)
        by_last[number.value] = series
    return found


def _follows(last: _Number, number: _Number) -> bool:
    rise = number.value - last.value
    return rise > 0 and rise in (number.line - last.line, number.row - last.row)


def _counts_lines(text: str, series: Sequence[_Number], step: int, right: bool) -> bool:
    first = series[0]
    if first.value > _HIGHEST_START or len(series) < 2:
        return False
    if step > 1:
        # A title may stand above the first line.
        return len(series) > 2 or -1 <= first.line - first.value <= 2
    if len(series) < 3:
        return False
    if right:
        return all(text[start - 2 : start].isspace() for start, _ in (n.span for n in series))
    return not _counts_things(text, series)


def _counts_things(text: str, series: Sequence[_Number]) -> bool:
    """As a recipe or a counting book does: "1 cup of milk", "2 ducks swim."."""
    lines = [text[end : text.find("\n", end)] for _, end in (number.span for number in series)]
    if not all(line[:1] == " " and line[1:2].islower() for line in lines):
        return False
    ended = sum(bool(ENDED.search(line[-12:]) or line.endswith(",")) for line in lines)
    return ended > len(lines) / 2 or median(map(len, lines)) < _SHORTEST_WRAPPED_LINE
