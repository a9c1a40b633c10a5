"""Texts in Latin letters that are not English prose."""

import re
from functools import lru_cache

from fpt.languages.english.sentences import WORD
from fpt.languages.garbling import has_decoding_traces
from fpt.word_frequencies import english_zipf

_GRAMMAR_WORDS = frozenset(
    "the a an and or but of to in on at for with is are was were has have had i you he she it we "  # noqa: SIM905
    "they my your his her this that not".split()
)
_SEPARATOR = re.compile(r"[\n,;|/•]")
_STOP = re.compile(r"[a-z]{3}[.!?]")
_FEWEST_WORDS, _WORDS_PER_ITEM = 8, 3
_SYMBOL = re.compile(r"[^\w\s.,;:!?'\"()–—-]")
# So many characters are enough to judge a text by.
_OPENING = 2_000
# On the Zipf scale. Below it lie misspellings and rare technical terms.
_RAREST_WORD = 2.5


def is_garbled(text: str) -> bool:
    """Wrongly decoded, mostly symbols, or mostly strings that are not words."""
    opening = text[:_OPENING]
    words = [word for word in WORD.findall(opening) if word.islower() and len(word) > 2]
    if len(words) >= 5 and sum(map(_is_unknown, words)) > 0.7 * len(words):
        return True
    symbols = len(_SYMBOL.findall(opening))
    is_symbols = symbols > _FEWEST_WORDS and symbols > sum(map(str.isalpha, opening))
    return is_symbols or has_decoding_traces(text)


@lru_cache(maxsize=65_536)
def _is_unknown(word: str) -> bool:
    return word.isalpha() and english_zipf(word) < _RAREST_WORD


def is_list(text: str) -> bool:
    """Names or single words, with hardly any grammar between them."""
    words = [word for word in WORD.findall(text) if len(word) > 1 and word[0].isalpha()]
    grammar = sum(word.lower() in _GRAMMAR_WORDS for word in words)
    if len(words) < _FEWEST_WORDS or grammar > 1 + len(words) / 20:
        return False
    if sum(word[0].isupper() for word in words) >= 0.85 * len(words):
        return True
    items = sum(bool(item.strip()) for item in _SEPARATOR.split(text))
    is_itemised = items >= max(_FEWEST_WORDS, len(words) / _WORDS_PER_ITEM)
    return is_itemised and len(_STOP.findall(text)) <= items / 8
