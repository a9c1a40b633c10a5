"""The cleaning rules of English."""

import re
from collections.abc import Sequence

from fpt.languages.english.capitals import in_capitals, sentence_case
from fpt.languages.english.punctuation import english_punctuation
from fpt.texts.wrapping import ENDED, STOP, LineRules, unwrap
from fpt.word_frequencies import english_zipf

_NOT_LATIN = re.compile("[^A-Za-z]+")
_NEVER_LAST = re.compile(r" (?:the|an?|of|and|or|to|in|at|by|for|with|from|Mrs?\.|Dr\.)$")
# Text that is copied from a PDF often has a space after a ligature, as in "fi rst".
_SPLIT_AT_LIGATURE = re.compile(r"(?<![\w-])([A-Za-z]{0,20}f[il]) ([a-z]++)")
# Fewer words in capitals are an acronym or, within a text, a heading or a shout.
_WORDS_IN_TEXT, _WORDS_IN_LINE = 3, 8


def latin_letters(text: str) -> int:
    return len(_NOT_LATIN.sub("", text))


def normalise(text: str) -> str:
    if in_capitals(text, _WORDS_IN_TEXT):
        # Missing spaces are found by capitals and wrapped lines by small letters, so order matters.
        spaced = "\n".join(map(english_punctuation, text.splitlines()))
        return "\n".join(map(sentence_case, unwrap(spaced.lower(), _LINES)))
    text = _SPLIT_AT_LIGATURE.sub(_rejoined, text) if "fi " in text or "fl " in text else text
    lines = map(english_punctuation, unwrap(text, _LINES))
    return "\n".join(
        sentence_case(line) if in_capitals(line, _WORDS_IN_LINE) else line for line in lines
    )


def is_one_word(before: str, after: str) -> bool:
    """True for inter-national, and false for well-known."""
    # On the Zipf scale, 3 is once in a million words.
    first, second, whole = map(english_zipf, (before, after, before + after))
    return whole >= min(first, second, 5.3) - 2


def _rejoined(parts: re.Match[str]) -> str:
    first, second, whole = map(english_zipf, (*parts.groups(), parts[1] + parts[2]))
    return parts[1] + parts[2] if whole > 2 and whole > min(first, second) - 2 else parts[0]


def _runs_on(end: str, following: str) -> bool:
    return bool(_NEVER_LAST.search(end)) or (following[0].islower() and not ENDED.search(end))


def _is_prose(lines: Sequence[str]) -> bool:
    at_end = sum(line[-1] in ",;" for line in lines)
    has_stop = any(map(STOP.search, lines))
    return at_end <= len(lines) / 2 and (has_stop or len(lines) < 8 or len(lines[0]) > 24)


_LINES = LineRules(
    spaced=True, never_first=(), runs_on=_runs_on, is_prose=_is_prose, is_one_word=is_one_word
)
