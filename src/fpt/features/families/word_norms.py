"""PsyF (15) and WorF (24): the ages at which words are learned, and how common they are."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from fpt.downloads.norms import AGE_OF_ACQUISITION, SUBTLEX
from fpt.errors import FptError
from fpt.features.annotation import Annotation
from fpt.features.arithmetic import Features, triple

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
        raise FptError(f"The word norms are damaged. Delete {folder} and run again.") from error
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
