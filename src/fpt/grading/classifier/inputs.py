"""Checking the texts, features and labels that are passed to `fpt.FPTClassifier`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd
from scipy.sparse import issparse

from fpt.errors import FptError
from fpt.grading.labels import as_encoded, categorical_order, ordered_levels
from fpt.grading.model.card import Label
from fpt.grading.model.sample import columns_of
from fpt.languages.detection import detect_language
from fpt.languages.extraction import as_list, checked_prose, checked_text, feature_table
from fpt.methods.contract import NO_LEVEL, Examples, Setup
from fpt.progress import showing_progress
from fpt.settings.methods import FeatureSetName


@dataclass(frozen=True)
class Given:
    texts: list[str]
    features: pd.DataFrame | None  # Columns without names are numbered.

    @property
    def is_own(self) -> bool:
        return self.features is not None

    def columns(self, feature_set: FeatureSetName | None, language: str) -> tuple[str, ...]:
        if self.features is None:
            return columns_of(feature_set, language)
        return tuple(self.features.columns)

    def more(self, others: Any) -> "Given":
        """More texts, or more rows of features if these texts have their own."""
        if not self.is_own or _has_texts(others):
            return given(others)
        features = _table(others)
        return Given([""] * len(features), features)

    def read_as(self, setup: Setup, needs_own: bool = False) -> Examples:
        """Without features, the texts are cleaned and measured as the study's are."""
        texts, values = self.texts, np.zeros((len(self.texts), 0))
        if self.features is not None:
            values = _in_order(self.features, setup.columns) if setup.recipe.features else values
        elif not needs_own:
            texts = [checked_prose(*each, setup.language).text for each in enumerate(texts)]
        if self.features is None and setup.recipe.features:
            if needs_own or setup.columns != columns_of(setup.recipe.features, setup.language):
                raise FptError(
                    "The training texts have features of your own. Pass those of these texts too."
                )
            with showing_progress():
                found = feature_table(
                    pd.Series(texts, dtype=object), setup.language, setup.recipe.features
                )
            values = found.to_numpy(float)
        return Examples(texts, values, np.full(len(texts), NO_LEVEL))


def given(texts: Any, features: Any = None) -> Given:
    """A data frame may hold both: one column of texts, and numbers in the others."""
    if isinstance(texts, pd.DataFrame):
        numbers = texts.select_dtypes(["number", "bool"])
        if texts.shape[1] - numbers.shape[1] != 1 or (numbers.shape[1] and features is not None):
            raise FptError(
                "A data frame must have one column of texts, and in the others all the features, "
                "as numbers."
            )
        texts = texts.drop(columns=numbers.columns).iloc[:, 0]
        features = numbers if numbers.shape[1] else features
    if isinstance(texts, np.ndarray) and texts.shape[1:] == (1,):
        texts = texts.ravel()
    strings = [checked_text(*each) for each in enumerate(as_list(texts))]
    table = None if features is None else _table(features)
    if table is not None and len(table) != len(strings):
        raise FptError(
            "There are {count:,} texts and {rows:,} rows of features. Pass one row for each text.",
            count=len(strings),
            rows=len(table),
        )
    return Given(strings, table)


def _has_texts(value: Any) -> bool:
    return (
        isinstance(value, pd.DataFrame) and len(value.select_dtypes(["object", "str"]).columns) > 0
    )


def _table(features: Any) -> pd.DataFrame:
    try:
        table = pd.DataFrame(features.toarray() if issparse(features) else features).astype(float)
    except (ValueError, TypeError) as error:
        raise FptError(
            "The features must be a table of numbers, with a row for each text."
        ) from error
    table = table.rename(columns=str)
    if len(table) and (table.columns.empty or table.columns.has_duplicates):
        raise FptError("The features need one or more columns, each with a name of its own.")
    for row, column in np.argwhere(~np.isfinite(table.to_numpy()))[:1]:
        raise FptError(
            "The feature {name} of text {row} is {value}. Pass finite numbers.",
            name=table.columns[column],
            row=int(row),
            value=table.iloc[row, column],
        )
    return table


def _in_order(features: pd.DataFrame, columns: Sequence[str]) -> Any:
    """By name if both have names, and else by place."""
    numbered = [str(number) for number in range(len(columns))]
    if set(features.columns) == set(columns):
        return features[list(columns)].to_numpy()
    if features.shape[1] == len(columns) and numbered in (list(features.columns), list(columns)):
        return features.to_numpy()
    raise FptError(
        "These {count:,} features are not the {fitted:,} that the model was fitted with. Pass the "
        "same columns.",
        count=features.shape[1],
        fitted=len(columns),
    )


def class_order(
    y: Any, labels: Sequence[Label], levels: Sequence[Label] | None, is_needed: bool
) -> list[Label]:
    """As `levels` says, or as the labels show. Labels with no order are sorted."""
    distinct = sorted(set(labels))
    if len(distinct) < 2:
        raise FptError("The examples have fewer than two labels. Add texts with another.")
    listed = categorical_order(y) if levels is None else as_encoded(y, levels)
    try:
        return ordered_levels(labels, listed)
    except FptError:
        if is_needed or levels is not None:
            raise
        return distinct


def language_of(texts: Sequence[str]) -> str:
    found = Counter(map(detect_language, texts[:: len(texts) // 50 + 1]))
    return found.most_common(1)[0][0] or "other"


def with_labels(examples: Examples, labels: Sequence[Label], order: Sequence[Label]) -> Examples:
    if len(examples) != len(labels):
        raise FptError(
            "There are {count:,} texts and {labels:,} labels. Pass one label for each text.",
            count=len(examples),
            labels=len(labels),
        )
    places = {label: place for place, label in enumerate(order)}
    if unknown := [label for label in labels if label not in places]:
        raise FptError("No training text has the label {label!r}. Add one.", label=unknown[0])
    return replace(examples, levels=np.array([places[label] for label in labels], np.int64))


def divided(examples: Examples, share: float, seed: int) -> tuple[Examples, Examples]:
    """That share of each class is held out, if that is at least one text of every class."""
    if not (isinstance(share, int | float) and 0 <= share < 1):
        raise FptError("dev_share is {share}. Pass 0 or more, below 1.", share=share)
    counts = (np.bincount(examples.levels) * share + 1e-9).astype(int)
    order = np.random.default_rng(seed).permutation(len(examples))
    is_dev = np.zeros(len(examples), bool)
    for level, count in enumerate(counts if counts.all() else ()):
        is_dev[order[examples.levels[order] == level][:count]] = True
    return examples.take(np.flatnonzero(~is_dev)), examples.take(np.flatnonzero(is_dev))
