"""Checking and ordering the labels that are passed to `fpt.Grader`."""

import math
from collections.abc import Iterable, Sequence
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from fpt.errors import FptError
from fpt.formats.levels import OPTION, level_key, order_levels
from fpt.formats.numbers import numbers_of
from fpt.grading.model.card import Label
from fpt.grading.model.training import check_level_count
from fpt.messages import with_names


def checked_labels(y: Any) -> list[Label]:
    if isinstance(y, str) or not isinstance(y, Iterable):
        raise FptError("Expected a level for each text. Pass a list or a Series of them.")
    column = np.asarray(y).ravel() if getattr(y, "shape", ())[1:] == (1,) else y
    labels = [label.item() if isinstance(label, np.generic) else label for label in column]
    for row, label in enumerate(labels):
        if not isinstance(label, Label) or pd.isna(label) or not str(label).strip():
            raise FptError(
                "The level in place {row} is {label!r}. Pass a name or a number.",
                row=row,
                label=label,
            )
    if len({isinstance(label, str) for label in labels}) > 1:
        raise FptError(
            "Some levels are names and some are numbers. Make them all one or the other."
        )
    return labels


def as_numbers(labels: Sequence[Label]) -> list[float]:
    values = numbers_of(label for label in labels if isinstance(label, str))
    numbers = [values.get(own, math.nan) if isinstance(own, str) else float(own) for own in labels]
    for row, number in enumerate(numbers):
        if not math.isfinite(number):
            raise FptError(
                "The level in place {row} is {label!r}. Pass a number.", row=row, label=labels[row]
            )
    return numbers


def categorical_order(y: object) -> list[Label] | None:
    dtype = getattr(y, "dtype", None)
    is_ordered = isinstance(dtype, pd.CategoricalDtype) and dtype.ordered
    return dtype.categories.tolist() if is_ordered and dtype else None


def ordered_levels(labels: Sequence[Label], given: Sequence[Label] | None) -> list[Label]:
    by_key: dict[str, Label] = {}
    for label in dict.fromkeys(labels):
        if (first := by_key.setdefault(level_key(str(label)), label)) != label:
            raise FptError(
                "The levels {first!r} and {label!r} are one level. Spell them alike.",
                first=first,
                label=label,
            )
    distinct = list(by_key.values())
    check_level_count(distinct)
    if isinstance(given, str):
        raise FptError("levels is {given!r}. Pass a list, easiest first.", given=given)
    if given is None and isinstance(distinct[0], Real):
        return sorted(distinct)
    # A fold of a cross-validation may lack one of the levels.
    listed = None if given is None else [str(g) for g in given if level_key(str(g)) in by_key]
    try:
        return [by_key[level_key(name)] for name in order_levels(map(str, distinct), listed)]
    except FptError as error:
        message = with_names(error.message, lambda own: "levels=[...]" if own == OPTION else own)
        raise FptError(message) from None


def as_encoded(y: object, levels: Sequence[Label]) -> Sequence[Label]:
    """`levels`, or their numbers if scikit-learn has put those in place of the labels.

    `cross_val_predict`, `VotingClassifier` and others number the labels in sorted order.
    """
    if isinstance(levels, str) or not (isinstance(y, np.ndarray) and y.dtype.kind in "iu"):
        return levels
    codes, listed = set(y.ravel().tolist()), list(levels)
    is_named = {level_key(str(code)) for code in codes} <= {level_key(str(own)) for own in listed}
    is_mixed = len({isinstance(own, str) for own in listed}) > 1
    if is_named or is_mixed or not codes <= set(range(len(listed))):
        return levels
    order = [sorted(listed).index(own) for own in listed]
    if len(listed) - 1 not in codes and order != sorted(order):
        raise FptError(
            "scikit-learn has numbered the labels, and they are fewer than levels lists, so they "
            "cannot be matched. List only the levels that occur."
        )
    return order
