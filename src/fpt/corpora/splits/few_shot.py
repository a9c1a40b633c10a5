"""The FPT paper's splits: one partition of a corpus, and k-shot draws from it."""

import numpy as np
import pandas as pd

from fpt.corpora.splits import stratified_group_split
from fpt.errors import FptError
from fpt.files import digest
from fpt.settings.corpus import ALL, PartitionSettings

# When the dev partition is scored, this share of train supplies the dev shots in its place.
_DEV_SHOTS_SHARE = 1 / 3


def with_scored_side(
    sides: pd.DataFrame, corpus: pd.DataFrame, settings: PartitionSettings
) -> pd.DataFrame:
    """The partition, with the role `test` for the texts that are to be scored."""
    if settings.score_on == "dev":
        sides = sides[sides["role"] != "test"]
        place, count = _places(sides, corpus, settings.seed)
        is_dev_shot = (sides["role"] == "train") & (place + 1 <= count * _DEV_SHOTS_SHARE)
        sides = sides.assign(role=sides["role"].replace("dev", "test").mask(is_dev_shot, "dev"))
    if settings.scored_per_level:
        place, __ = _places(sides, corpus, settings.seed)
        sides = sides[(sides["role"] != "test") | (place < settings.scored_per_level)]
    return sides


def _places(
    sides: pd.DataFrame, corpus: pd.DataFrame, seed: int
) -> tuple["pd.Series[int]", "pd.Series[int]"]:
    """Each text's place in a seeded order of those with its role and level, and their number."""
    rows = sides.join(corpus.set_index("id")["level"], on="id")
    shuffled = rows.sort_values("id", key=lambda ids: ids.map(lambda i: digest("scored", seed, i)))
    alike = shuffled.groupby(["role", "level"])["id"]
    return alike.cumcount()[sides.index], alike.transform("size")[sides.index]


_SIDES = np.array(["train", "dev", "test"])


def partition(name: str, corpus: pd.DataFrame, settings: PartitionSettings) -> pd.DataFrame:
    """Train, dev and test, by whole groups, with each level shared out as evenly as they allow.

    An official split is kept. If it has no dev texts, its training texts give up the dev share.
    """
    if "role" not in corpus:
        roles = _dealt(corpus, [settings.train, settings.dev, settings.test], settings.seed)
    elif (roles := corpus["role"].copy()).ne("dev").all():
        train = corpus[roles == "train"]
        roles.loc[train.index] = _dealt(train, [1 - settings.dev, settings.dev], settings.seed)
    return pd.DataFrame({"corpus": name, "id": corpus["id"], "role": roles})


def few_shot_partition(
    name: str, corpus: pd.DataFrame, settings: PartitionSettings
) -> pd.DataFrame:
    """The partition that shots are drawn from. Its role `test` is for the texts that are scored."""
    return with_scored_side(partition(name, corpus, settings), corpus, settings)


def _dealt(corpus: pd.DataFrame, shares: list[float], seed: int) -> "pd.Series[str]":
    sides = stratified_group_split(corpus["group"], corpus["level"].cat.codes, shares, seed)
    return pd.Series(_SIDES[sides], corpus.index)


def supply(corpus: pd.DataFrame, sides: pd.DataFrame) -> dict[str, dict[str, int]]:
    """How many texts each side of a partition has at each level."""
    rows = sides.merge(corpus[["id", "level"]], on="id")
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
    if k == ALL:
        return sides
    rows = sides.merge(corpus[["id", "level"]], on="id")
    rows["ticket"] = [digest(draw, name) for name in rows["id"]]
    drawn = rows.sort_values("ticket").groupby(["role", "level"]).cumcount().sort_index() < k
    in_train = rows["role"] == "train"
    for level, count in rows["level"][in_train].value_counts().items():
        if count < k:
            raise FptError(
                "The level {level!r} has {count} training texts, not {k}. Lower k.",
                level=level,
                count=count,
                k=k,
            )
    rows.loc[in_train & ~drawn, "role"] = "unlabelled"
    return rows.loc[drawn | (rows["role"] != "dev"), ["corpus", "id", "role"]]


def with_excerpts(split: pd.DataFrame, name: str, excerpts: pd.DataFrame) -> pd.DataFrame:
    """Adds the test texts once more, from the corpus of their excerpts."""
    tested = split[(split["role"] == "test") & split["id"].isin(excerpts["id"])]
    return pd.concat([split, tested.assign(corpus=name, role="excerpt")], ignore_index=True)
