"""The order in which a person expects names: ch2 before ch10, and 第二章 before 第十章."""

import re

_DIGITS = {character: value for value, character in enumerate("零一二三四五六七八九")}
_DIGITS |= {"〇": 0, "两": 2, "兩": 2}
_POWERS = {"十": 10, "百": 100, "千": 1000}
_NUMBER = re.compile(rf"(\d{{1,18}}|(?<=第)[{''.join(_DIGITS | _POWERS)}]{{1,12}})")


def natural_key(name: str) -> list[tuple[str, int]]:
    pieces = [*_NUMBER.split(name.casefold()), "-1"]
    return list(zip(pieces[::2], map(_value, pieces[1::2]), strict=True))


def _value(number: str) -> int:
    if number[0] not in _DIGITS | _POWERS:
        return int(number)
    total = digits = 0
    for character in number:
        if character in _POWERS:
            total, digits = total + (digits or 1) * _POWERS[character], 0
        else:
            digits = 10 * digits + _DIGITS[character]
    return total + digits
