"""The grading API: read, train, grade, evaluate, explain, compare, suggest, save and load.

The command line and `fpt.Grader` are thin callers of it. Nothing here prints or exits: a problem
is an `FptError`, and what a person should know comes back as `warnings`.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd

from fpt.errors import FptError
from fpt.grading.built_in import built_in, default_scale
from fpt.grading.card import Label
from fpt.grading.catalogue import check_choice, method_name
from fpt.grading.explanation import glossary as glossaries
from fpt.grading.explanation.comparing import Comparison, comparison
from fpt.grading.explanation.explaining import Explanation, explanations
from fpt.grading.explanation.target import Target, named_target
from fpt.grading.grade_tables import grade_table, write_grades
from fpt.grading.graded import Graded
from fpt.grading.labels import with_numbers
from fpt.grading.loading import load
from fpt.grading.model import Model, metrics
from fpt.grading.numeric import numeric_metrics
from fpt.grading.reading import read, read_prose
from fpt.grading.saving import save
from fpt.grading.strings import from_strings
from fpt.grading.suggesting import suggest
from fpt.grading.texts import Texts
from fpt.grading.training import train_model, train_numeric
from fpt.installation import explaining_missing_modules
from fpt.progress import progress_bar
from fpt.texts.levels import level_key

__all__ = [
    "Choice",
    "Comparison",
    "Explanation",
    "Graded",
    "Model",
    "Target",
    "Texts",
    "built_in",
    "choose",
    "compare",
    "comparison_page",
    "default_scale",
    "evaluate",
    "explain",
    "from_strings",
    "glossary",
    "grade",
    "grade_table",
    "load",
    "named_target",
    "page",
    "read",
    "read_prose",
    "save",
    "suggest",
    "train",
    "with_numbers",
    "write_grades",
]


class Choice(NamedTuple):
    method: str
    encoder: str | None


class Trained(NamedTuple):
    model: Model
    warnings: list[str]


class Evaluation(NamedTuple):
    texts: Texts  # Without the texts whose level the model lacks.
    scores: dict[str, float]
    warnings: list[str]


@explaining_missing_modules()
def choose(method: str, *, length_blind: bool = False, encoder: str | None = None) -> Choice:
    """Checks the names quickly, so that a typo is found before any text is read."""
    name = method_name(method, length_blind)
    check_choice(name, encoder)
    return Choice(name, encoder)


@explaining_missing_modules()
def train(
    texts: Texts, order: Sequence[Label] | None, choice: Choice, *, estimate: bool
) -> Trained:
    """`order` lists the distinct levels, easiest first. It is None for texts `with_numbers`."""
    prose, labels, language = list(texts.prose), list(texts.levels), texts.language
    if order is None:
        model = train_numeric(prose, labels, language, *choice, estimate=estimate)
    else:
        model = train_model(prose, labels, order, language, *choice, estimate=estimate)
    warnings, hashes = list(texts.warnings), model.card.example_hashes
    if repeats := len(texts) - len(hashes):
        warnings.append(f"Repeated examples count once: {repeats:,} left out.")
    if len(set(hashes)) < len(hashes):
        warnings.append("Some texts stand at more than one level. `fpt audit` lists them.")
    return Trained(model, warnings)


@explaining_missing_modules()
def grade(model: Model, texts: Texts) -> Graded:
    return Graded(model, texts, model.grade(list(texts.prose)))


def evaluate(model: Model, texts: Texts) -> Evaluation:
    texts = with_numbers(texts) if model.card.numeric else _with_places(model, texts)
    grades = grade(model, texts).grades
    if grades.values is None:
        scores = metrics(texts.levels.to_numpy(np.int64), grades.probabilities)
    else:
        scores = numeric_metrics(texts.levels.to_numpy(np.float64), grades.values)
    warnings = list(texts.warnings)
    if seen := model.count_examples(list(texts.prose)):
        warnings.append(
            f"The model was trained on {seen:,} of these texts, so the figures flatter it."
        )
    return Evaluation(texts, scores, warnings)


def explain(
    graded: Graded, target: Target | None = None, *, changes: bool = True, every_word: bool = False
) -> Iterator[Explanation]:
    """Each text's reasons, marks and warnings, and with a `named_target` its changes.

    The changes take most of the time. `every_word` adds the words that are not above the level.
    """
    found = explanations(graded, target, changes=changes, every_word=every_word)
    yield from progress_bar(found, desc="Explaining", total=len(graded.texts), unit="text")


def glossary(graded: Graded, explained: Iterable[Explanation]) -> pd.DataFrame:
    return glossaries.glossary(explained, graded.model.card.language)


def compare(graded: Graded) -> Comparison:
    if len(graded.texts) != 2:
        raise FptError(f"There are {len(graded.texts):,} texts to compare. Give two.")
    return comparison(graded)


def page(
    graded: Graded,
    target: Target | None = None,
    explained: Iterable[Explanation] | None = None,
    *,
    sort: bool = False,
) -> str:
    """HTML that says why each text got its grade. Pass `explained` to reuse explanations."""
    # Jinja and the font tools take longer to import than a page takes to grade.
    from fpt.grading.page.report import report_page

    if not len(graded.texts):
        raise FptError("There are no texts to make a page of. Pass at least one.")
    explained = explain(graded, target) if explained is None else explained
    return report_page(graded, explained, target.name if target else "", sort)


def comparison_page(graded: Graded, compared: Comparison) -> str:
    from fpt.grading.page import report

    return report.comparison_page(graded, compared)


def _with_places(model: Model, texts: Texts) -> Texts:
    """With levels counted from 0. A text of a level that the model lacks is skipped."""
    places = {level_key(name): place for place, name in enumerate(model.card.names)}
    true = texts.levels.map(lambda level: places.get(level_key(level)))
    advice = f"Use one of: {', '.join(model.card.names)}."
    unknown = texts.levels[true.isna()].items()
    causes = {str(name): f"The model has no level {level!r}. {advice}" for name, level in unknown}
    return replace(texts, levels=true).without(causes)
