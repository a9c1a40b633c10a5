"""How long a level's texts are, and how many it has."""

from collections.abc import Iterator
from itertools import combinations, pairwise

import numpy as np
import pandas as pd

from fpt.corpora.audit.findings import Finding
from fpt.messages import _, ngettext

ENOUGH_TEXTS = 5
# The share of pairs that length puts in one order. Chance gives a half.
_SEPARATES_TWO, _SEPARATES_ALL = 0.9, 0.8


def length_findings(table: pd.DataFrame, enough: int) -> Iterator[Finding]:
    lengths = {
        str(level): np.sort(texts.str.len())
        for level, texts in table.groupby("level", observed=True)["letters"]
        if len(texts) >= enough
    }
    shares, pairs = {}, {}
    for (easier, low), (harder, high) in combinations(lengths.items(), 2):
        # A tie counts half.
        shorter = (np.searchsorted(low, high, "left") + np.searchsorted(low, high, "right")) / 2
        pairs[easier, harder] = len(low) * len(high)
        shares[easier, harder] = shorter.sum() / pairs[easier, harder]
    details = [
        _(
            "{easier} and {harder}: {order} (the median text has {first:,.0f} and {second:,.0f} "
            "characters, less spaces and punctuation)",
            easier=easier,
            harder=harder,
            order=_ordered(shares[easier, harder]),
            first=np.median(lengths[easier]),
            second=np.median(lengths[harder]),
        )
        for easier, harder in pairwise(lengths)
        if not 1 - _SEPARATES_TWO < shares[easier, harder] < _SEPARATES_TWO
    ]
    if len(lengths) > 2:
        overall = float(np.average(list(shares.values()), weights=list(pairs.values())))
        if max(overall, 1 - overall) >= _SEPARATES_ALL:
            details.insert(0, _("All levels: {order}", order=_ordered(overall)))
    if details:
        yield Finding(
            "length",
            _("Length alone separates levels"),
            _(
                "A model may learn length and not difficulty. Compare its score with the length "
                "baseline's, or cut the texts to similar lengths."
            ),
            tuple(details),
        )


def _ordered(share: float) -> str:
    if share >= 0.5:
        return _("the harder text is the longer in {share:.0%} of pairs", share=share)
    return _("the easier text is the longer in {share:.0%} of pairs", share=1 - share)


def scarcity_findings(table: pd.DataFrame, enough: int) -> Iterator[Finding]:
    distinct = table.groupby("level", observed=False)["letters"].nunique()
    if len(scarce := distinct[distinct < enough]):
        yield Finding(
            "few_texts",
            ngettext(
                "Too few texts at {count:,} level", "Too few texts at {count:,} levels", len(scarce)
            ),
            _(
                "With fewer than {enough_texts}, a level's score is mostly chance. Add texts, or "
                "merge the level with its neighbour.",
                enough_texts=enough,
            ),
            tuple(
                ngettext(
                    "{level}: {count:,} distinct text",
                    "{level}: {count:,} distinct texts",
                    count,
                    level=level,
                )
                for level, count in scarce.items()
            ),
            tuple(table.index[table["level"].isin(scarce.index)]),
        )
