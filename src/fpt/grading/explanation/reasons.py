"""The few properties that moved a text's score most, from the model's own sum."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from fpt.features.column import Column
from fpt.grading.model import Grades, Model
from fpt.grading.sample import Numbers
from fpt.methods.ordinal import Ordinal

_SHOWN = 3
_LEAST_PUSH = 0.005  # In levels.
# To speak for its family, a column must push at least this share of what the strongest does.
_LEAST_PART = 0.4


class Reason(NamedTuple):
    push: float  # In levels up the scale, for this column and those that say much the same.
    name: str
    column: Column
    value: float
    level: int  # The level that it is compared with,
    usual: float  # and the mean of that level's examples.


def reasons(model: Model, grades: Grades) -> list[list[Reason]] | None:
    """For each text, the strongest first. None for a method that is not a sum of properties."""
    method, setup = model.fitted.method, model.fitted.setup
    if not isinstance(method, Ordinal):
        return None
    features = grades.sample.features(setup.recipe.features)
    columns = [method.difficulty_set.definitions[name] for name in setup.columns]
    families = defaultdict(list)
    for place, column in enumerate(columns):
        families[column.family].append(place)

    def of_text(values: Numbers, pushes: Numbers, level: int) -> Iterator[Reason]:
        totals = [(float(pushes[places].sum()), places) for places in families.values()]
        for push, places in sorted(totals, key=lambda total: -abs(total[0]))[:_SHOWN]:
            if abs(push) >= _LEAST_PUSH:
                # A family lists its plainest columns first.
                along = pushes[places] * push
                place = places[(along >= _LEAST_PART * along.max()).argmax()]
                column, value, means = columns[place], values[place], method.level_means[:, place]
                other = _level_to_compare(column, value, means, model.card.counts, level, push)
                yield Reason(push, setup.columns[place], column, value, other, means[other])

    rows = zip(features, method.contributions(features), grades.levels, strict=True)
    return [list(of_text(*row)) for row in rows]


def _level_to_compare(
    column: Column, value: float, means: Numbers, counts: list[int], level: int, push: float
) -> int:
    """The level that the push leads away from, or the nearest whose examples show the contrast."""
    outwards = push * (level - (len(means) - 1) / 2) > 0
    wanted = level - np.sign(push) * outwards
    gaps = column.transform(np.array([value])) - column.transform(means)
    contrasts = gaps * np.average(gaps, weights=counts) > 0
    alike = [column.shown(mean) == column.shown(value) for mean in means]
    return min(range(len(means)), key=lambda n: (not contrasts[n], alike[n], abs(n - wanted)))
