"""English syllables, estimated from spelling."""

import re
from functools import lru_cache

_VOWEL_RUN = re.compile("[aeiouy]+")


@lru_cache(maxsize=65_536)
def count_syllables(word: str) -> int:
    """Runs of vowels, y included. A lone e at the end is silent, unless it is the only run."""
    word = word.lower()
    runs = _VOWEL_RUN.findall(word)
    silent_e = len(runs) > 1 and runs[-1] == "e" and word.endswith("e")
    return len(runs) - silent_e
