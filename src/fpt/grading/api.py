"""The grading API: read, train, grade, evaluate, explain, compare, suggest, save and load.

The command line and `fpt.Grader` are thin callers of it. Nothing here prints or exits: a problem
is an `FptError`, and what a person should know comes back as `warnings`. Both are messages,
which `fpt.messages.say` gives in any language.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, get_args

import numpy as np
import pandas as pd

from fpt.errors import FptError
from fpt.extras import naming_missing_extras
from fpt.formats.levels import level_key
from fpt.grading.explanation import tables
from fpt.grading.explanation.explaining import Comparison, Explanation, comparison, explanations
from fpt.grading.explanation.readers import ANY_READERS, Readers
from fpt.grading.explanation.tables import grade_table
from fpt.grading.explanation.target import Target, named_target
from fpt.grading.graded import Graded
from fpt.grading.model import Model, metrics
from fpt.grading.model.card import Label
from fpt.grading.model.choices import check_choice, method_name
from fpt.grading.model.loading import built_in, default_scale, load
from fpt.grading.model.numeric import numeric_metrics
from fpt.grading.model.saving import save
from fpt.grading.model.training import train_model, train_numeric
from fpt.grading.pile import Pile, Section, targets
from fpt.grading.suggesting import suggest
from fpt.grading.texts import Texts, with_numbers
from fpt.grading.texts.reading import from_strings, read, read_prose
from fpt.grading.texts.sorting import by_language
from fpt.languages.detection import detect_language
from fpt.messages import READER_LANGUAGES, _, joined
from fpt.progress import tracked
from fpt.settings import Pinyin

__all__ = [
    "Comparison",
    "Explanation",
    "Graded",
    "Model",
    "Pile",
    "Readers",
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
    "grade_pile",
    "grade_table",
    "handout",
    "load",
    "named_target",
    "page",
    "pile_page",
    "read",
    "read_prose",
    "save",
    "suggest",
    "train",
    "with_numbers",
]


class Trained(NamedTuple):
    model: Model
    warnings: list[str]


class Evaluation(NamedTuple):
    texts: Texts  # Without the texts whose level the model lacks.
    scores: dict[str, float]
    warnings: list[str]


@naming_missing_extras()
def choose(method: str, *, length_blind: bool = False, encoder: str | None = None) -> str:
    """The method's full name. This is quick, so that a typo is found before any text is read."""
    name = method_name(method, length_blind)
    check_choice(name, encoder)
    return name


@naming_missing_extras()
def train(
    texts: Texts,
    order: Sequence[Label] | None,
    method: str = "ordinal",
    encoder: str | None = None,
    *,
    estimate: bool,
) -> Trained:
    """`order` lists the distinct levels, easiest first. It is None for texts `with_numbers`."""
    prose, labels, language = list(texts.prose), list(texts.levels), texts.language
    doubts: list[str] = []
    if order is None:
        model = train_numeric(prose, labels, language, method, encoder, estimate=estimate)
    else:
        others = [text for text in texts.unlabelled if detect_language(text) == language]
        model, doubts = train_model(
            prose, labels, order, language, method, encoder, estimate=estimate, unlabelled=others
        )
    warnings, hashes = [*texts.warnings, *doubts], model.card.example_hashes
    if repeats := len(texts) - len(hashes):
        warnings.append(_("Repeated examples count once: {repeats:,} left out.", repeats=repeats))
    if len(set(hashes)) < len(hashes):
        warnings.append(_("Some texts stand at more than one level. `fpt audit` lists them."))
    return Trained(model, warnings)


@naming_missing_extras()
def grade(
    model: Model, texts: Texts, messages: str | None = None, readers: Readers = ANY_READERS
) -> Graded:
    """`messages` is the language of the warnings, explanations and pages, if not the texts'."""
    if messages not in (None, *READER_LANGUAGES):
        raise FptError(
            "messages is {messages!r}. Use one of: {names}.",
            messages=messages,
            names=joined(READER_LANGUAGES),
        )
    return Graded(model, texts, model.grade(list(texts.prose)), messages, readers)


def grade_pile(
    model: Model | None,
    texts: Texts,
    messages: str | None = None,
    *,
    target: Label | None = None,
    explained: bool = False,
    sort: bool = False,
    formulas: bool = False,
    readers: Readers = ANY_READERS,
) -> Pile:
    """Without a model, each language has its built-in scale, and `sort` orders each on its own."""
    groups = by_language(texts)
    models = [model or built_in(default_scale(own.language)) for own in groups]
    sections = []
    for own, scale, aim in zip(groups, models, targets(models, target), strict=True):
        graded = grade(scale, own, messages, readers)
        graded = graded.take(graded.easiest_first()) if sort else graded
        sections.append(
            Section(graded, aim, list(explain(graded, aim)) if aim or explained else ())
        )
    return Pile(sections, None if sort else list(texts.prose.index), formulas)


def evaluate(model: Model, texts: Texts) -> Evaluation:
    if not model.card.has_levels:
        raise FptError("This scale has no levels to be right or wrong about. Train a model.")
    texts = with_numbers(texts) if model.card.numeric else _with_places(model, texts)
    grades = grade(model, texts).grades
    if grades.values is None:
        scores = metrics(texts.levels.to_numpy(np.int64), grades.probabilities)
    else:
        scores = numeric_metrics(texts.levels.to_numpy(np.float64), grades.values)
    warnings = list(texts.warnings)
    if seen := model.count_examples(list(texts.prose)):
        warnings.append(
            _(
                "The model was trained on {seen:,} of these texts, so the figures flatter it.",
                seen=seen,
            )
        )
    return Evaluation(texts, scores, warnings)


def explain(
    graded: Graded, target: Target | None = None, *, changes: bool = True, every_word: bool = False
) -> Iterator[Explanation]:
    """Each text's reasons, marks and warnings, and with a `named_target` its changes.

    The changes take most of the time. `every_word` adds the words that are not above the level.
    """
    found = explanations(graded, target, changes=changes, every_word=every_word)
    yield from tracked(found, _("Explaining"), len(graded.texts))


def glossary(graded: Graded, explained: Iterable[Explanation]) -> pd.DataFrame:
    return tables.glossary(explained, graded.model.card.language)


def compare(graded: Graded) -> Comparison:
    if len(graded.texts) != 2:
        raise FptError("There are {count:,} texts to compare. Give two.", count=len(graded.texts))
    return comparison(graded)


def page(
    graded: Graded,
    target: Target | None = None,
    explained: Iterable[Explanation] | None = None,
    *,
    sort: bool = False,
) -> str:
    """HTML that says why each text got its grade. Pass `explained` to reuse explanations."""
    if not len(graded.texts):
        raise FptError("There are no texts to make a page of. Pass at least one.")
    return pile_page(Pile([Section(graded, target, list(explained or ()))]), sort=sort)


def pile_page(pile: Pile, *, sort: bool = False, subject: str = "") -> str:
    """`subject` follows the page's title."""
    # Jinja and the font tools take longer to import than a page takes to grade.
    from fpt.grading.report.page import report_page

    return report_page(
        [
            (graded, explained or explain(graded, target), target.name if target else "")
            for graded, target, explained in pile.sections
        ],
        sort,
        subject,
    )


def handout(pile: Pile, written: Mapping[Any, str], pinyin: Pinyin = "new") -> bytes:
    """A Word file of the texts and their glossaries. `written` has texts as they were, by id."""
    from fpt.formats.word.writing import handout_file
    from fpt.grading.report.handout import page_of

    if pinyin not in get_args(Pinyin):
        raise FptError(
            "pinyin is {pinyin!r}. Use one of: {names}.",
            pinyin=pinyin,
            names=joined(get_args(Pinyin)),
        )
    return handout_file(
        [
            page_of(graded, own, written.get(own.id, own.text), pinyin)
            for graded, __, explained in pile.sections
            for own in explained
        ]
    )


def comparison_page(graded: Graded, compared: Comparison) -> str:
    from fpt.grading.report import page

    return page.comparison_page(graded, compared)


def _with_places(model: Model, texts: Texts) -> Texts:
    """With levels counted from 0. A text of a level that the model lacks is skipped."""
    places = {level_key(name): place for place, name in enumerate(model.card.names)}
    true = texts.levels.map(lambda level: places.get(level_key(level)))
    advice = _("Use one of: {names}.", names=", ".join(model.card.names))
    unknown = texts.levels[true.isna()].items()
    causes = {
        str(name): _("The model has no level {level!r}. {advice}", level=level, advice=advice)
        for name, level in unknown
    }
    return replace(texts, levels=true).without(causes)
