"""Words and their HSK levels as the second version of the features counts them, for good.

Each word has the lower of its levels in HSK 2.0 and the standard of 2021.
"""

import re
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from fpt.languages.zh.dictionary import CHARACTER, LEVELS, RUN, WORD, listed, load_dictionary
from fpt.languages.zh.names import OPENERS, after_surname, is_name, name_size

# The segmenter's dictionary holds many phrases, such as 每天 and 很窄. One that is plainly made of
# listed words is read as those words. An idiom is not.

NUMBER = re.compile("[零一二两三四五六七八九十百千万亿]+")
# What joins another word freely, before it or after it.
_BEFORE = frozenset(
    "很不没最太更真好每这那哪几半各第一二两三四五六七八九十小大多我你他她也都就还又再要想会在去"
)
_BEFORE_NAMES = "和与跟同在对"
_AFTER = frozenset("外了着过的地得们到完好上下里中前后边来去出起进回开住在给儿吧吗呢啊个些点是有")
PHRASE_TAGS = ("m", "mq", "q", "r", "t")
_DERIVED = re.compile(r"(.)[一了不]?\1|(.)\2(.)\3|(.+)儿")
_TOP = len(LEVELS) - 1


class Entry(NamedTuple):
    word: str
    level: int | None
    listed: bool


def entry_counts(simplified: str) -> dict[Entry, int]:
    """Without names and numbers, by first use."""
    kept: list[str] = []
    for words in map(load_dictionary().cut, RUN.findall(simplified)):
        start = 0
        for at, word in enumerate(words):
            if word[0] in OPENERS and at >= start and (size := name_size(words, at)):
                kept += words[start:at]
                start = at + size
        kept += words[start:]
    counts: dict[Entry, int] = {}
    for word, count in Counter(kept).items():
        for entry in _read(word):
            if entry.level is not None:
                counts[entry] = counts.get(entry, 0) + count
    return counts


@lru_cache(maxsize=65_536)
def _read(word: str) -> tuple[Entry, ...]:
    if word in listed(WORD) and not _is_listed_phrase(word):
        return (Entry(word, listed(WORD)[word], True),)
    if title := after_surname(word):
        return (Entry(word[0], None, False), *_read(title))
    if word[0] in _BEFORE_NAMES and is_name(word[1:]):
        return (*_read(word[0]), *_read(word[1:]))
    if NUMBER.fullmatch(word) or is_name(word):
        return (Entry(word, None, False),)
    if (base := base_form(word)) != word and base in listed(WORD):
        return (Entry(word, listed(WORD)[base], False),)
    if (parts := _parts(word)) and _is_plain_phrase(word, parts):
        return tuple(entry for part in parts for entry in _read(part))
    return (Entry(word, _estimate(word), False),)


def _is_listed_phrase(word: str) -> bool:
    """The top band lists some phrases, such as 慢慢来, that a beginner reads with ease."""
    if listed(WORD)[word] < _TOP or len(word) != 3:
        return False
    return len(parts := _parts(word)) == 2 and joins_freely(parts)


def base_form(word: str) -> str:
    """看 for 看看 and 看一看, 高兴 for 高高兴兴, and 鸟 for 鸟儿."""
    found = _DERIVED.fullmatch(word)
    return "".join(found.groups("")) if found else word


def _parts(word: str) -> list[str]:
    return fewest_parts(word, _is_known)


def fewest_parts(word: str, is_known: Callable[[str], bool]) -> list[str]:
    """The fewest shorter words that make it up, or none."""
    if len(word) <= 2:  # Most words are, and they part in only one way.
        return list(word) if len(word) == 2 and all(map(is_known, word)) else []
    best: dict[int, list[str]] = {0: []}
    for end in range(1, len(word) + 1):
        ways = [
            [*best[start], word[start:end]]
            for start in best
            if end - start < len(word) and is_known(word[start:end])
        ]
        if ways:
            best[end] = min(ways, key=len)
    return best.get(len(word), [])


@lru_cache(maxsize=8192)
def _is_known(part: str) -> bool:
    return part in listed(WORD) or base_form(part) in listed(WORD) or bool(NUMBER.fullmatch(part))


def _is_plain_phrase(word: str, parts: list[str]) -> bool:
    tags = load_dictionary().tags
    if len(word) >= 4:
        # Most idioms are words of one character each. jieba tags the others, and some phrases too.
        return len(parts) < len(word) and (tags.get(word) != "i" or len(parts) == 2)
    if len(parts) < len(word) or tags.get(word) in PHRASE_TAGS or joins_freely(parts):
        return True
    # A beginner's verb with its object or result, as in 喝水 and 听不懂.
    is_easy = all(listed(WORD).get(part, _TOP) <= 2 for part in parts)
    return is_easy and tags.get(parts[0]) == "v"


def joins_freely(parts: list[str]) -> bool:
    return parts[0] in _BEFORE or parts[-1] in _AFTER


def _estimate(word: str) -> int:
    """From its hardest character and its frequency."""
    hardest = max(listed(CHARACTER).get(character, _TOP) for character in word)
    if len(word) == 1:
        return min(_TOP, hardest + 1)
    if len(word) >= 4:
        return _TOP
    is_rare = load_dictionary().zipf(word) < 3.5
    return min(_TOP, max(hardest + 1, 3) + is_rare)
