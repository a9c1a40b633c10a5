"""Learning a weight for each word and pair of words, by ridge regression on rated texts."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from scipy.sparse import csr_array, diags_array
from sklearn.linear_model import Ridge
from sklearn.model_selection import GroupKFold

from fpt.features.feature_set import Integers
from fpt.features.word_weights import term_values

_FEWEST_TEXTS, _FOLDS, _PENALTY = 8, 5, 0.005


def fit_word_weights(
    terms: Sequence[Mapping[str, float]], texts: pd.DataFrame, scores: Sequence[str]
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The weights by term, intercepts first, and each text's scores from a fit without its group.

    `texts` has a `length`, a `group` and a `weight`, and a rating for each score that it teaches.
    """
    in_texts = Counter(term for own in terms for term in own)
    kept = sorted(term for term, count in in_texts.items() if count >= _FEWEST_TEXTS)
    # A rarer term may have a larger weight, as with TF-IDF.
    rarity = 0.2 + np.log(len(terms) / np.array([in_texts[term] for term in kept])) / 5
    design = _design(terms, texts["length"].tolist(), kept) @ diags_array(rarity)

    def fitted(score: str, rows: Integers) -> Ridge:
        rated = rows[texts[score].notna().to_numpy()[rows]]
        own = texts.iloc[rated]
        return Ridge(_PENALTY, solver="lsqr").fit(design[rated], own[score], own["weight"])

    folds = list(GroupKFold(_FOLDS).split(design, groups=texts["group"]))
    weights, held_out = {}, {}
    for score in scores:
        whole = fitted(score, np.arange(len(texts)))
        weights[score] = np.append(whole.intercept_, whole.coef_ * rarity)
        held_out[score] = np.zeros(len(texts))
        for rest, own in folds:
            held_out[score][own] = fitted(score, rest).predict(design[own])
    return pd.DataFrame(weights, ["<intercept>", *kept]), pd.DataFrame(held_out, texts.index)


def _design(terms: Sequence[Mapping[str, float]], lengths: list[int], kept: list[str]) -> csr_array:
    places = {term: place for place, term in enumerate(kept)}
    cells = [
        (value, row, places[term])
        for row, (own, length) in enumerate(zip(terms, lengths, strict=True))
        for term, value in zip(own, term_values(own, length).tolist(), strict=True)
        if term in places
    ]
    values, rows, columns = zip(*cells, strict=True)
    where = np.array(rows, np.int32), np.array(columns, np.int32)
    return csr_array((values, where), shape=(len(terms), len(kept)))
