"""Program code: in fences, as a run of lines, or as the bulk of a text."""

import re
from itertools import groupby

from fpt.languages.nonprose.rule import without_spans
from fpt.texts.wrapping import ENDED

_FENCE = re.compile(r"\n[ \t]*+(```++|~~~++)[ \t]*+([^`~\n]*+)(?=\n)")
_PROSE_LABELS = ("", "text", "txt", "plain", "plaintext", "markdown", "md")
_SYNTAX = re.compile(
    r"""[{}]|[=!<>+:-]=|=>|->|::|&&|\|\||\w\(\)|\);|</\w|/>|\w\ ?=\ ?[\w"'\[(]|[A-Za-z]_[A-Za-z]
    | [a-z]\.[a-z]\w{0,30}\( | [a-z]\((?:["']|\w{1,30}[,.]) | ":\ ?["\d\[] | \ --?[a-z]{1,20}\ [-/.]
    | ^(?:import|def|return|\#include|elif|const|var|\$)\ | \#!/ | \ <-\ | \$[a-z]
    | ;\ (?:do|then)\b | \b(?:SELECT|FROM|WHERE|JOIN|BY|INTO|SET|TABLE|ON)\ [a-z*]""",
    re.VERBOSE | re.MULTILINE,
)
_LINE = re.compile(r"\n([ \t]*+)(\S.*)")
_STATEMENT = re.compile(r"[{};]$|\):?$|^(?:else|try|finally|pass|break|end|\#|//)")
_WORDS = re.compile(r"(?:\b[^\W\d_]{2,20},? ){5}|[^\W\d_][.!?]\W{0,2}$|[，。]")
# Code has a sign of its syntax every ten to thirty characters.
_CHARACTERS_PER_SIGN, _FEWEST_SIGNS = 45, 3
_LONGEST_LINE = 160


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


def without_code_lines(text: str) -> str:
    """A text that is mostly code stays whole, and gets a warning."""
    if "=" not in text and "(" not in text and "{" not in text:
        return text
    spans = []
    for is_candidate, run in groupby(_LINE.finditer(text), _may_be_code):
        if is_candidate and len(lines := list(run)) > 1:
            start, end = lines[0].start(), lines[-1].end()
            if len(_SYNTAX.findall(text, start, end)) >= max(_FEWEST_SIGNS, len(lines) / 2):
                spans.append((start, end))
    is_mostly_code = sum(end - start for start, end in spans) > len(text) / 2
    return text if is_mostly_code else without_spans(text, spans)


def _may_be_code(match: re.Match[str]) -> bool:
    indent, line = match[1], match[2].rstrip()
    if len(line) > _LONGEST_LINE or _WORDS.search(line):
        return False
    return bool(_SYNTAX.search(line) or _STATEMENT.search(line) or (indent and line[0].islower()))


def is_code(text: str) -> bool:
    return len(_SYNTAX.findall(text)) >= max(_FEWEST_SIGNS, len(text) / _CHARACTERS_PER_SIGN)


def _holds_prose(opening: re.Match[str], body: str) -> bool:
    """People fence quotations too, and part the scenes of a story with tildes."""
    if opening[2].strip().lower() not in _PROSE_LABELS:
        return False
    if len(_SYNTAX.findall(body)) > len(body) / _CHARACTERS_PER_SIGN:
        return False
    return "~" in opening[1] or bool(ENDED.search(body.rstrip()[-12:]))
