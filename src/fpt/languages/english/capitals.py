"""Text in capitals, which a tagger takes for one long name."""

import re

_WORD = re.compile(r"[A-Z]{2,}")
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
    """Names cannot be told from other words, and lose their capital."""
    line = _INITIALS.sub(_upper, line.lower())
    line = _NO_START.sub(lambda match: match[0].lower(), _SENTENCE_START.sub(_upper, line))
    return _ALWAYS_CAPITAL.sub(lambda match: match[0].capitalize(), line)


def _upper(match: re.Match[str]) -> str:
    return match[0].upper()
