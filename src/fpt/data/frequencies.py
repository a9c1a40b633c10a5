"""How common a word is, from wordfreq's lists."""

import gzip
import math
import re
import unicodedata
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

import msgpack

# The lists hold the parts of "well-known" and of "l'heure", and not the whole.
_BETWEEN_PARTS = re.compile(r"-|(?:(?<=\b\w)|(?<=\b\w\w))'(?=[aehiouyáéíóúàèìòùâêîôûåïöœ])")


@cache
def word_shares(language: str, size: Literal["small", "large", "best"]) -> dict[str, float]:
    """Each word's share of all words, the commonest first. Not every language has a large list."""
    # Importing wordfreq would take longer than grading an English page does.
    package = find_spec("wordfreq")
    assert package and package.origin
    pattern = f"{size.replace('best', '*')}_{language}.msgpack.gz"
    path = min(Path(package.origin).with_name("data").glob(pattern))
    shares: dict[str, float] = {}
    # After a header, the words stand in bands that fall by a centibel each.
    _, *bands = msgpack.unpackb(gzip.decompress(path.read_bytes()))
    for centibels, words in enumerate(bands):
        shares.update(dict.fromkeys(words, 10 ** (-centibels / 100)))
    return shares


@lru_cache(maxsize=65_536)
def english_frequency(word: str) -> float:
    """To three significant digits, or 0 if it is not listed. A compound is rarer than its parts."""
    parts = _BETWEEN_PARTS.split(unicodedata.normalize("NFC", word).casefold().rstrip(":"))
    shares = [word_shares("en", "large").get(part.replace("’", "'"), 0) for part in parts]
    return float(f"{1 / sum(1 / share for share in shares):.3g}") if all(shares) else 0.0


def english_zipf(word: str) -> float:
    """log10 of the occurrences in a billion words, or 0 if it is not listed."""
    return round(math.log10(english_frequency(word) or 1e-9) + 9, 2)
