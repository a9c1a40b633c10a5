"""The hybrid paper's splits: folds, transfers between corpora, training sizes and inner folds."""

import math
import re

import numpy as np
import pandas as pd

from fpt.corpora.formatting import is_tokenised
from fpt.corpora.groups import near_duplicates
from fpt.corpora.own_tables import ROLES
from fpt.corpora.splits import stratified_group_split
from fpt.errors import FptError
from fpt.files import digest
from fpt.messages import _

# What would spoil a transfer between two corpora: shared texts, and different formatting.


def shared_texts(source: pd.DataFrame, target: pd.DataFrame) -> pd.DataFrame:
    """The ids of the source's texts that stand in the target too, word for word or nearly."""
    pairs = near_duplicates([*source["text"], *target["text"]])
    rows = {min(a, b) for a, b, __ in pairs if min(a, b) < len(source) <= max(a, b)}
    return source.iloc[sorted(rows)][["id"]]


def check_formatting(corpora: dict[str, pd.DataFrame]) -> None:
    """A model would see a difference of format as one of domain."""
    for what, test, setting in [
        ("line breaks", lambda text: "\n" in text, "join_lines"),
        (_("spaces before punctuation"), is_tokenised, "detokenise"),
    ]:
        shares = pd.Series({name: t["text"].map(test).mean() for name, t in corpora.items()})
        if shares.max() > 0.5 and shares.min() < 0.1:
            raise FptError(
                "Most texts of {commonest} have {what}, and few of {rarest} do. Set `{setting}: "
                "true` for both corpora.",
                commonest=shares.idxmax(),
                what=what,
                rarest=shares.idxmin(),
                setting=setting,
            )


def fold(name: str, corpus: pd.DataFrame, number: int, folds: int, seed: int) -> pd.DataFrame:
    """Of twice as many parts as folds, one is for dev and one for testing: 8:1:1 with five."""
    parts = _equal_parts(corpus, 2 * folds, seed)
    return _split(name, corpus, parts.map({2 * number: "dev", 2 * number + 1: "test"}))


def published_fold(name: str, corpus: pd.DataFrame, number: int, pattern: str) -> pd.DataFrame:
    """`pattern` finds, in a text's id, the fold in which it is for dev or testing."""
    matches = [re.search(pattern, text_id) for text_id in corpus["id"]]
    roles = [
        ROLES.get(match["role"].casefold()) if match and match["fold"] == str(number) else None
        for match in matches
    ]
    return _split(name, corpus, pd.Series(roles, corpus.index))


def transfer(name: str, source: pd.DataFrame, other: str, target: pd.DataFrame) -> pd.DataFrame:
    sides = [(name, source, "train"), (other, target, "test")]
    tables = [pd.DataFrame({"corpus": n, "id": t["id"], "role": role}) for n, t, role in sides]
    return pd.concat(tables, ignore_index=True)


def in_role(corpus: pd.DataFrame, split: pd.DataFrame, role: str) -> pd.DataFrame:
    return corpus[corpus["id"].isin(split["id"][split["role"] == role])]


def shrunk(split: pd.DataFrame, corpus: pd.DataFrame, percent: int) -> pd.DataFrame:
    """That share of each level's training texts, rounded up. A larger share holds a smaller."""
    train = _training_texts(split, corpus)
    levels = train.sort_values("id", key=lambda ids: ids.map(digest)).groupby("level")["id"]
    kept = levels.cumcount() < levels.transform(lambda ids: math.ceil(len(ids) * percent / 100))
    return split.drop(kept.index[~kept])


def inner_fold(
    split: pd.DataFrame, corpus: pd.DataFrame, number: int, folds: int, seed: int
) -> pd.DataFrame:
    """The split's training texts alone, with one part of them held out for testing."""
    train = _training_texts(split, corpus)
    parts = _equal_parts(train, folds, seed)
    return split.loc[train.index].assign(role=np.where(parts == number, "test", "train"))


def check_usable(split: pd.DataFrame, corpus: pd.DataFrame, name: str) -> None:
    if "test" not in set(split["role"]):
        raise FptError(
            "The split {name} has no test text. Use fewer folds, or add texts.", name=name
        )
    counts = _training_texts(split, corpus)["level"].value_counts()
    if counts.min() == 0:
        raise FptError(
            "The split {name} has no training text at the level {rarest!r}. Add texts, or merge "
            "the level with another.",
            name=name,
            rarest=counts.idxmin(),
        )


def _equal_parts(corpus: pd.DataFrame, count: int, seed: int) -> "pd.Series[int]":
    levels, shares = corpus["level"].cat.codes, [1 / count] * count
    return pd.Series(stratified_group_split(corpus["group"], levels, shares, seed), corpus.index)


def _training_texts(split: pd.DataFrame, corpus: pd.DataFrame) -> pd.DataFrame:
    """The corpus's rows, with the split's index."""
    return split.loc[split["role"] == "train", ["id"]].join(corpus.set_index("id"), on="id")


def _split(name: str, corpus: pd.DataFrame, held_out: "pd.Series[str]") -> pd.DataFrame:
    roles = held_out.astype("str").fillna("train")
    return pd.DataFrame({"corpus": name, "id": corpus["id"], "role": roles})
