"""The numbers and letters before a list's items, and before numbered paragraphs or sentences."""

import re
from collections.abc import Iterator, Mapping, Sequence
from string import ascii_lowercase

from fpt.features.tally import Span
from fpt.languages.nonprose.rule import without_spans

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
