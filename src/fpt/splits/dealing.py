"""Sharing out a corpus's groups."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from fpt.files import digest


def deal(corpus: pd.DataFrame, shares: Sequence[float], seed: int) -> "pd.Series[int]":
    """Each text's part: whole groups, with each level shared out as evenly as they allow."""
    counts = corpus.groupby(["group", "level"]).size().unstack(fill_value=0)
    groups = dict(zip(counts.index, counts.to_numpy(), strict=True))
    wanted = np.outer(shares, counts.sum())  # [part, level]
    held = np.zeros_like(wanted)
    part_of = {}
    # Large groups go first, so that small ones can even out what they leave.
    for group in sorted(groups, key=lambda g: (-groups[g].sum(), digest(seed, g))):
        sizes = groups[group]
        part_of[group] = int(((held + sizes / 2) / wanted @ sizes).argmin())
        held[part_of[group]] += sizes
    return corpus["group"].map(part_of)
