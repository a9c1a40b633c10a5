"""Making the table of HSK words and characters from the syllabus."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path

from fpt.data.copied import word_numbers
from fpt.languages.chinese.copied_tables import HSK_2_WORDS
from fpt.languages.chinese.vocabulary.table import CHARACTER, LEVELS, WORD

_HEADER = """\
# The words and characters of the HSK standard of 2021, from ivankra/hsk30, under the MIT licence:
# Copyright (c) 2023 Ivan Krasilnikov, (c) 2021 Shawky, (c) 2021 Pleco Inc. See README.md.
# Words that HSK 2.0 has at a lower level take that one, from the package hsk30 (MIT).
# Columns: word or character; level; all that have it.
"""


def word_table(syllabus: Path) -> str:
    """`syllabus` is the folder of hsk30.csv and hsk30-chars.csv.

    A word that HSK 2.0 taught earlier keeps that level. The standard of 2021 has 踢 at 6 and lacks
    熊猫, which most textbooks teach in the first year.
    """
    rows = []
    sources = ((WORD, "hsk30.csv", "Simplified"), (CHARACTER, "hsk30-chars.csv", "Hanzi"))
    for kind, name, column in sources:
        older = word_numbers(HSK_2_WORDS) if kind == WORD else {}
        lowest = {word: level - 1 for word, level in older.items() if word.isalpha()}
        with (syllabus / name).open(encoding="utf-8-sig", newline="") as file:
            for row in csv.DictReader(file):
                for form in _forms(row[column]):
                    lowest[form] = min(LEVELS.index(row["Level"]), lowest.get(form, len(LEVELS)))
        for number, level in enumerate(LEVELS):
            forms = sorted(form for form in lowest if lowest[form] == number)
            rows.append(f"{kind}\t{level}\t{' '.join(forms)}\n")
    return _HEADER + "".join(rows)


def _forms(headword: str) -> Iterator[str]:
    """爸爸|爸 has two forms, and so has 有（一）些. In 第（第二）, the brackets hold an example."""
    for variant in re.sub(r"[\d…]|（\w+）$", "", headword).split("|"):
        for form in {re.sub("（.*）", "", variant), re.sub("[（）]", "", variant)}:
            yield form
            # The northern 儿 is often left unwritten.
            if len(form) > 2 and form.endswith("儿"):
                yield form[:-1]
