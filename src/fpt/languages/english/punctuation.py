"""English punctuation marks, and the spacing around them."""

import re

from fpt.texts.characters import FULL_WIDTH, count_han

_STRAIGHT = str.maketrans(
    dict.fromkeys("‘’‚‛ʼ＇", "'") | dict.fromkeys("“”„‟＂", '"') | {"…": "..."}
)
_ACCENT_AS_APOSTROPHE = re.compile("[`´′](?<=[A-Za-z].)(?=(?:[stdm]|re|ve|ll)\\b)")
_ASCII = {wide: mark for mark, wide in FULL_WIDTH.items()} | {"。": ".", "．": "."}
_WIDE_MARK = re.compile(f"[{''.join(_ASCII)}]")
_SUFFIX = "(?i:com|org|net|edu|gov|co|uk|io|js|txt|pdf|docx?|xlsx?|csv|html?|jpe?g|png|exe|zip)"
_MARK_THEN_LETTER = re.compile(r"""[.!?,;:]["')]?[A-Za-z]""")
# Addresses and quotes are matched too: the first to be passed over, the second to be counted.
_RUN_TOGETHER = re.compile(
    rf"""(?P<address>(?i:https?://|www\.)[^\s"]+ | (?<![\w.+-])[\w.+-]+@[\w.-]+)
    | (?P<stop>
        (?: (?<=[\w%)"'])[.!?]+ (?=["')]?(?:[A-Z][a-z]|[AI][ ',]))
          | (?<=[A-Za-z]{{2}})(?<!\bPh)[.!?]+ (?=["')]?[A-Z]{{2}})
        ) (?!{_SUFFIX}\b) ["')]?
        | (?<=[A-Za-z]{{2}})[,;:]"(?=[A-Za-z]) | (?<=[A-Za-z]{{2}})[,;](?=[A-Za-z]) )
    | " """,
    re.VERBOSE,
)


def english_punctuation(line: str) -> str:
    """Straight quotes, ASCII marks, and a space after each sentence."""
    if not line.isascii():
        line = line.translate(_STRAIGHT)
        if not count_han(line):
            line = _WIDE_MARK.sub(_ascii_mark, line)
    line = _ACCENT_AS_APOSTROPHE.sub("'", line)
    return _spaced(line) if _MARK_THEN_LETTER.search(line) else line


def _spaced(line: str) -> str:
    quotes = 0

    def spaced(match: re.Match[str]) -> str:
        nonlocal quotes
        quotes += match[0].endswith('"')
        if not match["stop"]:
            return match[0]
        opens = match[0].endswith('"') and quotes % 2
        return f'{match[0][:-1]} "' if opens else f"{match[0]} "

    return _RUN_TOGETHER.sub(spaced, line)


def _ascii_mark(match: re.Match[str]) -> str:
    """A full-width mark holds its own space."""
    mark, line = _ASCII[match[0]], match.string
    if mark == "(":
        return " (" if line[match.start() - 1 : match.start()].isalnum() else mark
    return f"{mark} " if line[match.end() : match.end() + 1].isalpha() else mark
