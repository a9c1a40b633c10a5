"""Making the table of the school year that brings in each character."""

from collections import Counter
from collections.abc import Sequence

from fpt.languages.zh.script import simplify

# With this many, the totals come nearest to the national curriculum's: 1,600 characters by year 2,
# 2,500 by year 4, 3,000 by year 6 and 3,500 by year 9.
_FEWEST_TEXTS = 5
_HEADER = """\
# Statistics of Mainland less CMER. Columns: school year; the characters that schoolbooks have used
# in five texts by the end of it, and not before.
"""


def first_year_table(texts: Sequence[str], years: Sequence[int]) -> str:
    uses, met, rows = Counter[str](), set[str](), []
    for year in sorted(set(years)):
        for text in (text for text, own in zip(texts, years, strict=True) if own == year):
            uses.update({c for c in simplify(text) if "\u3400" <= c <= "\u9fff"})
        new = {character for character, count in uses.items() if count >= _FEWEST_TEXTS} - met
        rows.append(f"{year}\t{''.join(sorted(new))}\n")
        met |= new
    return _HEADER + "".join(rows)
