"""Whether a word in Latin letters can be read as pinyin."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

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
