"""The shipped table of HSK words and characters."""

from functools import cache

from fpt.data import table_lines

TABLE = "mit/hsk-words.tsv"
LEVELS = ("1", "2", "3", "4", "5", "6", "7-9")
WORD, CHARACTER = "word", "character"


@cache
def listed(kind: str) -> dict[str, int]:
    """Each word or character of the syllabus, with its level as an index into `LEVELS`."""
    rows = (line.split("\t") for line in table_lines(TABLE))
    return {
        form: LEVELS.index(level)
        for own, level, forms in rows
        if own == kind
        for form in forms.split()
    }
