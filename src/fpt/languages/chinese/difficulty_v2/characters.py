"""Making the table of characters: the commonest ones, and the school year that each suggests."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold

from fpt.features.difficulty_set import Numbers
from fpt.languages.chinese.difficulty.lexicon import load_lexicon
from fpt.languages.chinese.difficulty.measures import character_tally
from fpt.languages.chinese.script import simplify
from fpt.languages.chinese.vocabulary.table import WORD, listed

_FEWEST_TEXTS = 20  # For a character to have a year of its own.
_SHRINKAGE, _RIDGE = 0.2, 0.03
# The characters of HSK 1's words suggest no later year than this. 弟 otherwise would, for 弟子.
_BEGINNERS_YEAR = 2


def character_table(texts: Sequence[str], grades: Numbers) -> tuple[dict[str, Any], Numbers]:
    """The table, and each text's school year from a fit that left it out."""
    tallies = (character_tally(simplify(text)) for text in texts)
    vectoriser = DictVectorizer()
    counts = vectoriser.fit_transform(
        dict(zip(tally.items, tally.chances / tally.chances.sum(), strict=True))
        for tally in tallies
    )
    kept = counts.getnnz(axis=0) >= _FEWEST_TEXTS
    shares, characters = counts[:, kept].toarray(), vectoriser.get_feature_names_out()[kept]
    beginners = {c for word, level in listed(WORD).items() if level == 0 for c in word}
    is_capped = np.isin(characters, list(beginners))
    held_out = np.zeros(len(grades))
    for fitted_on, rest in KFold(5, shuffle=True, random_state=0).split(shares):
        years, rare = _years(shares[fitted_on], grades[fitted_on], is_capped)
        held_out[rest] = rare + shares[rest] @ (years - rare)
    years, rare = _years(shares, grades, is_capped)
    by_year: defaultdict[int, str] = defaultdict(str)
    for character, year in zip(characters, years, strict=True):
        by_year[round(year)] += character
    table = {
        "commonest": "".join(load_lexicon().basic),
        "rare_year": round(rare, 1),
        "by_year": dict(sorted(by_year.items())),
    }
    return table, held_out.clip(0)


def _years(shares: Numbers, grades: Numbers, is_capped: NDArray[np.bool_]) -> tuple[Numbers, float]:
    """Ridge regression towards the mean grade of the texts that a character stands in."""
    weights = shares.T @ (grades - grades.mean()) / (shares.sum(axis=0) + _SHRINKAGE)
    weights *= np.polyfit(shares @ weights, grades, 1)[0]
    ridge = Ridge(_RIDGE).fit(shares, grades - shares @ weights)
    years = ridge.intercept_ + weights + ridge.coef_
    return np.where(is_capped, years.clip(max=_BEGINNERS_YEAR), years), float(ridge.intercept_)
