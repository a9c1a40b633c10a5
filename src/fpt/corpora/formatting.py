"""Giving two corpora's texts one format, and cutting them to one length."""

import re

import pandas as pd

from fpt.errors import FptError
from fpt.languages import get_language

_TOKENISED = re.compile(r"\w [,.](?: |$)")
_JOINS = [
    (re.compile(r" (?=[,.;:!?%)\]]+(?: |$)|(?:'(?:s|re|ve|ll|d|m)|n't)\b)"), ""),
    (re.compile(r"(?<=[(\[$]) "), ""),
    (re.compile(r"(?<=\w) ([-/]) (?=\w)"), r"\1"),
    (re.compile(r"(?<=s) (?=' )"), ""),
    (re.compile(r'" (.*?) "'), r'"\1"'),
]


def is_tokenised(text: str) -> bool:
    return bool(_TOKENISED.search(text))


def detokenised(text: str) -> str:
    """Without the spaces that a tokeniser put around punctuation. Other texts stay as they are."""
    if is_tokenised(text):
        for pattern, replacement in _JOINS:
            text = pattern.sub(replacement, text)
    return text


def on_one_line(text: str, language: str) -> str:
    return text.replace("\n", get_language(language).word_separator)


def excerpts(corpus: pd.DataFrame, length: int) -> pd.DataFrame:
    """Each text's first `length` words, or characters in Chinese. Shorter texts are left out."""
    unit = get_language(corpus["language"].iloc[0]).length_unit.pattern
    openings = corpus["text"].map(re.compile(f"(?:{unit}){{{length}}}").match)
    if openings.isna().all():
        raise FptError(f"No text is as long as excerpt_length, {length}. Lower it.")
    return corpus[openings.notna()].assign(text=openings.dropna().map(lambda match: match[0]))
