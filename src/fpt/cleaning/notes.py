"""Small marks within a line, and the footnotes and references that some of them point to."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from fpt.cleaning.characters import marks_in
from fpt.cleaning.rule import closed_up, without_spans
from fpt.cleaning.wrapping import ENDED

SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
CIRCLED = "①-⑳⑴-⒇❶-❿"

_NOTE_SIGN = re.compile(rf"[\[［【〔⁽{SUPERSCRIPTS}{CIRCLED}*†‡^<]")
_NUMBER_AFTER_STOP = re.compile(r"\((?<=[.!?].)\d")
_NUMBERS = r"[1-9]\d{0,2}(?:\ ?[,;，、–-]\ ?[1-9]\d{0,2}){0,20}"
_AFTER_STOP = r"""(?:(?<=[^\W\d][.,;:!?])|(?<=[。，；！？"”’)）\]]))"""
_RAISED = rf"⁽?[{SUPERSCRIPTS}]++(?:[,˒⁻–-][{SUPERSCRIPTS}]++)*+⁾?"
_NOTE_MARK = re.compile(
    rf"""\ ? (?: \^? [\[［【〔] \^? {_NUMBERS} [\]］】〕] (?:[,–-]\ ?\[{_NUMBERS}\])*+
          (?::\ ?\d{{1,4}}(?:–\d{{1,4}})?(?=\ [A-Z]))?
        | \[\^\w{{1,20}}\] | \[[*†‡]\] | [{CIRCLED}](?!\d) | \[[ivx]{{2,5}}\] )++
    | {_AFTER_STOP}(?<!\w\)) (?: \^\d{{1,3}}\^?(?!\S) | <sup>\[?{_NUMBERS}\]?</sup> )
    # Not an editor's "[a] man", "[T]he" or "word[s]".
    | (?: (?<=[.,;:!?"”)\]])\[[a-zA-Z]\] | (?<=\w)\[[a-h]\] ) (?![A-Za-z])
    # Not km², x³ or 10⁶, nor ¹⁴C.
    | (?: {_AFTER_STOP}(?<![\w]\)) | (?<=[^\W\d]{{3}})(?<![米里尺寸])(?<!sin|cos|tan)
        | (?<=\d[.,]) | (?<=\b[12]\d{{3}}) | (?<=\b[a-z][eoyfspt])(?<!ft) ) {_RAISED}
    | (?<=\s)(?<![\ kc]m\s) {_RAISED} (?![B-HJ-Z]\b|[/⁄])
    # Not A*, 2*3 or a word that stars stand in for.
    | (?: {_AFTER_STOP}\*{{1,3}} | (?<=[^\W\d]{{2}})\* ) (?![*A-Za-z0-9])
    | (?<=[^\s(（†‡])[†‡]++
    | (?<=[^\W\d][.!?])\([1-9]\d?\)(?=\s)""",
    re.VERBOSE,
)

# Each of these may be an age, a score or a name, unless its numbers count up through the text.
# Beside each is a quick way to find its third.
_DOUBTFUL_MARKS = [
    (re.compile(form.replace("N", r"([1-9]\d{0,2})")), re.compile(third))
    for form, third in (
        (r" \(N\)(?=[.!?])", r"\(3\)"),
        (r" ?\{N\}", r"\{3\}"),
        (r"(?=\d)(?<=[a-z]{3})N(?=[.!?,;]\s)", "3(?<=[a-z]3)"),
        (r"(?=\d)(?<=[a-z]{3}[.!?,])N(?=\s)", "3(?<=[a-z][.!?,]3)"),
        (r" (?<=[a-z]{3}[.!?] )N(?= [A-Z][a-z ]|\n)", "3(?<=[.!?] 3)"),
    )
]
_FEWEST_DOUBTFUL = 3

_EMPHASIS = re.compile(
    r"""([*_])(?<![A-Za-z0-9*_].)(\1{0,2}+) (?!x00) (?=["“'‘]?[^\W\d_])
    ([^*_]{1,400}+) (?<=\S) \1\2 (?![A-Za-z0-9*_])""",
    re.VERBOSE,
)

_GAP_SIGNS = ("_", "＿", "....", ". . . . .", "……", "（）")
_EMPTY_BRACKETS = re.compile(r"[(（\[][ \u3000]+[)）\]]")
_GAP_NUMBER = r"(?:[(（\[]\d{1,3}[)）\]])"
_BLANK = r"(?:[_＿]{2,}+|(?<![.…])(?:\.{4,}+|…{2,}+\.*+)|(?<!\.\ )\.(?:\ \.){4,}+)"
_GAP = re.compile(
    rf"""\ ? (?: {_GAP_NUMBER}\ ?{_BLANK}
      | (?<![_＿]) [_＿]++ \ ?[(（]?\d{{1,3}}[)）]?\ ? [_＿]++ (?<![A-Za-z]_\d_) (?![A-Za-z0-9])
      | (?<![A-Za-z_＿]) {_BLANK}\ ?{_GAP_NUMBER}
      | (?<![A-Za-z0-9_＿]) (?:\d{{1,2}}[.)]\ ?|\d{{1,2}})? [_＿]{{2,}}+ (?![A-Za-z])
      # Without a number, dots are a gap only when they stand for a word within a sentence.
      | (?<=[a-z,.!?]\ ) (?:\.{{5,}}+|…{{2,}}+\.*+) (?=\ [a-z]|,|\ \.)
      | [(（\[][ \u3000]++[)）\]] | （） )""",
    re.VERBOSE,
)


def without_note_marks(text: str) -> str:
    for mark, third in _DOUBTFUL_MARKS:
        numbers = list(dict.fromkeys(map(int, mark.findall(text)))) if third.search(text) else []
        if len(numbers) >= _FEWEST_DOUBTFUL and numbers == list(range(1, len(numbers) + 1)):
            text = mark.sub("", text)
    has_sign = _NOTE_SIGN.search(marks_in(text)) or _NUMBER_AFTER_STOP.search(text)
    return _NOTE_MARK.sub(closed_up, text) if has_sign else text


def without_emphasis(text: str) -> str:
    """_Italics_ and **bold**, as plain text has them."""
    return _EMPHASIS.sub(r"\3", text) if "_" in text or "*" in text else text


def without_gaps(text: str) -> str:
    has_sign = any(map(text.__contains__, _GAP_SIGNS)) or _EMPTY_BRACKETS.search(text)
    return _GAP.sub(closed_up, text) if has_sign else text


# Footnotes, which begin with a mark that the text above them has used, and lists of references.

_MARK = rf"[\[［【〔]\^?\w{{1,3}}[\]］】〕]|[{SUPERSCRIPTS}]++|[{CIRCLED}]|[*†‡]{{1,3}}+"
_NOTE = re.compile(rf"\n[ \t\u3000]*+(?:({_MARK})|(\d{{1,3}})[.)、．]?(?=\D)|\^ |↑)(?=.*\w).*")
_REFERENCE = re.compile(rf"(?<=[^\s:：*])(?: (?=\[))?({_MARK})")
_AS_NUMBER = str.maketrans(
    {mark: str(value) for value, mark in enumerate(SUPERSCRIPTS)}
    | {chr(ord("①") + value): str(value + 1) for value in range(20)}
    | dict.fromkeys("[［【〔^]］】〕", "")
)
_NEXT_LINE = re.compile(r"\n[ \t]*+\S.*")
_LIST_MARK = re.compile(rf"[{CIRCLED}*]|$")
_LONGEST_HEADING = 40
# As a reference has it: "(2019)", "2019." or "2019, 12(3)", but not "in 2019.".
_YEAR = re.compile(r"(?:[(（]|[,.，] ?)(?:1[5-9]|20)\d\d[a-z]?[).,;:）．，(]")
_CHARACTERS_PER_REFERENCE = 300


class _Note(NamedTuple):
    start: int
    end: int
    mark: str  # "" for a plain number, which a list's item has too.
    label: str


def without_footnotes(heading: re.Pattern[str], text: str) -> str:
    """`heading` matches a line such as "Notes"."""
    spans = []
    waiting: Counter[str] = Counter()
    position = 0
    for block in _blocks(text):
        start, end = block[0].start, block[-1].end
        above = text[position:start]
        waiting.update(mark.translate(_AS_NUMBER) for mark in _REFERENCE.findall(above))
        position = end
        before, _, title = above.rstrip().rpartition("\n")
        # Numbered notes that outweigh their text, with no mark pointing to them, are the text.
        is_aside = bool(waiting or block[0].mark) or end - start < len(text) / 2
        if is_aside and len(title) <= _LONGEST_HEADING and heading.fullmatch(title.strip()):
            spans.append((start - len(above) + len(before), end))
        elif _answers(block, waiting, is_last=len(text) - end < 20 and not text[end:].strip()):
            spans.append((start, end))
        else:
            continue
        for note in block:
            waiting.pop(note.label, None)
    return without_spans(text, spans)


def without_references(heading: re.Pattern[str], text: str) -> str:
    """They run from their heading to the end of the text, and give a year every few lines."""
    start = max((match.start() for match in heading.finditer(text)), default=len(text))
    years = len(_YEAR.findall(text, start))
    return text[: start + 1] if years > (len(text) - start) / _CHARACTERS_PER_REFERENCE else text


def _answers(block: list[_Note], waiting: Counter[str], is_last: bool) -> bool:
    labels = Counter(note.label for note in block)
    if any(count > waiting[label] for label, count in labels.items()):
        return False
    if not _LIST_MARK.match(block[0].mark):
        return True
    # A list may look the same, so these must end the text and leave no mark unexplained.
    return is_last and (bool(block[0].mark) or len(labels) == len(waiting))


def _blocks(text: str) -> Iterator[list[_Note]]:
    """Runs of marked lines, each with the lines that it is wrapped onto."""
    block: list[_Note] = []
    for match in _NOTE.finditer(text):
        end = match.end()
        while (line := _NEXT_LINE.match(text, end)) and _continues(text, line):
            end = line.end()
        if block and text[block[-1].end : match.start()].strip():
            yield block
            block = []
        label = (match[1] or match[2] or "").translate(_AS_NUMBER)
        block.append(_Note(match.start(), end, match[1] or "", label))
    if block:
        yield block


def _continues(text: str, line: re.Match[str]) -> bool:
    start = line.start()
    if _NOTE.match(text, start):
        return False
    return line[0].lstrip()[0].islower() and not ENDED.search(text[max(0, start - 12) : start])
