"""The lexical families: TTRF (5), VarF (12), PsyF (15) and WorF (24)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import sqrt
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from fpt.downloads.packages import AGE_OF_ACQUISITION, SUBTLEX
from fpt.errors import FptError
from fpt.features.annotation import Annotation, Features, log, ratio, triple

# TTRF (5): how varied the vocabulary is. Higher is more varied.

_MTLD_THRESHOLD = 0.72


def type_token(text: Annotation) -> Features:
    """With U distinct words among T: U/T, U/√(2T), ln U/ln T, (ln U)²/ln(T/U), and MTLD."""
    total, distinct = len(text.words), len(set(text.words))
    return {
        "SimpTTR_S": ratio(distinct, total),
        "CorrTTR_S": ratio(distinct, sqrt(2 * total)),
        "BiLoTTR_S": ratio(log(distinct), log(total)),
        "UberTTR_S": ratio(log(distinct) ** 2, log(ratio(total, distinct))),
        "MTLDTTR_S": (_mtld_pass(text.words) + _mtld_pass(text.words[::-1])) / 2,
    }


def _mtld_pass(words: Sequence[str]) -> float:
    """T/factors. A factor is a stretch over which the type/token ratio sinks to the threshold."""
    factors, length = 0.0, 0
    seen: set[str] = set()
    for word in words:
        seen.add(word)
        length += 1
        if len(seen) / length <= _MTLD_THRESHOLD:
            factors, length, seen = factors + 1, 0, set()
    if length:
        factors += (1 - len(seen) / length) / (1 - _MTLD_THRESHOLD)
    return ratio(len(words), factors)


# VarF (12): how varied the nouns, verbs, adjectives and adverbs are.

_POS = {"No": "NOUN", "Ve": "VERB", "Aj": "ADJ", "Av": "ADV"}


def variation(text: Annotation) -> Features:
    """With n tokens and u distinct lemmas: u/n, u²/n and u/√(2n). Higher is more varied."""
    features: Features = {}
    for code, pos in _POS.items():
        tokens = text.pos_counts[pos]
        distinct = len({token.lemma for token in text.tokens if token.pos == pos})
        features[f"Simp{code}V_S"] = ratio(distinct, tokens)
        features[f"Squa{code}V_S"] = ratio(distinct**2, tokens)
        features[f"Corr{code}V_S"] = ratio(distinct, sqrt(2 * tokens))
    return features


# PsyF (15) and WorF (24): the ages at which words are learned, and how common they are.

# Feature code: the column that it sums.
_AGES = {
    "AAKuW": "AoA_Kup",
    "AAKuL": "AoA_Kup_lem",
    "AABiL": "AoA_Bird_lem",
    "AABrL": "AoA_Bristol_lem",
    "AACoL": "AoA_Cort_lem",
}
_FREQUENCIES = {
    "SbFrQ": "FREQcount",
    "SbCDC": "CDcount",
    "SbFrL": "FREQlow",
    "SbCDL": "Cdlow",
    "SbSBW": "SUBTLWF",
    "SbL1W": "Lg10WF",
    "SbSBC": "SUBTLCD",
    "SbL1C": "Lg10CD",
}
_CODES = (*_AGES, *_FREQUENCIES)


@dataclass(frozen=True)
class Norms:
    row_of: Mapping[str, int]
    values: NDArray[np.float64]  # (words, codes), with 0 where a table has no value


NO_NORMS = Norms({}, np.zeros((0, len(_CODES))))


def word_norms(text: Annotation, norms: Norms) -> Features:
    """The triple of each column's sum over W. An unlisted word adds 0."""
    rows = [norms.row_of[word] for word in text.words if word in norms.row_of]
    features: Features = {}
    for code, total in zip(_CODES, norms.values[rows].sum(axis=0).tolist(), strict=True):
        features |= triple(code, total, text)
    return features


@cache
def load_norms(folder: Path) -> Norms:
    try:
        ages = _read(folder / AGE_OF_ACQUISITION, "Word", list(_AGES.values()))
        frequencies = _read(folder / SUBTLEX, "Word_lowercased", list(_FREQUENCIES.values()))
    except (OSError, ValueError) as error:
        raise FptError(
            "The word norms are damaged. Delete {folder} and run again.", folder=folder
        ) from error
    table = ages.join(frequencies, how="outer").fillna(0.0)
    row_of = {word: row for row, word in enumerate(table.index.tolist())}
    return Norms(row_of, np.ascontiguousarray(table, np.float64))


def _read(path: Path, key: str, columns: list[str]) -> pd.DataFrame:
    # Only the numbers can be missing: "null", "nan" and "none" are also words.
    table = pd.read_csv(
        path,
        encoding="utf-8-sig",
        usecols=[key, *columns],
        dtype={key: "str", **dict.fromkeys(columns, "float64")},
        keep_default_na=False,
        na_values={column: ["none", "NA", ""] for column in columns},
    )
    return table.set_index(key)[columns]
