"""Making the table of English word forms from its sources."""

import csv
import gzip
import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

from fpt.data.frequencies import word_shares
from fpt.languages.en.word_lists import (
    DESCRIBER,
    FUNCTION,
    LEVELS,
    LOWEST_ZIPF,
    NOUN,
    OTHER,
)

_HEADER = """\
# CC BY-SA 4.0. From the CEFR-J Wordlist 1.5 (Yukio Tono, Tokyo University of Foreign Studies), the
# Octanove Vocabulary Profile (Octanove Labs), wordfreq (Robyn Speer, with the freely available
# SUBTLEX of Marc Brysbaert and others) and LemmInflect (Brad Jascob). README.md has the credits.
# Columns: form; lemma, if it differs; level, with ? if estimated; Zipf frequency; part of speech.
"""
_FORM = re.compile("[a-z]+")
_PARTS = {"noun": NOUN} | dict.fromkeys(
    ("verb", "vern", "adjective", "adverb", "adj", "adv"), DESCRIBER
)
# An unlisted word is at B1, B2 or C1 from these frequencies upwards, and otherwise at C2.
_ESTIMATES = ((4.3, 2), (3.5, 3), (2.8, 4))
# Rarer forms that no dictionary has are left out.
_LEAST_OTHER_ZIPF = 2.7
# An ending, and what may stand in its place in the word that it was built on.
_DERIVATIONS = (
    ("ily", "y"), ("ally", ""), ("bly", "ble"), ("ly", ""), ("iness", "y"), ("ness", ""),
    ("er", ""), ("er", "e"), ("ful", ""), ("less", ""), ("ment", ""), ("able", ""), ("able", "e"),
)  # fmt: skip
_SHORTEST_BASE = 4
_TOO_PLAIN_TO_LIST = (
    "oh", "ah", "ha", "wow", "zero", "third", "fourth", "fifth", "sixth", "seventh", "eighth",
    "ninth", "tenth", "km", "kg", "cm",
)  # fmt: skip


def word_table(profiles: Path, inflections: Path) -> str:
    """`profiles` is the folder of the two CEFR lists, and `inflections` LemmInflect's table."""
    frequencies = word_shares("en", "large")
    listed, (lemmas, parts, names) = _listed(profiles), _dictionary(inflections)
    common = [form for form, share in frequencies.items() if _zipf(share) >= _LEAST_OTHER_ZIPF]
    forms = sorted(filter(_FORM.fullmatch, {*listed, *lemmas, *common}))

    def lemma_of(form: str) -> str:
        """The easiest that it could be, as a reader would take it."""
        plural_of = [form[:-1]] * (form.endswith("s") and form[:-1] in listed and len(form) > 3)
        return min(
            [form] * (form in listed) + sorted(lemmas.get(form, plural_of)) or [form],
            key=lambda w: (listed[w][0], 0) if w in listed else (9, -frequencies.get(w, 0)),
        )

    chosen = {form: lemma_of(form) for form in forms}
    families: defaultdict[str, float] = defaultdict(float)
    for form, lemma in chosen.items():
        families[lemma] += frequencies.get(form, 0)
    rows = []
    for form, lemma in chosen.items():
        zipf = _zipf(families[lemma])
        if lemma in listed:
            level, part = LEVELS[listed[lemma][0]], listed[lemma][1]
        else:
            level, part = f"{LEVELS[_estimate(lemma, zipf, listed)]}?", parts.get(lemma, OTHER)
        cells = (form, lemma * (lemma != form), level, f"{zipf:.1f}", part + "N" * (form in names))
        rows.append("\t".join(cells) + "\n")
    return _HEADER + "".join(rows)


def _listed(profiles: Path) -> dict[str, tuple[int, str]]:
    """Each headword's lowest level, and its part of speech there."""
    senses = defaultdict(list)
    for path in sorted(profiles.glob("*vocabulary-profile*.csv")):
        with path.open(encoding="utf-8-sig", newline="") as file:
            for row in csv.DictReader(file):
                sense = LEVELS.index(row["CEFR"]), _PARTS.get(row["pos"] or "noun", FUNCTION)
                for spelling in row["headword"].lower().split("/"):
                    senses[spelling.strip(". ")].append(sense)
    order = (FUNCTION, NOUN, DESCRIBER)
    return {word: min(own, key=lambda s: (s[0], order.index(s[1]))) for word, own in senses.items()}


def _dictionary(inflections: Path) -> tuple[dict[str, set[str]], dict[str, str], set[str]]:
    """Each form's lemmas, each lemma's part of speech, and the forms that may be names."""
    lemmas, names = defaultdict(set), set()
    parts: dict[str, str] = {}
    with gzip.open(inflections, "rt", encoding="utf-8", newline="") as file:
        for form, category, own in csv.reader(file):
            if not form.islower():
                names.add(form.lower())
                continue
            for lemma in own.split("/"):
                lemmas[form].add(lemma)
                parts.setdefault(lemma, _PARTS.get(category, FUNCTION))
    return lemmas, parts, names


def _estimate(lemma: str, zipf: float, listed: Mapping[str, tuple[int, str]]) -> int:
    """By its frequency, or one level above the listed word that it is built on. At least B1."""
    if lemma in _TOO_PLAIN_TO_LIST:
        return 0
    by_frequency = next((level for least, level in _ESTIMATES if zipf >= least), len(LEVELS) - 1)
    by_base = (max(2, listed[base][0] + 1) for base in _bases(lemma) if base in listed)
    return min([by_frequency, *by_base])


def _bases(lemma: str) -> Iterator[str]:
    built_on = [lemma.removesuffix(end) + old for end, old in _DERIVATIONS if lemma.endswith(end)]
    return (base for base in (*built_on, lemma.removeprefix("un")) if len(base) >= _SHORTEST_BASE)


def _zipf(frequency: float) -> float:
    return max(LOWEST_ZIPF, math.log10(frequency or 1e-9) + 9)
