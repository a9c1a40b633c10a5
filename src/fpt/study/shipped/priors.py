"""Fitting directions of difficulty on several corpora at once."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from scipy.optimize import nnls

from fpt.study.shipped.graded_tables import Graded

_RIDGE, _ROUNDS = 0.3, 8
# The other columns overlap with these, or go with a text's subject more than with its level.
_PASSAGE_COLUMNS = (
    "sentence_length", "long_sentences", "commas", "above_2", "hard_per_sentence", "word_level",
    "rarity", "describer_level", "describer_difficulty", "very_hard_describer_share", "variety",
    "long_word_share", "formal_links", "prepositions", "participles",
)  # fmt: skip
# A fit favours the hard words that tell subjects apart. Equal weights did better between
# versions of one text, so the two are averaged.
_EQUAL_SHARE = 0.5


def english_priors(corpora: Mapping[str, Graded], anchors: Sequence[Graded]) -> dict[str, Any]:
    """The priors from all the corpora, and from all but each. The first anchors set the spread."""

    def priors(known: Mapping[str, Graded]) -> dict[str, Any]:
        deviations = anchors[0].transformed().std()
        weights = direction([*known.values(), *anchors], _PASSAGE_COLUMNS, deviations)
        weights = (1 - _EQUAL_SHARE) * weights + _EQUAL_SHARE / len(weights)
        passages = _entry(weights, deviations)
        sentences = _fitted_alone(known["cefr_sp"]) if "cefr_sp" in known else passages
        return {"passages": passages, "sentences": sentences}

    without = {out: priors({n: c for n, c in corpora.items() if n != out}) for out in corpora}
    return {"all": priors(corpora), "without": without}


def chinese_priors(schoolbooks: Graded, learners: Graded) -> dict[str, Any]:
    return {
        "schoolbooks": _fitted_alone(schoolbooks),
        "whole_schoolbooks": _fitted_alone(schoolbooks, blind=False),
        "learners": _fitted_alone(learners),
    }


def direction(
    corpora: Sequence[Graded], columns: Sequence[str], deviations: "pd.Series[float]"
) -> "pd.Series[float]":
    """Ridge regression with each weight's sign fixed by its column, scaled to an L1 norm of 1.

    Each corpus counts equally, and has its own offset and slope, since their scales differ.
    """
    definitions = corpora[0].feature_set.definitions
    signed = np.array(
        [
            sign * unit
            for unit, name in zip(np.eye(len(columns)), columns, strict=True)
            for sign in ([definitions[name].direction] if definitions[name].direction else [1, -1])
        ]
    )
    designs, targets = [], []
    for corpus in corpora:
        scores = (corpus.transformed() / deviations)[list(columns)].to_numpy()
        levels, size = corpus.levels, len(corpus.levels) ** 0.5
        designs.append((scores - scores.mean(axis=0)) @ signed.T / size)
        targets.append((levels - levels.mean()) / levels.std() / size)
    penalty = (_RIDGE * len(corpora)) ** 0.5 * np.eye(len(signed))
    target, slopes = np.concatenate([*targets, np.zeros(len(signed))]), np.ones(len(corpora))
    for _ in range(_ROUNDS):
        scaled = (slope * design for slope, design in zip(slopes, designs, strict=True))
        weights = nnls(np.vstack([*scaled, penalty]), target)[0]
        fits = [design @ weights for design in designs]
        slopes = np.array([fit @ y / (fit @ fit) for fit, y in zip(fits, targets, strict=True)])
        slopes /= np.exp(np.log(slopes).mean())
    found = weights @ signed
    return pd.Series(found / abs(found).sum(), list(columns))


def _fitted_alone(corpus: Graded, blind: bool = True) -> dict[str, Any]:
    definitions, deviations = corpus.feature_set.definitions, corpus.transformed().std()
    columns = [name for name, c in definitions.items() if not (blind and c.depends_on_length)]
    return _entry(direction([corpus], columns, deviations), deviations)


def _entry(weights: "pd.Series[float]", deviations: "pd.Series[float]") -> dict[str, Any]:
    rounded = weights.round(3)
    return {"weights": rounded[rounded != 0].to_dict(), "deviations": deviations.round(4).to_dict()}
