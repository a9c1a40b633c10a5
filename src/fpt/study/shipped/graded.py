"""Texts of known level, as the measures that priors and scales are fitted on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from fpt.features.feature_set import DifficultySet, Numbers
from fpt.languages import get_language
from fpt.languages.extraction import feature_table

_SHINGLE, _MOST_SHARED = 8, 0.1


@dataclass(frozen=True)
class Graded:
    features: pd.DataFrame
    levels: Numbers  # From 0. A text may lie between two.
    language: str
    weights: Numbers  # Each text's, in a fit. Their sum is the corpus's share.

    @classmethod
    def of(cls, corpus: pd.DataFrame) -> "Graded":
        """`level` is a category, or else a number."""
        language, levels = corpus["language"].iloc[0], corpus["level"]
        key = get_language(language).difficulty_set.key
        features = feature_table(corpus["text"], language, key).reset_index(drop=True)
        # A measure that was learnt from this corpus comes with it, out of fold. In-sample values
        # would get too much weight.
        for name in features.columns.intersection(corpus.columns):
            features[name] = corpus[name].to_numpy()
        numbers = np.array(levels.cat.codes if levels.dtype == "category" else levels, np.float64)
        return cls(features, numbers, language, np.full(len(corpus), 1 / len(corpus)))

    @classmethod
    def joined(cls, parts: Sequence["Graded"]) -> "Graded":
        """Of corpora whose levels are on one scale."""
        return cls(
            pd.concat([part.features for part in parts], ignore_index=True),
            np.concatenate([part.levels for part in parts]),
            parts[0].language,
            np.concatenate([part.weights for part in parts]),
        )

    def with_share(self, share: float) -> "Graded":
        return replace(self, weights=self.weights * share / self.weights.sum())

    @property
    def feature_set(self) -> DifficultySet:
        return get_language(self.language).difficulty_set

    def transformed(self) -> pd.DataFrame:
        lengths, columns = self.features["length"].to_numpy(), self.feature_set.definitions
        return pd.DataFrame(
            {n: c.as_read(self.features[n].to_numpy(), lengths) for n, c in columns.items()}
        )


def apart_from(corpus: pd.DataFrame, other: pd.DataFrame) -> pd.DataFrame:
    """Without the texts that share over a tenth of their runs of characters with the other's."""
    seen = set().union(*map(_shingles, other["text"]))
    is_new = [len(own & seen) <= _MOST_SHARED * len(own) for own in map(_shingles, corpus["text"])]
    return corpus[is_new].reset_index(drop=True)


def _shingles(text: str) -> set[str]:
    letters = "".join(filter(str.isalpha, text))
    return {letters[at : at + _SHINGLE] for at in range(max(1, len(letters) - _SHINGLE + 1))}
