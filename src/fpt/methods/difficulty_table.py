"""Reading the difficulty table, and what is expected of it before any example is seen."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fpt.errors import FptError
from fpt.features.difficulty import priors
from fpt.methods.contract import Setup

Numbers = NDArray[np.float64]
# Median lengths in words, below and above which English examples are one or the other.
_SENTENCES, _PASSAGES = 30, 90
# For `level_shares`. Few single sentences are at either end of a scale, and textbooks have somewhat
# fewer texts there. English passages are expected evenly.
_SENTENCE_GATHERING, _CHINESE_GATHERING = 1.4, 0.2


@dataclass(frozen=True)
class Prior:
    """Each array has a value for each column asked for."""

    deviations: Numbers
    weights: Numbers


def column(setup: Setup, features: Numbers, name: str) -> Numbers:
    if name not in setup.columns:
        raise FptError(
            f"The kind {setup.recipe.kind} reads the column {name!r} of the difficulty features, "
            "which these features lack. Give it the difficulty features."
        )
    return features[:, setup.columns.index(name)]


def gathering(setup: Setup, features: Numbers) -> float:
    if setup.language == "zh":
        return _CHINESE_GATHERING
    return _SENTENCE_GATHERING * _like_sentences(setup, features)


def prior_for(setup: Setup, features: Numbers, names: Sequence[str], length_blind: bool) -> Prior:
    def table(prior: dict[str, tuple[float, float, float]]) -> Numbers:
        return np.array([prior[name] for name in names]).T

    if setup.language == "zh":
        deviations, weights, blind_weights = table(priors.CHINESE)
    else:
        share = _like_sentences(setup, features)
        sentences, passages = table(priors.ENGLISH_SENTENCES), table(priors.ENGLISH_PASSAGES)
        deviations, weights, blind_weights = share * sentences + (1 - share) * passages
    return Prior(deviations, blind_weights if length_blind else weights)


def _like_sentences(setup: Setup, features: Numbers) -> float:
    length = np.median(column(setup, features, "length"))
    return float(np.interp(length, [_SENTENCES, _PASSAGES], [1, 0]))
