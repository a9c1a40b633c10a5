"""Telling a raised note mark from an exponent or an ordinal's ending."""

import re

_NUMBERS = r"\d{1,3}(?: ?[,，–-] ?\d{1,3})*,?"
_CERTAIN = re.compile(rf"[*†‡§¶①-⑳]+|[\[［〔【][^\]］〕】]{{1,30}}[\]］〕】]|[(（]{_NUMBERS}[)）]")
_NUMBER = re.compile(_NUMBERS)
_LETTER = re.compile(r"[a-z]|[ivx]{2,4}")
# A number other than a year, a unit of length, or a variable of one letter.
_BASE = re.compile(r"(?:(?<!\d)\d{1,3}|(?<![A-Za-z'’])(?:[A-Za-z]|[kcmd]m|ft|mi|yd|mc))$")
_PUNCTUATION = tuple(".,;:!?\"'”’)。，；：！？）")


def is_note_mark(raised: str, before: str) -> bool:
    """`before` is the text that leads up to the raised characters."""
    raised = raised.strip()
    if _NUMBER.fullmatch(raised):
        return not _BASE.search(before[-6:])
    if _LETTER.fullmatch(raised):
        return before.endswith(_PUNCTUATION)
    return bool(_CERTAIN.fullmatch(raised))
