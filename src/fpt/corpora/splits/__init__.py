"""Splits: tables of corpus, id and role.

Randomness comes from hashing the seed with each name, so a split depends neither on the order of
rows nor on any library's version.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fpt.files import digest

# A stratified group split: the one way that texts are divided, in the study and the grader.


def stratified_group_split(
    groups: ArrayLike, levels: ArrayLike, shares: Sequence[float], seed: int
) -> NDArray[np.intp]:
    """Each text's part. A group is never divided, and each level follows `shares` if it can."""
    names, group_of = np.unique(np.asarray(groups, object), return_inverse=True)
    present, level_of = np.unique(levels, return_inverse=True)
    counts = np.zeros((len(names), len(present)), np.int64)  # [group, level]
    np.add.at(counts, (group_of, level_of), 1)
    wanted = np.outer(shares, counts.sum(axis=0))  # [part, level]
    held = np.zeros_like(wanted)
    part_of = np.zeros(len(names), np.intp)
    # Large groups go first, so that the small ones can fill the gaps.
    for group in sorted(
        range(len(names)), key=lambda n: (-counts[n].sum(), digest(seed, names[n]))
    ):
        part_of[group] = ((held + counts[group] / 2) / wanted @ counts[group]).argmin()
        held[part_of[group]] += counts[group]
    return part_of[group_of]
