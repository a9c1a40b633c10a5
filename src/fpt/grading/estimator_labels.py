"""Checking and ordering the labels that are passed to `fpt.Grader`."""

import math
from collections.abc import Iterable, Sequence
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from fpt.errors import FptError
from fpt.grading.card import Label
from fpt.grading.training import check_level_count
from fpt.texts.levels import level_key, order_levels
from fpt.texts.numbers import numbers_of


def checked_labels(y: Any) -> list[Label]:
    if isinstance(y, str) or not isinstance(y, Iterable):
        raise FptError("Expected a level for each text. Pass a list or a Series of them.")
    column = np.asarray(y).ravel() if getattr(y, "shape", ())[1:] == (1,) else y
    labels = [label.item() if isinstance(label, np.generic) else label for label in column]
    for row, label in enumerate(labels):
        if not isinstance(label, Label) or pd.isna(label) or not str(label).strip():
            raise FptError(f"The level in place {row} is {label!r}. Pass a name or a number.")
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
            raise FptError(f"The level in place {row} is {labels[row]!r}. Pass a number.")
    return numbers


def categorical_order(y: object) -> list[Label] | None:
    dtype = getattr(y, "dtype", None)
    is_ordered = isinstance(dtype, pd.CategoricalDtype) and dtype.ordered
    return dtype.categories.tolist() if is_ordered and dtype else None


def ordered_levels(labels: Sequence[Label], given: Sequence[Label] | None) -> list[Label]:
    by_key: dict[str, Label] = {}
    for label in dict.fromkeys(labels):
        if (first := by_key.setdefault(level_key(str(label)), label)) != label:
            raise FptError(f"The levels {first!r} and {label!r} are one level. Spell them alike.")
    distinct = list(by_key.values())
    check_level_count(distinct)
    if isinstance(given, str):
        raise FptError(f"levels is {given!r}. Pass a list, easiest first.")
    if given is None and isinstance(distinct[0], Real):
        return sorted(distinct)
    # A fold of a cross-validation may lack one of the levels.
    listed = None if given is None else [str(g) for g in given if level_key(str(g)) in by_key]
    try:
        return [by_key[level_key(name)] for name in order_levels(map(str, distinct), listed)]
    except FptError as error:
        raise FptError(str(error).replace("--levels", "levels=[...]")) from None
