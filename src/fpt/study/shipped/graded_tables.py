"""Texts of known level, as the tables of features that priors and scales are fitted on."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

import numpy as np
import pandas as pd

from fpt.data import FOLDER
from fpt.features.difficulty_set import DifficultySet, Numbers
from fpt.languages import get_language
from fpt.languages.extraction import feature_table
from fpt.methods.scales import DEFINITIONS

FEATURES: Final = "difficulty_v2"
_RATED_CHARACTERS = {"en": 2000, "zh": 250}  # How much of a text was read to label it.
_SHINGLE, _MOST_SHARED = 8, 0.1


@dataclass(frozen=True)
class Graded:
    features: pd.DataFrame
    levels: Numbers  # From 0.
    language: str

    @classmethod
    def of(cls, corpus: pd.DataFrame) -> "Graded":
        language = corpus["language"].iloc[0]
        features = feature_table(corpus["text"], language, FEATURES)
        # Use the out-of-fold school years: in-sample ones would get too much weight.
        if "school_year" in corpus:
            features["school_year"] = corpus["school_year"]
        return cls(features, np.array(corpus["level"].cat.codes, np.float64), language)

    @property
    def feature_set(self) -> DifficultySet:
        sets = get_language(self.language).difficulty_sets
        return next(each for each in sets if each.key == FEATURES)

    def transformed(self) -> pd.DataFrame:
        lengths, columns = self.features["length"].to_numpy(), self.feature_set.definitions
        return pd.DataFrame(
            {n: c.as_read(self.features[n].to_numpy(), lengths) for n, c in columns.items()}
        )


def rated_passages(scale: str, corpora: Mapping[str, pd.DataFrame]) -> pd.DataFrame:
    """The corpora's passages that a model labelled on a built-in scale, as a corpus."""
    ratings = pd.read_csv(FOLDER / "anchors/ratings.csv", dtype=str).dropna(subset=scale)
    texts = pd.concat({name: own.set_index("id")["text"] for name, own in corpora.items()})
    rated = texts.loc[pd.MultiIndex.from_frame(ratings[["corpus", "id"]])]
    definition = DEFINITIONS[scale]
    return pd.DataFrame(
        {
            "text": [text[: _RATED_CHARACTERS[definition.language]] for text in rated],
            "level": pd.Categorical(ratings[scale], definition.levels, ordered=True),
            "language": definition.language,
        }
    )


def apart_from(corpus: pd.DataFrame, other: pd.DataFrame) -> pd.DataFrame:
    """Without the texts that share over a tenth of their runs of characters with the other's."""
    seen = set().union(*map(_shingles, other["text"]))
    is_new = [len(own & seen) <= _MOST_SHARED * len(own) for own in map(_shingles, corpus["text"])]
    return corpus[is_new].reset_index(drop=True)


def _shingles(text: str) -> set[str]:
    letters = "".join(filter(str.isalpha, text))
    return {letters[at : at + _SHINGLE] for at in range(max(1, len(letters) - _SHINGLE + 1))}
