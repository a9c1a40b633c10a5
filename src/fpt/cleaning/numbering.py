"""Numbers that count lines, paragraphs or a list's items."""

import re
from collections.abc import Iterator, Mapping, Sequence
from statistics import median
from string import ascii_lowercase
from typing import NamedTuple

from fpt.cleaning.characters import marks_in
from fpt.cleaning.rule import without_spans
from fpt.cleaning.wrapping import ENDED
from fpt.features.tally import Span

# Numbers in the margin, beside every line or every fifth or tenth.

_LEFT = re.compile(r"\n[ \t]*+((?:[Ll]ine )?(\d{1,5})|\((\d{0,3}[05])\))(?=\s)")
_RIGHT = re.compile(r"\n.*[^\s\d][ \t]++((\d{1,5})|\((\d{0,3}[05])\))[ \t]*+(?=\n)")
_NUMBER_AT_END = re.compile(r"\d\)?\t*\n")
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
        for margin in ((_LEFT, _RIGHT) if _NUMBER_AT_END.search(marks_in(text)) else (_LEFT,))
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


# The numbers and letters before a list's items, and before numbered paragraphs or sentences.

Match = re.Match[str]

_ROMAN = [
    tens + units
    for tens in ("", "x", "xx", "xxx")
    for units in ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
]
_ALPHABETS = [
    {label: place for place, label in enumerate(labels, start=1)}
    for labels in (ascii_lowercase, _ROMAN[1:])
]
_LABEL = r"(?P<label>\d{1,4}|[A-Za-z]|[ivx]{2,6}|[IVX]{2,6})"
_MARKER = rf"""(?P<marker> (?P<open>[(（\[¶§\#]\ ?)? {_LABEL}
    (?P<close> [)）\]、] | [.．]\)? (?=\s|[^\W\da-z][^.]|["“‘])
      | (?<=\d)(?::|\ [-–—])(?=\ [^\d]) | (?<=\d)(?=[ \t]++["“'‘]?[^\W\da-z])
      | (?<=\d)(?=[A-Z][a-z]|[AI]\ [a-z]) ) [ \t]*+ )"""
_AT_LINE_START = re.compile(rf"\n[ \t\u3000]*+{_MARKER}", re.VERBOSE)
_AT_SENTENCE_START = re.compile(
    rf"""(?: \n[ \t\u3000]*+ | [。！？；：][”’]?\ ? | [.!?:]["”'’]?\ ++ ) {_MARKER}""", re.VERBOSE
)
_ANY_SECOND = re.compile(r"2[.．)）、 A-Z]")
_SECTION = re.compile(r"\n[ \t]*+((\d{1,2}(?:\.\d{1,2}){1,3})\.?[ \t]++)(?=[^\W\da-z])")
_SENTENCE_ENDED = re.compile(r"""[.!。！]["”’]?\s*$""")


def without_list_numbers(text: str) -> str:
    markers = list(_AT_LINE_START.finditer(text))
    items = [marker for marker in markers if _stands_alone(marker)]
    for alphabet in _ALPHABETS:
        items += in_series(markers, alphabet)
    numbers = [marker for marker in markers if marker["label"].isdecimal()]
    items += in_series(numbers, _values(numbers))
    if _ANY_SECOND.search(text):
        inline = [m for m in _AT_SENTENCE_START.finditer(text) if _is_number(m)]
        items += in_series(inline, _values(inline))
    return without_spans(text, [*(item.span("marker") for item in items), *_sections(text)])


def in_series(markers: Sequence[Match], places: Mapping[str, int]) -> Iterator[Match]:
    """The markers that count upwards in one style. Lists may nest."""
    found: list[list[Match]] = []
    by_next: dict[tuple[object, ...], list[Match]] = {}
    for marker in markers:
        if (place := places.get(marker["label"].lower())) is not None:
            style = (marker["open"], marker["close"], marker["label"].isupper())
            series = by_next.pop((place, *style), [])
            if not series:
                found.append(series)
            series.append(marker)
            by_next[place + 1, *style] = series
    for series in found:
        if _is_list(series, places[series[0]["label"].lower()]):
            yield from series


def _is_list(series: Sequence[Match], start: int) -> bool:
    first = series[0]
    if first[0][0] not in "\n:：" and not first["open"]:
        return False  # "Fig. 1." and "Fig. 2." are prose.
    # Initials, and numbers without a mark, fall into a series of two by chance.
    doubtful = not first["open"] and (not first["close"] or first["label"].isupper())
    if start == 1:
        return len(series) >= 2 + doubtful
    return len(series) >= 3 and start < 1000 and not doubtful


def _values(markers: Sequence[Match]) -> dict[str, int]:
    return {marker["label"]: int(marker["label"]) for marker in markers}


def _is_number(marker: Match) -> bool:
    """Counting aloud is prose: "1. 2. 3. Go!"."""
    following = marker.string[marker.end() : marker.end() + 1]
    return marker["label"].isdecimal() and not following.isdecimal()


def _stands_alone(marker: Match) -> bool:
    """An excerpt may have one numbered paragraph. But a wrapped sentence may end in a number."""
    text, start = marker.string, marker.start()
    if len(marker["label"]) > 3 or not _is_number(marker) or text[marker.end()] == "\n":
        return False
    # "[1]" is left for the note marks, and "3 Dogs" or "12: Noon" needs a series.
    if marker["close"][:1] in ("", "]", ":", " "):
        return False
    before = text[max(0, start - 12) : start]
    return bool(_SENTENCE_ENDED.search(before)) or (start < 12 and not before.strip())


def _sections(text: str) -> list[Span]:
    """1.1, 1.2 and 2.1 are sections, if they rise from a first one."""
    found = list(_SECTION.finditer(text))
    numbers = [tuple(map(int, match[2].split("."))) for match in found]
    rising = len(found) > 1 and numbers == sorted(set(numbers)) and numbers[0][-1] <= 1
    return [match.span(1) for match in found] if rising else []
