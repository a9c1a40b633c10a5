"""The cleaning rules of English: capitals, punctuation and wrapped lines."""

import re
from collections.abc import Sequence

from fpt.cleaning.characters import FULL_WIDTH, count_han
from fpt.cleaning.wrapping import ENDED, STOP, LineRules, is_one_word, unwrap
from fpt.data.frequencies import english_zipf
from fpt.languages.en.word_lists import is_name

# Text in capitals, which a tagger takes for one long name.

_WORD = re.compile(r"[A-Z]{2,}")
_LETTERS = re.compile(r"(?<![\w'])[a-z]{3,}\b(?!'t)")
_SENTENCE_START = re.compile(r"""(?:^\W*|[.!?]["')]* ["'(]*|[,:] ")[^\W\d_]""")
_NO_START = re.compile(
    r"""(?:(?<=\b[A-Za-z]\.[A-Za-z]\. )|(?<=[!?]" )(?=(?:S?he|They|Said|Asked|Cried) ))[A-Z]"""
)
_ALWAYS_CAPITAL = re.compile(
    r"\b(?:i(?!\.e\b)|mrs?|ms|dr|(?:mon|tues|wednes|thurs|fri|satur|sun)day|january|february"
    r"|april|june|july|august|september|october|november|december)\b"
)
_INITIALS = re.compile(r"(?<![\w.])(?!e\.g\.|i\.e\.|[ap]\.m\.)(?:[a-z]\.){2,}")


def in_capitals(text: str, words: int) -> bool:
    """Whether it has so many words, and no small letter."""
    return text.isupper() and len(_WORD.findall(text)) >= words


def sentence_case(line: str) -> str:
    """A name keeps its capital only if it is no ordinary word."""
    line = _INITIALS.sub(_upper, _LETTERS.sub(_as_name, line.lower()))
    line = _NO_START.sub(lambda match: match[0].lower(), _SENTENCE_START.sub(_upper, line))
    return _ALWAYS_CAPITAL.sub(lambda match: match[0].capitalize(), line)


def _as_name(word: re.Match[str]) -> str:
    return word[0].capitalize() if is_name(word[0]) else word[0]


def _upper(match: re.Match[str]) -> str:
    return match[0].upper()


_STRAIGHT = dict.fromkeys("‘’‚‛ʼ＇", "'") | dict.fromkeys("“”„‟＂", '"') | {"…": "..."}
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
        for curly, straight in _STRAIGHT.items():  # `translate` is slow beyond ASCII.
            line = line.replace(curly, straight)
        if not (line.isascii() or count_han(line)):
            line = _WIDE_MARK.sub(_ascii_mark, line)
    if "`" in line or not line.isascii():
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


_NEVER_LAST = re.compile(r" (?:the|an?|of|and|or|to|in|at|by|for|with|from|Mrs?\.|Dr\.)$")
# Text that is copied from a PDF often has a space after a ligature, as in "fi rst".
_SPLIT_AT_LIGATURE = re.compile(r"(?<![\w-])([A-Za-z]{0,20}f[il]) ([a-z]++)")
# Fewer words in capitals are an acronym or, within a text, a heading or a shout.
_WORDS_IN_TEXT, _WORDS_IN_LINE = 3, 8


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
