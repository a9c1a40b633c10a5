"""One kind of thing that is left out of a text."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from fpt.features.tally import Span

LETTER = re.compile(r"[^\W\d_]")


class Rule(NamedTuple):
    kind: str  # As the user is told it, such as "note marks".
    # It gets a text from `framed`. So a pattern can begin with "\n", which is far quicker than "^".
    remove: Callable[[str], str]


def framed(text: str) -> str:
    """With a line feed before and after each line."""
    return "\n".join(["", *text.splitlines(), ""])


def without_spans(text: str, spans: Iterable[Span]) -> str:
    kept, position = [], 0
    for start, end in sorted(spans):
        kept.append(text[position:start])
        position = max(position, end)
    return "".join([*kept, text[position:]])


def closed_up(match: re.Match[str]) -> str:
    """What takes a match's place, so that words stay apart and punctuation follows its word."""
    text, (start, end) = match.string, match.span()
    before, after = text[start - 1 : start], text[end : end + 1]
    if match[0].startswith(" "):
        return "" if after in " \n.,;:!?)" else " "
    return " " if before.isascii() and before not in " \n(\"'" and after.isalnum() else ""
