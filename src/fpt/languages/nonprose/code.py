"""Program code: in fences, or as the bulk of a text."""

import re

from fpt.languages.nonprose.rule import without_spans
from fpt.texts.wrapping import ENDED

_FENCE = re.compile(r"\n[ \t]*+(```++|~~~++)[ \t]*+([^`~\n]*+)(?=\n)")
_PROSE_LABELS = ("", "text", "txt", "plain", "plaintext", "markdown", "md")
_SYNTAX = re.compile(
    r"""[{}]|[=!<>+:-]=|=>|->|::|&&|\|\||\w\(\)|\);|</\w|/>|\w\ ?=\ ?[\w"'\[(]|[A-Za-z]_[A-Za-z]
    | [a-z]\.[a-z]\w{0,30}\( | [a-z]\((?:["']|\w{1,30}[,.]) | ":\ ?["\d\[] | \ --?[a-z]{1,20}\ [-/.]
    | ^(?:import|def|return|\#include|elif|const|var|\$)\ | \b(?:SELECT|FROM|WHERE|JOIN)\ [a-z*]""",
    re.VERBOSE | re.MULTILINE,
)
# Code has a sign of its syntax every ten to thirty characters.
_CHARACTERS_PER_SIGN, _FEWEST_SIGNS = 45, 4


def without_fenced_code(text: str) -> str:
    spans, opening = [], None
    for fence in _FENCE.finditer(text):
        if opening is None:
            opening = fence
        elif not fence[2] and fence[1].startswith(opening[1]):
            if not _holds_prose(opening, text[opening.end() : fence.start()]):
                spans.append((opening.start() + 1, fence.end()))
            elif "`" in fence[1]:
                spans += [opening.span(), fence.span()]
            opening = None
    return without_spans(text, spans)


def is_code(text: str) -> bool:
    return len(_SYNTAX.findall(text)) >= max(_FEWEST_SIGNS, len(text) / _CHARACTERS_PER_SIGN)


def _holds_prose(opening: re.Match[str], body: str) -> bool:
    """People fence quotations too, and part the scenes of a story with tildes."""
    if opening[2].strip().lower() not in _PROSE_LABELS:
        return False
    if len(_SYNTAX.findall(body)) > len(body) / _CHARACTERS_PER_SIGN:
        return False
    return "~" in opening[1] or bool(ENDED.search(body.rstrip()[-12:]))
