"""The cleaning rules of Chinese: punctuation and wrapped lines."""

import re
from collections.abc import Sequence

from fpt.cleaning.characters import FULL_WIDTH, HAN, count_han
from fpt.cleaning.wrapping import LineRules, is_one_word, unwrap

_CHINESE = f"{HAN}，。、；：？！（）《》〈〉【】「」『』"
_SPACE = re.compile(f" (?:(?<=[{_CHINESE}“”‘…—] )|(?=[{_CHINESE}“”’…—]))")
_ELLIPSIS = re.compile(r"\.{3,}|。{3,}")
_MARKS = re.compile(r"[,;:?!]+")
_BESIDE_MARK = re.compile(f"[{_CHINESE}“”‘’…—]")
_BRACKETS = str.maketrans("()", "（）")
# Not the dots of 3.14, 文件.txt, an initial or a list's number.
_DOT = re.compile(
    rf"""[.．] (?: (?<=[{HAN}）》”’%].) (?![A-Za-z.．。，…]|(?<=%.)\d)
    | (?: (?<=[A-Za-z]{{2}}.) | (?<=\d{{3}}.) | (?<=[{HAN}.:]\d.) | (?<=[{HAN}.:]\d\d.) )
      (?=[{HAN}“”]|$) )""",
    re.VERBOSE,
)
_SINGLE_QUOTED = re.compile(f"'(?<![A-Za-z0-9]')([{HAN}][^'\n]{{0,200}})'")
_DOUBLE_QUOTE = re.compile('["＂“”]')


def chinese_punctuation(text: str) -> str:
    """Full-width marks and curly quotes, and no space beside a Chinese character."""
    text = _SINGLE_QUOTED.sub(r"‘\1’", _curly_quotes(_SPACE.sub("", text)))
    # Among proper full stops, a rare dot between characters is more often part of a name.
    dots_are_stops = 2 * len(_DOT.findall(text)) >= text.count("。")

    def stop(match: re.Match[str]) -> str:
        inside = count_han(match.string[match.end() : match.end() + 1])
        return "。" if dots_are_stops or not inside else match[0]

    lines = []
    for line in text.split("\n"):
        if count_han(line):
            line = _ELLIPSIS.sub("……", line.translate(_BRACKETS))
            line = _DOT.sub(stop, _MARKS.sub(_wide_marks, line))
        lines.append(line)
    return _SPACE.sub("", "\n".join(lines))


def _wide_marks(match: re.Match[str]) -> str:
    """Those within 1,000, 8:30 or an English phrase stay."""
    line, (start, end) = match.string, match.span()
    if end == len(line) or _BESIDE_MARK.search(line[start - 1 : start] + line[end]):
        return "".join(FULL_WIDTH[mark] for mark in match[0])
    return match[0]


def _curly_quotes(text: str) -> str:
    is_open = False

    def curly(match: re.Match[str]) -> str:
        nonlocal is_open
        start, end = match.span()
        if match[0] in "“”":
            is_open = match[0] == "“"
        elif text[end : end + 1] in "\n":
            is_open = False
        else:
            is_open = text[start - 1 : start] in "\n：:" or not is_open
        return "“" if is_open else "”"

    return _DOUBLE_QUOTE.sub(curly, text)


def normalise(text: str) -> str:
    return chinese_punctuation("\n".join(unwrap(text, _LINES)))


def _runs_on(end: str, following: str) -> bool:
    return end[-1].isalnum()


def _is_prose(lines: Sequence[str]) -> bool:
    return sum(bool(re.search("[，。！？,.!?]", line)) for line in lines) >= len(lines) / 2


_LINES = LineRules(
    spaced=False,
    never_first=tuple("，。、；：？！）》"),
    runs_on=_runs_on,
    is_prose=_is_prose,
    is_one_word=is_one_word,  # Hyphenated words in a Chinese text are mostly English.
)
