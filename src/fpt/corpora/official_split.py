"""Each text's role in the split that came with its corpus."""

from pathlib import Path

import pandas as pd

from fpt.corpora.own_tables import ROLES, read_partition
from fpt.corpora.sources import root_of
from fpt.errors import FptError
from fpt.settings.corpus import CorpusSettings


def with_roles(table: pd.DataFrame, corpus: CorpusSettings, corpora_dir: Path) -> pd.DataFrame:
    """`table` has each text's `file` and `origin`, and under `role` its cell, if it has one."""
    split = corpus.partition
    assert split
    if split.file:
        is_part = bool(corpus.only or corpus.exclude)
        listed = read_partition(corpora_dir / split.file, corpus.path, table, is_part=is_part)
        roles = listed["role"]
    elif split.column:
        roles = table["role"].str.casefold().map(ROLES)
        for _, row in table[roles.isna()].head(1).iterrows():
            raise FptError(
                f"{row['origin']} has {row['role'][:40]!r} under {split.column}. "
                "Write train, dev or test."
            )
    else:
        root = root_of(corpus, corpora_dir) / (corpus.path if corpus.layout == "folders" else "")
        by_file = {path: _role_of(path, root, split.patterns()) for path in table["file"].unique()}
        roles = table["file"].map(by_file)
    for role in {"train": "", "test": ""} | split.patterns():
        if role not in set(roles):
            raise FptError(
                f"The official split of {corpus.path} has no {role} text. Correct its partition."
            )
    return table.loc[roles.index].assign(role=roles)


def _role_of(file: Path, root: Path, patterns: dict[str, str]) -> str:
    # A folder above the corpus may happen to be called train or test.
    within = file.relative_to(root) if file.is_relative_to(root) else Path(*file.parts[-2:])
    places = [within, *within.parents[:-1]]
    found = [role for role in patterns if any(place.match(patterns[role]) for place in places)]
    if len(found) > 1:
        raise FptError(f"{file} is named under both {found[0]} and {found[1]}. Correct one.")
    if not found:
        raise FptError(
            f"{file} is none of the partition's {', '.join(patterns.values())}. "
            "Name it there, or under exclude."
        )
    return found[0]
