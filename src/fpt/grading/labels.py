"""Reading the examples' labels as numbers, and noticing when they should be."""

from dataclasses import replace

from fpt.grading.texts import Texts
from fpt.texts.numbers import look_like_measurements, numbers_of


def with_numbers(texts: Texts) -> Texts:
    """A text whose label is not a number is skipped."""
    labels = texts.levels.map(str)
    values = labels.map(numbers_of(labels))
    causes = {
        name: f"Its level {label!r} is not a number. Correct it."
        for name, label in labels[values.isna()].items()
    }
    return replace(texts, levels=values).without(causes)  # type: ignore[arg-type]


def numeric_hint(texts: Texts, option: str = "--numeric") -> str | None:
    labels = list(map(str, texts.levels))
    if not look_like_measurements(labels):
        return None
    return (
        f"The {len(set(labels)):,} levels look like scores, and each is taken for a level of its "
        f"own. To get a number in the same units for each text, train with {option}."
    )
