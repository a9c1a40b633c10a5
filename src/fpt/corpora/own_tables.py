"""What refers to a corpus's ids: a researcher's own features or partition, or an official split."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from fpt.corpora.sources import root_of
from fpt.errors import FptError
from fpt.formats.tables import read_columns
from fpt.settings.corpus import CorpusSettings

ROLES = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("dev", "development", "val", "valid", "validation"), "dev"),
    **dict.fromkeys(("test", "testing"), "test"),
}


def read_features(path: Path, corpus: pd.DataFrame) -> pd.DataFrame:
    """Every column but `id` is a feature. Rows for other texts than the corpus's are ignored."""
    cells = _by_id(path, [], others=True)
    if len(missing := corpus["id"][~corpus["id"].isin(cells.index)]):
        raise FptError(
            "{path} has no row for the text {name!r}. Add one.", path=path, name=missing.iloc[0]
        )
    if cells.columns.empty:
        raise FptError("{path} has only an id column. Add a column for each feature.", path=path)
    cells = cells.loc[corpus["id"]]
    numbers = cells.apply(pd.to_numeric, errors="coerce").astype("float64")
    for row, column in np.argwhere(~np.isfinite(numbers.to_numpy()))[:1]:
        raise FptError(
            "{path} has {cell!r} as {column} of {index!r}. Write finite numbers, with a point for "
            "decimals.",
            path=path,
            cell=str(cells.iloc[row, column])[:40],
            column=cells.columns[column],
            index=cells.index[row],
        )
    # In a handful of texts a true feature might follow the levels by chance.
    if len(corpus) >= 20:
        levels = pd.factorize(corpus["level"])[0]
        for name in numbers:
            if np.array_equal(pd.factorize(numbers[name])[0], levels):
                raise FptError(
                    "The column {name!r} of {path} gives the level away. Remove it.",
                    name=name,
                    path=path,
                )
    return numbers


def read_partition(
    path: Path, name: str, corpus: pd.DataFrame, *, is_part: bool = False
) -> pd.DataFrame:
    """Columns `id` and `role`. A text that the file does not list takes no part.

    With `is_part`, the corpus has left some texts out, and the file may list those too.
    """
    stored = _by_id(path, ["role"])["role"]
    unknown = stored.index.difference(pd.Index(corpus["id"]))
    if len(unknown) and (not is_part or len(unknown) == len(stored)):
        raise FptError(
            "{path} lists {unknown!r}, which is no id in {name}. Its ids look like {example!r}.",
            path=path,
            unknown=unknown[0],
            name=name,
            example=corpus["id"].iloc[0],
        )
    roles = stored.str.casefold().map(ROLES)
    if len(wrong := stored[roles.isna()]):
        raise FptError(
            "{path} has the role {name!r}. Write train, dev or test.", path=path, name=wrong.iloc[0]
        )
    listed = corpus["id"][corpus["id"].isin(roles.index)]
    return pd.DataFrame({"corpus": name, "id": listed, "role": listed.map(roles)})


def _by_id(path: Path, columns: Sequence[str], others: bool = False) -> pd.DataFrame:
    table = read_columns(path, ["id", *columns], others).set_index("id")
    if len(twice := table.index[table.index.duplicated()]):
        raise FptError("{path} lists {twice!r} twice. Remove one row.", path=path, twice=twice[0])
    return table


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
        for __, row in table[roles.isna()].head(1).iterrows():
            raise FptError(
                "{origin} has {role!r} under {column}. Write train, dev or test.",
                origin=row["origin"],
                role=row["role"][:40],
                column=split.column,
            )
    else:
        root = root_of(corpus, corpora_dir) / (corpus.path if corpus.layout == "folders" else "")
        by_file = {path: _role_of(path, root, split.patterns()) for path in table["file"].unique()}
        roles = table["file"].map(by_file)
    for role in {"train": "", "test": ""} | split.patterns():
        if role not in set(roles):
            raise FptError(
                "The official split of {path} has no {role} text. Correct its partition.",
                path=corpus.path,
                role=role,
            )
    return table.loc[roles.index].assign(role=roles)


def _role_of(file: Path, root: Path, patterns: dict[str, str]) -> str:
    # A folder above the corpus may happen to be called train or test.
    within = file.relative_to(root) if file.is_relative_to(root) else Path(*file.parts[-2:])
    places = [within, *within.parents[:-1]]
    found = [role for role in patterns if any(place.match(patterns[role]) for place in places)]
    if len(found) > 1:
        raise FptError(
            "{file} is named under both {found} and {second}. Correct one.",
            file=file,
            found=found[0],
            second=found[1],
        )
    if not found:
        raise FptError(
            "{file} is none of the partition's {names}. Name it there, or under exclude.",
            file=file,
            names=", ".join(patterns.values()),
        )
    return found[0]
