"""Labels that are numbers, however a person or a spreadsheet wrote them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable

from fpt.errors import FptError

# A Lexile measure is written 850L, and one below zero BR100L.
_NUMBER = re.compile(
    r"(?P<sign>[-+]|br)? ?(?P<digits>\d[\d.,' ]*|[.,]\d+)(?P<power>e[-+]?\d{1,2})? ?(?:l|%|分|级)?"
)
_GROUPED = {mark: re.compile(rf"[1-9]\d{{0,2}}(?:\{mark}\d{{3}})+") for mark in ".,"}
_FEWEST_DISTINCT = 6


def numbers_of(labels: Iterable[str]) -> dict[str, float]:
    """The value of each label that is a number. All must use the same decimal mark."""
    matches = {label: _match(label) for label in dict.fromkeys(labels)}
    found = {label: match for label, match in matches.items() if match}
    digits = {label: re.sub("[' ]", "", match["digits"]) for label, match in found.items()}
    point = _decimal_mark(digits.values())
    thousands = "," if point == "." else "."
    values = {}
    for label, match in found.items():
        whole, __, fraction = digits[label].partition(point)
        is_whole = whole.isdecimal() or not whole or _GROUPED[thousands].fullmatch(whole)
        if is_whole and (fraction.isdecimal() or not fraction) and len(whole) < 30:
            size = float(f"{whole.replace(thousands, '')}.{fraction}0{match['power'] or ''}")
            values[label] = -size if match["sign"] in ("-", "br") else size
    return values


def look_like_measurements(labels: Collection[str]) -> bool:
    """Whether they are scores, nearly each of its own, and not the numbers of levels."""
    distinct = set(labels)
    if len(distinct) < max(_FEWEST_DISTINCT, len(labels) / 3) and len(distinct) <= 20:
        return False
    try:
        values = list(numbers_of(distinct).values())
    except FptError:
        return True
    if len(values) < 0.9 * len(distinct):
        return False
    are_counted = all(value.is_integer() for value in values)
    return not are_counted or len(values) > 20 or max(values) - min(values) > 2 * len(values)


def _match(label: str) -> re.Match[str] | None:
    plain = unicodedata.normalize("NFKC", label).casefold().strip().lstrip("'")
    return _NUMBER.fullmatch(re.sub("[−–]", "-", plain).replace("’", "'"))


def _decimal_mark(numbers: Collection[str]) -> str:
    """1,050 may be a thousand and fifty, or just over one. The other numbers tell which."""
    votes, unclear = Counter[str](), []
    for number in numbers:
        if marks := re.findall("[.,]", number):
            if len(marks) == 1 and _GROUPED[marks[0]].fullmatch(number):
                unclear.append(number)
            else:
                votes[marks[-1] if marks.count(marks[-1]) == 1 else ".,".replace(marks[0], "")] += 1
    if votes or not unclear:
        return "," if votes[","] > votes["."] else "."
    mark = "," if "," in unclear[0] else "."
    plain = [int(number[:30]) for number in numbers if number.isdecimal()]
    if plain and max(plain) >= 100 and all(number[1] == mark for number in unclear):
        return ".,".replace(mark, "")  # Beside 850, 1.050 is the larger number.
    if mark == ".":
        return mark
    raise FptError(
        "The comma in the level {unclear} may mark decimals or thousands. Write the levels with a "
        "decimal point, and with no mark between thousands.",
        unclear=unclear[0],
    )
