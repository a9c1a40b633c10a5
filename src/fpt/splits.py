"""Splits: tables of corpus, id and role.

Randomness comes from hashing the seed with each name, so a split depends neither on the order of
rows nor on any library's version.
"""

import numpy as np
import pandas as pd

from fpt.corpora.own_tables import read_partition
from fpt.errors import FptError
from fpt.files import digest
from fpt.settings.corpus import PartitionSettings
from fpt.settings.study import Study

_SIDES = np.array(["train", "dev", "test"])


def partition(name: str, corpus: pd.DataFrame, settings: PartitionSettings) -> pd.DataFrame:
    """Train, dev and test, by whole groups, with each level shared out as evenly as they allow."""
    counts = corpus.groupby(["group", "level"]).size().unstack(fill_value=0)
    groups = dict(zip(counts.index, counts.to_numpy(), strict=True))
    wanted = np.outer([settings.train, settings.dev, settings.test], counts.sum())  # [side, level]
    held = np.zeros_like(wanted)
    side_of = {}
    # Large groups go first, so that small ones can even out what they leave.
    for group in sorted(groups, key=lambda g: (-groups[g].sum(), digest(settings.seed, g))):
        sizes = groups[group]
        side = ((held + sizes / 2) / wanted @ sizes).argmin()
        held[side] += sizes
        side_of[group] = str(_SIDES[side])
    return pd.DataFrame({"corpus": name, "id": corpus["id"], "role": corpus["group"].map(side_of)})


def study_partition(study: Study, name: str, corpus: pd.DataFrame) -> pd.DataFrame:
    """The corpus's own partition file if it has one, or else a seeded partition."""
    if own := study.corpora[name].partition:
        return read_partition(study.corpora_dir / own.file, name, corpus)
    return partition(name, corpus, study.partition)


def shared_groups(corpus: pd.DataFrame, sides: pd.DataFrame) -> int:
    """How many groups stand on two sides. Only a partition file can have any."""
    return int((sides.merge(corpus, on="id").groupby("group")["role"].nunique() > 1).sum())


def supply(corpus: pd.DataFrame, sides: pd.DataFrame) -> dict[str, dict[str, int]]:
    """How many texts each side of a partition has at each level."""
    rows = sides.merge(corpus, on="id")
    return {
        str(side): {
            str(level): int(count)
            for level, count in rows["level"][rows["role"] == side].value_counts(sort=False).items()
        }
        for side in _SIDES
    }


def k_shot(corpus: pd.DataFrame, sides: pd.DataFrame, k: int, draw: int) -> pd.DataFrame:
    """k texts a level from train, and from dev as far as it has them; train's rest is unlabelled.

    Within one draw, the texts for a smaller k are among those for a larger.
    """
    rows = sides.merge(corpus[["id", "level"]], on="id")
    rows["ticket"] = [digest(draw, name) for name in rows["id"]]
    drawn = rows.sort_values("ticket").groupby(["role", "level"]).cumcount().sort_index() < k
    in_train = rows["role"] == "train"
    for level, count in rows["level"][in_train].value_counts().items():
        if count < k:
            raise FptError(f"The level {level!r} has {count} training texts, not {k}. Lower k.")
    rows.loc[in_train & ~drawn, "role"] = "unlabelled"
    return rows.loc[drawn | (rows["role"] != "dev"), ["corpus", "id", "role"]]
