"""The shipped table of English word forms."""

from functools import cache, lru_cache
from typing import NamedTuple

from fpt.data import table_lines

TABLE = "cc-by-sa/english-words.tsv"
LEVELS = ("A1", "A2", "B1", "B2", "C1", "C2")
LOWEST_ZIPF = 1.5
# Parts of speech. `OTHER` is for a form that no dictionary here has, which is most often a name.
NOUN, DESCRIBER, FUNCTION, OTHER = "n", "d", "f", "x"


class Entry(NamedTuple):
    lemma: str
    level: int
    listed: bool
    zipf: float  # log10 of the lemma's occurrences, in all its forms, in a billion words.
    part: str  # A describer is a verb, adjective or adverb.
    is_also_name: bool


@lru_cache(maxsize=65_536)
def entry(form: str) -> Entry:
    """`form` is in lower case."""
    if form not in _rows():
        return Entry(form, len(LEVELS) - 1, False, LOWEST_ZIPF, OTHER, False)
    lemma, level, zipf, part = _rows()[form].split("\t")
    return Entry(
        lemma or form, LEVELS.index(level[:2]), "?" not in level, float(zipf), part[0], "N" in part
    )


@cache
def _rows() -> dict[str, str]:
    # A row is parsed only when its word is met, so that one page is graded quickly.
    return {form: rest for form, _, rest in (line.partition("\t") for line in table_lines(TABLE))}
