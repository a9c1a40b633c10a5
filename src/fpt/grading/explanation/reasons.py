"""What makes a text harder or easier than another, or than a level's average text.

A reason's size is how far the model's score moves if one family of measures takes the other's
values. It is given only with a measure whose figures point the same way.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from fpt.features.feature_set import Column, Numbers
from fpt.grading.graded import ignores_length
from fpt.grading.model import Model
from fpt.grading.phrasing import capitalised, language_of
from fpt.messages import _, say

_SHOWN = 3
_LEAST_SIZE = 0.02  # In levels.
# A column is shown for its family only if its effect is at least this share of the largest.
_LEAST_PART = 0.4
# Heaps's law: roughly the power of a text's length by which each unit of measure grows with it.
_GROWTH = {"count": 0.8, "rate": 0.25, "share": 0.1, "mean": 0.05, "density": -0.2}
# Two figures are worth showing only above these limits: for the larger one, and for their gap.
_WORTH_SAYING = {"count": (0, 1), "rate": (0.3, 0.1), "share": (0.015, 0.01), "mean": (0, 0.1)}


@dataclass(frozen=True)
class Reason:
    family: str  # Such as "sentences". It is the same in every language.
    heading: str
    direction: Literal["harder", "easier"]
    size: float  # In levels.
    measure: str  # The feature that is given as evidence,
    value: float  # its value in this text,
    reference: float  # and in what the text is compared with.
    text: str

    def said(self, language: str) -> "Reason":
        text = capitalised(say(self.text, language))
        return replace(self, heading=say(self.heading, language), text=text)


def reasons(
    model: Model,
    own: Numbers,
    other: Numbers,
    name: str,
    *,
    is_text: bool = False,
    word_limit: int | None = None,
) -> list[Reason]:
    """The strongest first. `own` and `other` are rows of features, and `name` is the other's.

    The other is a level's average, unless it `is_text`. With the `word_limit` of the marks, the
    evidence for vocabulary is the share of words that are marked, wherever that share bears it out.
    """
    wording, method = language_of(model.card).wording, model.novelty_method
    names, definitions = method.setup.columns, method.difficulty_set.definitions
    sentence = (
        _("{phrase}; “{level}” texts average {usual}.")
        if model.card.scale
        else _("{phrase}; your “{level}” texts average {usual}.")
    )
    if is_text or not model.card.has_levels:
        sentence = _("{phrase}, against {usual} in “{level}”.")
    found = []
    # Between two texts, length matters as long as it counts for either.
    counts_length = is_text or not ignores_length(model, own[None])[0]
    shares = language_of(model.card).vocabulary.column
    preferred = None if word_limit is None else f"{shares}_{word_limit + 1}"
    effects = _effects(model, own, other, counts_length, preferred)
    for size, place in sorted(effects, key=lambda effect: -abs(effect[0]))[:_SHOWN]:
        measure, column = names[place], definitions[names[place]]
        words = sentence.format(
            phrase=wording.columns[measure].format(value=shown(column, own[place])),
            level=name,
            usual=wording.units.get(measure, "{value}").format(value=shown(column, other[place])),
        )
        found.append(
            Reason(
                family=column.family,
                heading=wording.families[column.family],
                direction="harder" if size > 0 else "easier",
                size=abs(size),
                measure=measure,
                value=float(own[place]),
                reference=float(other[place]),
                text=words,
            )
        )
    return found


def shown(column: Column, value: float) -> str:
    number = 100 * value if column.unit == "share" else value
    is_whole = column.unit == "count" or number >= (10 if column.unit == "share" else 20)
    digits = f"{number:,.0f}" if is_whole else f"{number:.1f}".removesuffix(".0")
    return digits + "%" * (column.unit == "share")


def at_length_of(model: Model, own: Numbers, other: Numbers) -> Numbers:
    """The features that the text would have if it were as long as the other.

    A longer text has more different hard words, for one. The part of such a gap that length
    explains is credited to length, and not to vocabulary.
    """
    method = model.novelty_method
    columns = [method.difficulty_set.definitions[name] for name in method.setup.columns]
    length = method.setup.columns.index("length")
    powers = np.array([_GROWTH[column.unit] * column.depends_on_length for column in columns])
    scaled = own * (other[length] / max(own[length], 1)) ** powers
    scaled[length] = other[length]
    return scaled.clip(np.minimum(own, other), np.maximum(own, other))


def _effects(
    model: Model, own: Numbers, other: Numbers, counts_length: bool, preferred: str | None
) -> Iterator[tuple[float, int]]:
    """For each family with evidence: how much harder it makes the text, and the column to show."""
    method, phrases = model.novelty_method, language_of(model.card).wording.columns
    names = method.setup.columns
    columns = [method.difficulty_set.definitions[name] for name in names]
    length = names.index("length")
    start = at_length_of(model, own, other) if counts_length else own
    families = defaultdict(list)
    for place, column in enumerate(columns):
        if place != length:
            families[column.family].append(place)
    changed = np.zeros((len(families), len(names)), bool)
    for row, places in zip(changed, families.values(), strict=True):
        row[places] = True
    changed = np.vstack([np.eye(len(names), dtype=bool), changed])
    trials = np.vstack([own, start, np.where(changed, other, start)])
    scores = model.card.sign * model.scores_of(trials)
    by_column, by_family = np.split(scores[1] - scores[2:], [len(names)])
    by_column[length] = scores[0] - scores[1]

    for size, places in [
        (by_column[length], [length]),
        *zip(by_family, families.values(), strict=True),
    ]:
        evidence = [
            place
            for place in places
            if names[place] in phrases
            and (place == length or not columns[place].depends_on_length)
            and _shows(columns[place], own[place], other[place]) * size > 0
        ]
        evidence = [place for place in evidence if names[place] == preferred] or evidence
        if evidence and abs(size) >= _LEAST_SIZE:
            # A family lists its plainest columns first.
            parts = (by_column[evidence] * size).clip(0)
            yield float(size), evidence[(parts >= _LEAST_PART * parts.max()).argmax()]


def _shows(column: Column, value: float, other: float) -> float:
    """1 if a reader would take these figures to mean harder, -1 if easier, and 0 if nothing."""
    least, least_gap = _WORTH_SAYING[column.unit]
    if max(value, other) < least or abs(value - other) < least_gap:
        return 0
    is_visible = shown(column, value) != shown(column, other)
    return is_visible * column.direction * float(np.sign(value - other))
