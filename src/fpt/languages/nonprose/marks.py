"""Small marks within a line: of notes, of emphasis, and of a cloze test's gaps."""

import re

from fpt.languages.nonprose.rule import closed_up

SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
CIRCLED = "①-⑳⑴-⒇❶-❿"

_NOTE_SIGN = re.compile(rf"[\[［【〔⁽{SUPERSCRIPTS}{CIRCLED}*†‡^]|\(\d|<sup>")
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
_DOUBTFUL_MARKS = [
    re.compile(form.replace("N", r"([1-9]\d{0,2})"))
    for form in (
        r" \(N\)(?=[.!?])",
        r" ?\{N\}",
        r"(?=\d)(?<=[a-z]{3})N(?=[.!?,;]\s)",
        r"(?=\d)(?<=[a-z]{3}[.!?,])N(?=\s)",
        r" (?<=[a-z]{3}[.!?] )N(?= [A-Z][a-z ]|\n)",
    )
]
_FEWEST_DOUBTFUL = 3

_EMPHASIS = re.compile(
    r"""([*_])(?<![A-Za-z0-9*_].)(\1{0,2}+) (?!x00) (?=["“'‘]?[^\W\d_])
    ([^*_]{1,400}+) (?<=\S) \1\2 (?![A-Za-z0-9*_])""",
    re.VERBOSE,
)

_GAP_SIGN = re.compile(r"[_＿]|\.\.\.\.|\. \. \. \. \.|……|[(（\[][ \u3000]+[)）\]]|（）")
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
    for mark in _DOUBTFUL_MARKS if str(_FEWEST_DOUBTFUL) in text else ():
        numbers = list(dict.fromkeys(map(int, mark.findall(text))))
        if len(numbers) >= _FEWEST_DOUBTFUL and numbers == list(range(1, len(numbers) + 1)):
            text = mark.sub("", text)
    return _NOTE_MARK.sub(closed_up, text) if _NOTE_SIGN.search(text) else text


def without_emphasis(text: str) -> str:
    """_Italics_ and **bold**, as plain text has them."""
    return _EMPHASIS.sub(r"\3", text) if "_" in text or "*" in text else text


def without_gaps(text: str) -> str:
    return _GAP.sub(closed_up, text) if _GAP_SIGN.search(text) else text
