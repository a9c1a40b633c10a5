"""One run: fit a method on a split, and predict. This code is part of every run's key."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple, Self

import numpy as np
import pandas as pd

from fpt.corpora.splits import stratified_group_split
from fpt.errors import FptError
from fpt.methods.contract import Examples, Method, NoResult, Setup, Watch
from fpt.methods.kinds import kind_of
from fpt.methods.selection import fit_best, out_of_fold, predict
from fpt.settings.methods import Recipe
from fpt.study.runs.store import level_columns

ROW = ["corpus", "id"]
_ROUNDING = 1e-9
_MOST_MISSING = 0.02


@dataclass(frozen=True)
class RunTables:
    """A run's tables. All but the split are indexed by `ROW`."""

    corpus: pd.DataFrame
    features: pd.DataFrame
    split: pd.DataFrame
    base: pd.DataFrame | None = None

    @classmethod
    def joined(
        cls,
        corpora: Mapping[str, pd.DataFrame],
        columns: Sequence[Mapping[str, pd.DataFrame]],
        split: pd.DataFrame,
        bases: Sequence[pd.DataFrame],
    ) -> Self:
        """From each corpus's table and its tables of features, all indexed by id."""
        corpus = pd.concat(corpora, names=ROW)
        # A target may call its levels by other names.
        levels = [table["level"].cat for table in corpora.values()]
        codes = pd.concat([each.codes for each in levels])
        corpus["level"] = pd.Categorical.from_codes(codes, levels[0].categories, ordered=True)
        features = pd.DataFrame(index=corpus.index)
        for tables in columns:
            features = features.join(pd.concat(tables, names=ROW))
        if not bases:
            return cls(corpus, features, split)
        # A base of stored answers may lack some texts, and nothing can be learnt from those.
        base = base_probabilities(bases)
        is_answered = pd.MultiIndex.from_frame(split[ROW]).isin(base.index[base.any(axis=1)])
        is_kept = is_answered | split["role"].isin(["test", "unlabelled"])
        return cls(corpus, features, split[is_kept], base)

    def ids(self, *roles: str) -> pd.MultiIndex:
        return pd.MultiIndex.from_frame(self.split.loc[self.split["role"].isin(roles), ROW])

    def examples(self, *roles: str) -> Examples:
        ids = self.ids(*roles)
        rows = self.corpus.loc[ids]
        base = None if self.base is None or "unlabelled" in roles else self.base.loc[ids].to_numpy()
        levels = np.array(rows["level"].cat.codes, np.int64)
        return Examples(list(rows["text"]), self.features.loc[ids].to_numpy(float), levels, base)


def base_probabilities(bases: Sequence[pd.DataFrame]) -> pd.DataFrame:
    """The first run's probabilities, but those of a later one for the texts that it held out."""
    outer, *inner = (base.set_index(ROW) for base in bases)
    held_out = [table[table["role"] == "test"] for table in inner]
    folds = ((outer.index.get_indexer(t.index), level_columns(t).to_numpy()) for t in held_out)
    in_sample = level_columns(outer)
    return pd.DataFrame(out_of_fold(in_sample.to_numpy(), folds), outer.index, in_sample.columns)


class Made(NamedTuple):
    probabilities: pd.DataFrame | None  # None if the run ended with a status.
    record: dict[str, Any]
    method: Method | None


def make_run(
    alternatives: Sequence[Recipe],
    tables: RunTables,
    *,
    seed: int,
    turn: int,
    watch: Watch | None = None,
) -> Made:
    levels = tuple(tables.corpus["level"].cat.categories)
    columns = tuple(tables.features.columns)
    language = tables.corpus["language"].iloc[0]
    train, dev, unlabelled = map(tables.examples, ("train", "dev", "unlabelled"))
    if kind_of(alternatives[0].kind).fits_on == "partition":
        train = tables.examples("train", "unlabelled")
    setups = [
        Setup(recipe=each, levels=levels, language=language, columns=columns, seed=seed, turn=turn)
        for each in alternatives
    ]
    record = {"status": "ok", "levels": levels, "labels": len(train) + len(dev), "unlabelled": 0}
    probabilities, method, recipe, started = None, None, alternatives[0], time.perf_counter()
    try:
        if len(setups) > 1 and not len(dev):
            setups = [_selected_within_train(setups, tables, unlabelled, watch)]
        setup, method = fit_best(setups, train, dev, unlabelled, watch)
        recipe = setup.recipe
        record |= getattr(method, "details", {})
        roles = [r for r in kind_of(recipe.kind).predicts if r in set(tables.split["role"])]
        by_role = [_predictions(method, tables, role) for role in roles]
        if recipe.kind == "predictions":
            _check_answered(by_role[-1])
        probabilities = pd.concat(by_role, ignore_index=True)
    except NoResult as status:
        record["status"] = str(status)
    record |= {"recipe": asdict(recipe), "seconds": time.perf_counter() - started}
    return Made(probabilities, record, method)


def _check_answered(tested: pd.DataFrame) -> None:
    """A few missing answers count as wrong. More would say nothing about the model."""
    if (missing := (~level_columns(tested).any(axis=1)).sum()) > _MOST_MISSING * len(tested):
        raise NoResult(f"{missing} of {len(tested)} texts have no stored answer")


def _selected_within_train(
    setups: list[Setup], tables: RunTables, unlabelled: Examples, watch: Watch | None
) -> Setup:
    """A transfer has no dev texts, so a fifth of its training texts stand in for them."""
    train, groups = tables.examples("train"), tables.corpus.loc[tables.ids("train"), "group"]
    parts = stratified_group_split(groups, train.levels, [0.8, 0.2], seed=0)
    rest, dev = (train.take(np.flatnonzero(parts == part)) for part in (0, 1))
    return fit_best(setups, rest, dev, unlabelled, watch)[0]


def _predictions(method: Method, tables: RunTables, role: str) -> pd.DataFrame:
    examples = tables.examples(role)
    probabilities = predict(method, examples)
    shape = len(examples), len(tables.corpus["level"].cat.categories)
    if probabilities.shape != shape or not np.isfinite(probabilities).all():
        raise FptError(
            "{name}.predict_proba must return finite numbers of shape {shape}: a row per text and "
            "a column per level.",
            name=type(method).__name__,
            shape=shape,
        )
    if (probabilities < -_ROUNDING).any():
        raise FptError(
            "{name}.predict_proba returned {least:.3g}, and a probability cannot be negative. Turn "
            "scores into probabilities, as with a softmax.",
            name=type(method).__name__,
            least=probabilities.min(),
        )
    rows = tables.split[tables.split["role"] == role].assign(level=examples.levels)
    return rows.assign(**{f"p{level}": column for level, column in enumerate(probabilities.T)})
