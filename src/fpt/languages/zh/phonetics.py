"""Pinyin and zhuyin that annotate characters: in brackets, on their own lines, or inline."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from statistics import median
from typing import NamedTuple

from fpt.cleaning.characters import HAN, count_han
from fpt.cleaning.wrapping import STOP
from fpt.data.frequencies import english_zipf

# Each group of initials, and the finals that may follow them.
_FINALS = {
    "": "a ai an ang ao e ei en eng er o ou",
    "b p m": "a ai an ang ao e ei en eng i ian iao ie in ing iu o ou u",
    "f": "a an ang ei en eng o ou u",
    "d t n l": "a ai an ang ao e ei en eng i ia ian iao ie ing iu ong ou u uan ui un uo",
    "n l": "iang in o v ve ue",
    "g k h": "a ai an ang ao e ei en eng ong ou u ua uai uan uang ui un uo",
    "j q x": "i ia ian iang iao ie in ing iong iu u uan ue un v van ve vn",
    "zh ch sh": "a ai an ang ao e ei en eng i ong ou u ua uai uan uang ui un uo",
    "r": "an ang ao e en eng i ong ou u uan ui un uo",
    "z c s": "a ai an ang ao e ei en eng i ong ou u uan ui un uo",
    "y": "a an ang ao e i in ing o ong ou u uan ue un",
    "w": "a ai an ang ei en eng o u",
}
_SYLLABLES = frozenset(
    initial + final + retroflex
    for initials, finals in _FINALS.items()
    for initial in initials.split(" ")
    for final in finals.split()
    for retroflex in ("", "r")
)
_LONGEST_SYLLABLE, _LONGEST_WORD = 7, 60
_TONE_MARK = re.compile("[\u0300\u0301\u0304\u0306\u030c]")
_BETWEEN_SYLLABLES = re.compile("(?<=[a-z])[0-5]['’-]?|['’-]")
# Textbooks print single-storey letters.
_PLAIN = str.maketrans("ɑɡ", "ag")


class Reading(NamedTuple):
    syllables: int
    toned: bool


@lru_cache(maxsize=16_384)
def as_pinyin(word: str) -> Reading | None:
    """With tone marks, tone digits or neither."""
    if len(word) > _LONGEST_WORD or (len(word) > 1 and word.isupper() and word.isascii()):
        return None
    spelt = unicodedata.normalize("NFD", word.lower().translate(_PLAIN))
    plain, marks = _TONE_MARK.subn("", spelt.replace("u\u0308", "v").replace("u:", "v"))
    # The ending of 哪儿, and the interjections 嗯 and 呣, have no vowel.
    if plain == "r" or (marks and plain in ("m", "n", "ng")):
        return Reading(1, marks > 0)
    parts = [part for part in _BETWEEN_SYLLABLES.split(plain) if part]
    counts = [_fewest_syllables(part, strict=not marks) for part in parts]
    if not counts or not all(counts):
        return None
    has_digits = any(map(str.isdigit, plain))
    if has_digits and (counts[0] > 1 or (len(parts) > 1 and max(map(len, parts)) == 1)):
        return None  # Such as "China1", or the chess move "a2-a3".
    return Reading(sum(counts), marks > 0 or has_digits)


def _fewest_syllables(letters: str, strict: bool) -> int:
    """0 if they do not divide into syllables.

    With `strict`, a later syllable cannot begin with a vowel, so "literate" is not li-ter-a-te.
    """
    fewest = {0: 0}
    for end in range(1, len(letters) + 1):
        starts = [
            start
            for start in range(max(0, end - _LONGEST_SYLLABLE), end)
            if not (strict and start and letters[start] in "aeo")
        ]
        if counts := [fewest[s] for s in starts if s in fewest and letters[s:end] in _SYLLABLES]:
            fewest[end] = min(counts) + 1
    return fewest.get(len(letters), 0)


_LATIN = "A-Za-zÀ-ÖØ-öø-ǹɑɡ"
_WORD = re.compile(rf"[{_LATIN}](?:[{_LATIN}0-9\u0300-\u030c]|(?:['’-]|(?<=u):)(?=[{_LATIN}]))*+")
_RUN = re.compile(rf"(?<![0-9]){_WORD.pattern}(?:[ \t\u3000]++{_WORD.pattern})*+")
_BRACKETED = re.compile(
    rf"[(（\[［【〔{{<《/]([^\n(（\[［【〔{{<《/)）\]］】〕}}>》{HAN}]++)[)）\]］】〕}}>》/]"
)
# The punctuation of a pinyin sentence that followed its Chinese one.
_STRANDED = re.compile(r"(?<=[。！？])[ ,.!?]++")
_HAN = re.compile(f"[{HAN}]")

_BOPOMOFO = "\u3105-\u312f\u31a0-\u31bf"
_ZHUYIN_SIGN = re.compile(f"[{_BOPOMOFO}]")
_TONES = "ˉˊˇˋ˙"
_ZHUYIN = re.compile(rf"˙?[{_BOPOMOFO}][{_BOPOMOFO}{_TONES}]*+|[{_TONES}]")

# An annotated text has about one syllable for each character.
_DENSE = 0.3
# On the Zipf scale. Pinyin such as "kou" and "shi" lies below, and "man" and "China" above.
_ENGLISH, _ACCENTED_ENGLISH = 3.9, 2.5
# Ruby that is copied from a page comes as a character or word to a line.
_LONGEST_BASE = 3


def is_pinyin(text: str) -> bool:
    """Whether it opens with syllables alone. Some of those are English words too."""
    opening = text[:1_000]
    words = _WORD.findall(opening)
    if len(words) < 2 or count_han(opening):
        return False
    syllables = [word for word in words if as_pinyin(word)]
    is_sure = sum(map(_is_surely_pinyin, syllables)) > len(words) / 4
    return is_sure and len(syllables) >= 0.9 * len(words)


def without_pinyin(text: str) -> str:
    words = _WORD.findall(text)
    readings = [reading for word in words if (reading := as_pinyin(word))]
    if not readings:
        return text
    toned = sum(reading.toned for reading in readings) > len(readings) / 2
    dense = sum(reading.syllables for reading in readings) >= _DENSE * count_han(text)
    # Among many syllables, even those that are also English words are pinyin.
    dense &= len(readings) >= 3 and any(map(_is_surely_pinyin, words))
    brackets = [_WORD.findall(inside) for inside in _BRACKETED.findall(text)]
    glossed = sum(map(_is_annotation, brackets)) > max(1, len(brackets) / 2)

    def bracketed(match: re.Match[str]) -> str:
        words = _WORD.findall(match[1])
        if not words or "_" in match[1] or not all(map(as_pinyin, words)):
            return match[0]
        likely = (dense or glossed) and all(_fits(word, toned) for word in words)
        return "" if likely or _is_annotation(words) else match[0]

    beside_han = (
        word for line in text.split("\n") if count_han(line) for word in _WORD.findall(line)
    )
    borrowed = {word for word in beside_han if not as_pinyin(word)}
    text = _without_lines(text, partial(_is_pinyin_line, dense=dense, borrowed=borrowed))
    text = _BRACKETED.sub(bracketed, text)
    rest = _RUN.sub(partial(_interleaved, dense=dense, toned=toned), text)
    return _STRANDED.sub("", rest) if dense and rest != text else rest


def without_zhuyin(text: str) -> str:
    if not _ZHUYIN_SIGN.search(text):
        return text
    # A lone letter is more often a slip for the character that it resembles, as ㄚ is for 丫.
    has_syllables = any(len(run) > 1 for run in _ZHUYIN.findall(text))
    text = _without_lines(text, _is_zhuyin)
    text = _BRACKETED.sub(lambda match: "" if _is_zhuyin(match[1]) else match[0], text)
    return _ZHUYIN.sub("", text) if has_syllables else text


def _is_zhuyin(part: str) -> bool:
    return bool(_ZHUYIN.search(part)) and not count_han(part)


def _is_surely_pinyin(word: str) -> bool:
    if not (reading := as_pinyin(word)):
        return False
    if not reading.toned:
        return word.islower() and len(word) > 1 and english_zipf(word) < _ENGLISH
    if word.isascii():
        return len(word) > 2  # Not "a4".
    return reading.syllables == 1 or english_zipf(word) < _ACCENTED_ENGLISH  # Not "café".


def _is_annotation(words: Sequence[str]) -> bool:
    return all(map(as_pinyin, words)) and any(map(_is_surely_pinyin, words))


def _fits(word: str, toned: bool) -> bool:
    """Among tones, a word without any is pinyin only as one neutral syllable, such as "de"."""
    if not (reading := as_pinyin(word)):
        return False
    if reading.toned:
        return _is_surely_pinyin(word) or word.islower()
    return word.islower() and (reading.syllables == 1 or not toned or _is_surely_pinyin(word))


def _is_pinyin_line(line: str, dense: bool, borrowed: set[str]) -> bool:
    """It may repeat the digits and `borrowed` words of the line that it annotates."""
    if count_han(line) or not (words := [w for w in _WORD.findall(line) if w not in borrowed]):
        return False
    pinyin = [word for word in words if as_pinyin(word)]
    sure = sum(map(_is_surely_pinyin, pinyin))
    if len(pinyin) == len(words):
        return sure > 0 or (dense and not STOP.search(line)) or (dense and line.islower())
    return len(pinyin) >= 0.6 * len(words) and sure >= 0.3 * len(words)


def _without_lines(text: str, annotates: Callable[[str], bool]) -> str:
    lines = text.split("\n")
    kept = [line for line in lines if not annotates(line)]
    sizes = [size for line in kept if (size := count_han(line))]
    is_ruby = len(lines) - len(kept) > len(sizes) / 2 > 2 and median(sizes) <= _LONGEST_BASE
    if is_ruby and STOP.search(text):
        return "\n{}\n".format("".join(line.strip() or "\n" for line in kept))
    return "\n".join(kept)


def _interleaved(run: re.Match[str], dense: bool, toned: bool) -> str:
    words = run[0].split()
    if dense and all(_fits(word, toned) for word in words):
        return ""
    after_character = _HAN.search(run.string[max(0, run.start() - 2) : run.start()])
    if not dense and not after_character:
        return run[0]
    kept = [word for word in words if not _has_tone(word)]
    return run[0] if kept == words else " ".join(kept)


def _has_tone(word: str) -> bool:
    reading = as_pinyin(word)
    return reading is not None and reading.toned and _is_surely_pinyin(word)
