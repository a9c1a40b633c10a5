"""All the texts of one command, graded on one model, or each on the scale for its language."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from fpt.errors import FptError
from fpt.grading.explanation import tables
from fpt.grading.explanation.explaining import Explanation
from fpt.grading.explanation.target import Target, named_target
from fpt.grading.exports import JSON_SUFFIXES, export, output_file
from fpt.grading.graded import Graded
from fpt.grading.model import Model
from fpt.grading.model.card import Label
from fpt.grading.model.loading import built_in, default_scale
from fpt.messages import say
from fpt.settings import LANGUAGES


class Section(NamedTuple):
    """The texts on one scale."""

    graded: Graded
    target: Target | None = None
    explained: Sequence[Explanation] = ()


def targets(models: Sequence[Model], wanted: Label | None) -> list[Target | None]:
    """A level belongs to one scale. The texts on another get no target."""
    found = [None if wanted is None else target_if_any(model, wanted) for model in models]
    if wanted is not None and not any(found):
        named_target(models[0], wanted)
    return found


def target_if_any(model: Model, wanted: Label) -> Target | None:
    try:
        return named_target(model, wanted)
    except FptError:
        return None


def check_target(model: Model | None, wanted: Label, language: str | None) -> None:
    """Find a typo before any text is read. Without a model, a default scale must have it."""
    codes = [language] if language else list(LANGUAGES)
    models = [model] if model else map(built_in, map(default_scale, codes))
    if not any(target_if_any(own, wanted) for own in models):
        named_target(model or built_in(default_scale(codes[0])), wanted)


@dataclass(frozen=True)
class Pile:
    sections: Sequence[Section]
    # The ids as they were read. Without them, one section follows another.
    order: Sequence[str] | None = None
    formulas: bool = False  # Whether the table has the classic formulas.

    @property
    def warnings(self) -> list[str]:
        return [line for section in self.sections for line in section.graded.warnings]

    def table(self, *, for_json: bool = False, explained: bool = False) -> pd.DataFrame:
        """On several scales, it has the first one's columns, then `scale` and the others'."""
        found = [
            tables.grade_table(
                graded, own, target.name if target else "", for_json=for_json, explained=explained
            )
            for graded, target, own in self.sections
        ]
        if self.formulas:
            pairs = zip(found, self.sections, strict=True)
            found = [section.graded.with_formulas(table) for table, section in pairs]
        if len(found) == 1:
            return found[0]
        for place, section in enumerate(self.sections):
            own, scale = found[place], section.graded.model.card.scale
            # Whole numbers would become fractions beside an empty cell.
            own = own.astype(dict.fromkeys(own.select_dtypes("integer"), "Int64"))
            found[place] = own.assign(scale=scale.name if scale else "")
        table = pd.concat(found).set_index("id")
        return (table if self.order is None else table.loc[list(self.order)]).reset_index()

    def glossary(self) -> pd.DataFrame:
        return pd.concat(
            tables.glossary(explained, graded.model.card.language)
            for graded, target, explained in self.sections
            if target
        )

    def write_glossary(self, destination: Path) -> None:
        """A .txt file has cards for Anki."""
        if destination.suffix.lower() != ".txt":
            export(self.glossary(), destination)
            return
        with output_file(destination) as path:
            path.write_text(tables.anki_cards(self.glossary()), "utf-8")

    def write(self, destination: Path, *, explained: bool = False) -> None:
        suffix, first = destination.suffix.lower(), self.sections[0].graded
        table = self.table(for_json=suffix in JSON_SUFFIXES, explained=explained)
        explanations = [own for section in self.sections for own in section.explained]
        further = tables.sheets(explanations) if explained and suffix == ".xlsx" else {}
        if skipped := first.texts.skipped:
            rows = [[say(cell, first.messages or "en") for cell in row] for row in skipped]
            further["skipped"] = pd.DataFrame(rows, columns=["name", "cause"])
        export(table, destination, further)
