"""What the English priors and built-in scales are fitted on."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from fpt.methods.ordinal.method import Ordinal
from fpt.methods.ordinal.scales import anchors
from fpt.study.shipped.fitting import direction, fitted_scale, prior_entry, prior_from
from fpt.study.shipped.graded import Graded, rated_passages

# The other columns overlap with these, or go with a text's subject more than with its level.
_PASSAGE_COLUMNS = (
    "sentence_length", "long_sentences", "commas", "above_2", "hard_per_sentence", "word_level",
    "rarity", "describer_level", "describer_difficulty", "very_hard_describer_share", "variety",
    "long_word_share", "formal_links", "prepositions", "participles",
)  # fmt: skip
# A fit favours the hard words that tell subjects apart. Equal weights did better between
# versions of one text, so the two are averaged.
_EQUAL_SHARE = 0.5


def priors(tables: Mapping[str, pd.DataFrame]) -> dict[str, Any]:
    """The priors from all the corpora, and from all but each."""
    corpora = {name: Graded.of(table) for name, table in tables.items()}
    written = [Graded.of(anchors(name)) for name in ("cefr", "us-grade")]

    def of(known: Mapping[str, Graded]) -> dict[str, Any]:
        deviations = written[0].transformed().std()
        weights = direction([*known.values(), *written], _PASSAGE_COLUMNS, deviations)
        weights = (1 - _EQUAL_SHARE) * weights + _EQUAL_SHARE / len(weights)
        passages = prior_entry(weights, deviations)
        sentences = prior_from(known["cefr_sp"]) if "cefr_sp" in known else passages
        return {"passages": passages, "sentences": sentences}

    without = {out: of({n: c for n, c in corpora.items() if n != out}) for out in corpora}
    return {"all": of(corpora), "without": without}


def scales(corpora: Mapping[str, pd.DataFrame]) -> dict[str, Ordinal]:
    return {
        name: fitted_scale(
            name, Graded.of(pd.concat([anchors(name), rated_passages(name, corpora)]))
        )
        for name in ("cefr", "us-grade")
    }
