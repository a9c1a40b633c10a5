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
    rf"""\ ? (?: \^? [\[［【〔] \^? {_NUMBERS} [\]］】〕] (?::\ ?\d{{1,4}}(?:–\d{{1,4}})?(?=\ [A-Z]))?
        | \[\^\w{{1,20}}\] | \[[*†‡]\] | [{CIRCLED}](?!\d) | \[[ivx]{{2,5}}\] )++
    | {_AFTER_STOP}(?<!\w\)) (?: \^\d{{1,3}}\^?(?!\S) | <sup>\[?{_NUMBERS}\]?</sup> )
    # Not an editor's "[a] man", "[T]he" or "word[s]".
    | (?: (?<=[.,;:!?"”)\]])\[[a-zA-Z]\] | (?<=\w)\[[a-h]\] ) (?![A-Za-z])
    # Not km², x³ or 10⁶, nor ¹⁴C.
    | (?: {_AFTER_STOP}(?<![\w]\)) | (?<=[^\W\d]{{3}})(?<![米里尺寸])(?<!sin|cos|tan)
        | (?<=\d[.,]) | (?<=\b[12]\d{{3}}) | (?<=\b[a-z][eoyfspt])(?<!ft) ) {_RAISED}
    | (?<=\s)(?<![\ kc]m\s) {_RAISED} (?![A-Z]\b|[/⁄])
    # Not A*, 2*3 or a word that stars stand in for.
    | (?: {_AFTER_STOP}\*{{1,3}} | (?<=[^\W\d]{{2}})\* ) (?![*A-Za-z0-9])
    | (?<=[^\s(（†‡])[†‡]++
    | (?<=[^\W\d][.!?])\([1-9]\d?\)(?=\s)""",
    re.VERBOSE,
)

_CITATION = re.compile(r"\ \(([1-9]\d{0,2})\)(?=[.!?])")
_FEWEST_CITATIONS = 3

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
    if not _NOTE_SIGN.search(text):
        return text
    # "(1)." may be an age or a score, unless the numbers count up through the text.
    cited = list(dict.fromkeys(map(int, _CITATION.findall(text))))
    if len(cited) >= _FEWEST_CITATIONS and cited == list(range(1, len(cited) + 1)):
        text = _CITATION.sub("", text)
    return _NOTE_MARK.sub(closed_up, text)


def without_emphasis(text: str) -> str:
    """_Italics_ and **bold**, as plain text has them."""
    return _EMPHASIS.sub(r"\3", text) if "_" in text or "*" in text else text


def without_gaps(text: str) -> str:
    return _GAP.sub(closed_up, text) if _GAP_SIGN.search(text) else text
