"""Scores that were learnt from rated texts: a weight for each word and each pair of words."""

from collections.abc import Collection, Mapping
from functools import cache
from itertools import repeat

import numpy as np

from fpt.data import table_lines
from fpt.features.feature_set import Numbers

# A text counts as if it had this many more words of no weight, since few words say little.
_ADDED_WORDS = 3


def term_values(counts: Mapping[str, float], length: int) -> Numbers:
    """What each weight is multiplied by. A word that recurs is the subject, and counts for less."""
    values = np.sqrt(np.fromiter(counts.values(), np.float64, len(counts)))
    return values / (values.sum() or 1) * length / (length + _ADDED_WORDS)


def learnt_scores(table: str, counts: Mapping[str, float], length: int) -> Numbers:
    """One for each of the table's columns."""
    places, weights = _weights(table)
    rows = np.fromiter(map(places.get, counts, repeat(0)), np.intp, len(counts))
    return weights[1] + term_values(counts, length) @ weights[rows]


def known_terms(table: str) -> Collection[str]:
    return _weights(table)[0]


@cache
def _weights(table: str) -> tuple[dict[str, int], Numbers]:
    """Row 0 is for unknown terms. Row 1, the table's first, has the intercepts."""
    terms, *columns = zip(*(line.split("\t") for line in table_lines(table)), strict=True)
    weights = np.pad(np.array(columns, np.float64).T, ((1, 0), (0, 0)))
    return {term: place for place, term in enumerate(terms, start=1)}, weights
