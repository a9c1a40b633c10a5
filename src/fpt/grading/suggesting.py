"""A sheet of the texts that are most worth labelling, for `fpt train` to read back."""

from itertools import chain
from numbers import Integral
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from fpt.errors import FptError
from fpt.formats.tables.columns import read_roles
from fpt.grading.exports import check_destination
from fpt.grading.model import Model, text_hash
from fpt.grading.model.sample import Sample
from fpt.grading.texts import Texts
from fpt.languages import get_language
from fpt.languages.prose import clean
from fpt.messages import _
from fpt.methods.ordinal.suggestion import MOST_CHOSEN, choose

# Those that `fpt train` reads.
_SUFFIXES = (".csv", ".tsv", ".xlsx", ".jsonl", ".parquet")


class Suggested(NamedTuple):
    table: pd.DataFrame  # By id: the text, and an empty level.
    warnings: list[str]


def suggest(texts: Texts, count: int, model: Model | None = None) -> Suggested:
    """The texts keep the input's order, so that their order does not hint at their levels.

    With a model, they are the texts that add most to its examples.
    """
    if not isinstance(count, Integral) or not 1 <= count <= MOST_CHOSEN:
        raise FptError(
            "The count is {count!r}. Ask for 1 to {most_chosen} texts.",
            count=count,
            most_chosen=MOST_CHOSEN,
        )
    # A copy, a list of words or a garbled text would teach a model nothing.
    is_sound = [not notes.warnings for notes in texts.notes]
    pile = (texts.prose[is_sound] if any(is_sound) else texts.prose).drop_duplicates()
    rows = sorted(_chosen(list(pile), texts.language, count, model)) if len(pile) else []
    if not rows:
        raise FptError("There is no text here that has not been labelled. Add new texts.")
    warnings = list(texts.warnings)
    if len(rows) < count:
        warnings.append(
            _(
                "Only {count:,} of these texts are left to label, so all are listed.",
                count=len(rows),
            )
        )
    return Suggested(pile.iloc[rows].to_frame("text").assign(level=""), warnings)


def check_sheet(destination: Path, sources: list[Path]) -> None:
    """A sheet that someone has filled in is never written over."""
    check_destination(destination, sources, _SUFFIXES)
    try:
        sheets = read_roles(destination, {"text": None, "level": None}).sheets
    except (FptError, OSError):
        return
    if any(level.strip() for rows in sheets.values() for level in rows["level"]):
        raise FptError(
            "{destination} has levels in it, which would be lost. Name another file.",
            destination=destination,
        )


def _chosen(pile: list[str], language: str, count: int, model: Model | None) -> list[int]:
    features = get_language(language).difficulty_set
    columns = [features.definitions[name] for name in features.columns]
    table = Sample.unlabelled(pile, language).features(features.key)
    if model is None:
        return choose(table, columns, count)
    card = model.card
    examples = dict(zip(card.example_hashes, chain(*card.example_scores), strict=False))
    labelled = {
        known: row for row, text in enumerate(pile) for known in _hashes(text) if known in examples
    }
    return choose(
        table,
        columns,
        count,
        scores=model.grade(pile).scores,
        labelled=list(labelled.values()),
        other_scores=[score for known, score in examples.items() if known not in labelled],
    )


def _hashes(text: str) -> list[str]:
    """A text that begins like a formula comes back from a CSV sheet with an apostrophe."""
    spellings = [text, clean(f"'{text}")] if text[0] in "=+@-" else [text]
    return list(map(text_hash, spellings))
