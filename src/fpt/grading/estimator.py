"""`fpt.Grader`: the command line's grader, as a scikit-learn estimator on raw texts."""

import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any, Literal, Self, TypedDict, Unpack

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.metrics import r2_score
from sklearn.utils.validation import check_is_fitted

from fpt.errors import FptError
from fpt.grading import api
from fpt.grading.explanation.readers import WordSource
from fpt.grading.explanation.tables import with_target
from fpt.grading.exports import output_file
from fpt.grading.graded import ERROR
from fpt.grading.labels import (
    as_encoded,
    as_numbers,
    categorical_order,
    checked_labels,
    ordered_levels,
)
from fpt.grading.model import Grades
from fpt.grading.model.card import Label
from fpt.grading.model.card import summary as card_summary
from fpt.grading.model.choices import BLIND
from fpt.grading.pile import Section
from fpt.grading.texts import numeric_hint
from fpt.grading.texts.notes import summary
from fpt.grading.texts.parts import By
from fpt.grading.texts.reading import usable_strings
from fpt.languages.extraction import as_list, checked_prose
from fpt.languages.usability import problem_with
from fpt.messages import say
from fpt.progress import showing_progress
from fpt.settings import Pinyin


class OwnWords(TypedDict, total=False):
    """The options `--known`, `--words` and `--coverage`."""

    known: WordSource | None  # A file, or the words themselves.
    words: WordSource | Mapping[str, object] | None  # A file, or each word's level.
    coverage: float


class Grader(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Grades texts on the scale of the examples that it is fitted to.

    The parameters are the options of `fpt train`; `levels` lists the labels, easiest first.
    After `fit`, `levels_` has the labels in that order. `classes_` has them sorted, as
    scikit-learn's scorers expect, and names the columns of `predict_proba`.

    With `numeric`, the labels are numbers and it is a regressor. Its levels are bands of them.

    `messages`, "en" or "zh", is the language of explanations, reports, warnings and `card_`.
    Without it, explanations and reports are in the texts' language, and the rest in English.
    """

    def __init__(
        self,
        method: str = "ordinal",
        *,
        levels: Sequence[Label] | None = None,
        language: str | None = None,
        length_blind: bool = False,
        encoder: str | PathLike[str] | None = None,
        numeric: bool = False,
        messages: str | None = None,
    ) -> None:
        self.method = method
        self.levels = levels
        self.language = language
        self.length_blind = length_blind
        self.encoder = encoder
        self.numeric = numeric
        self.messages = messages

    def fit(self, X: Iterable[str], y: Iterable[Label], unlabelled: Iterable[str] = ()) -> Self:
        """`unlabelled` has more texts of the same kind, which help to place the levels."""
        encoder = None if self.encoder is None else str(self.encoder)
        method = api.choose(self.method, length_blind=self.length_blind, encoder=encoder)
        texts, labels = api.from_strings(X, self.language), checked_labels(y)
        if len(texts) != len(labels) or not labels:
            raise FptError(
                "There are {count:,} texts and {levels:,} levels. Pass some texts, and one level "
                "for each.",
                count=len(texts),
                levels=len(labels),
            )
        texts, order = replace(texts, levels=pd.Series(labels, texts.prose.index, object)), None
        others = (checked_prose(*own, self.language).text for own in enumerate(as_list(unlabelled)))
        texts = replace(texts, unlabelled=tuple(own for own in others if not problem_with(own)))
        if self.numeric:
            texts = replace(texts, levels=pd.Series(as_numbers(labels), texts.prose.index))
        else:
            if hint := numeric_hint(texts, "numeric=True"):
                warnings.warn(say(hint, self._messages()), stacklevel=2)
            given = categorical_order(y) if self.levels is None else as_encoded(y, self.levels)
            order = ordered_levels(labels, given)
        _warn(texts, self._messages())
        with showing_progress(self._messages):
            model, found = api.train(texts, order, method, encoder, estimate=False)
        for warning in (own for own in found if own not in texts.warnings):
            warnings.warn(say(warning, self._messages()), stacklevel=2)
        return self._use(model)

    def predict(self, X: Iterable[str]) -> NDArray[Any]:
        grades = self._levelled(X)
        return self.levels_[grades.levels] if grades.values is None else grades.values[:, 0]

    def predict_proba(self, X: Iterable[str]) -> NDArray[np.float64]:
        """A column for each of `classes_`."""
        return self._levelled(X).probabilities[:, self.levels_.argsort()]

    def score(self, X: Iterable[str], y: Any, sample_weight: Any = None) -> float:
        """Accuracy, or with `numeric` the coefficient of determination."""
        if self.numeric:
            return r2_score(
                as_numbers(checked_labels(y)), self.predict(X), sample_weight=sample_weight
            )
        return super().score(X, y, sample_weight)

    def grade(
        self,
        X: Iterable[str],
        *,
        target: Label | None = None,
        by: By | None = None,
        sort: bool = False,
        formulas: bool = False,
        errors: Literal["raise", "skip"] = "raise",
        **own: Unpack[OwnWords],
    ) -> pd.DataFrame:
        """The table of `fpt grade`, with its options. A pandas Series keeps its index.

        With `errors="skip"`, an unusable text gets a row with no level, and its cause as `error`.
        """
        if errors not in ("raise", "skip"):
            raise FptError("errors is {errors!r}. Use 'raise' or 'skip'.", errors=errors)
        if errors == "skip" and by:
            raise FptError("errors='skip' gives one row for each text, so it cannot go with by.")
        check_is_fitted(self)
        if errors == "skip":
            texts, problems = usable_strings(X, self._trusted(), self.language_)
        else:
            texts, problems = self._texts(X, by), None
        graded = self._with_grades(texts, **own)
        order = graded.easiest_first() if sort else range(len(texts))
        graded = graded.take(order) if sort else graded
        table = graded.table
        if (aim := self._target(target)) is not None:
            table = with_target(table, self._explained(graded, target), aim.name)
        table = graded.with_formulas(table) if formulas else table
        if problems is None:
            return table
        causes = [say(own, self._messages()) for own in problems]
        return _with_every_row(table, pd.Series(causes, problems.index, "str"), order, sort)

    def explain(
        self,
        X: Iterable[str],
        *,
        target: Label | None = None,
        by: By | None = None,
        **own: Unpack[OwnWords],
    ) -> list[dict[str, Any]]:
        """For each text: its grade, `reasons`, `words`, `sentences`, `changes` and `profile`."""
        return [each.as_data() for each in self._explained(self._graded(X, by, **own), target)]

    def glossary(self, X: Iterable[str], target: Label, **own: Unpack[OwnWords]) -> pd.DataFrame:
        """The texts' words above a level, once each."""
        graded = self._graded(X, **own)
        return api.glossary(graded, self._explained(graded, target, changes=False))

    def handout(
        self,
        X: Iterable[str],
        target: Label,
        path: str | PathLike[str],
        *,
        pinyin: Pinyin = "new",
        **own: Unpack[OwnWords],
    ) -> None:
        """Write the texts as a Word file, each with a glossary of its words above the level."""
        written: list[Any] = as_list(X)
        graded = self._graded(written, **own)
        pile = api.Pile([Section(graded, None, self._explained(graded, target, changes=False))])
        with output_file(Path(path)) as staged:
            staged.write_bytes(api.handout(pile, dict(enumerate(map(str, written))), pinyin))

    def compare(self, a: str, b: str) -> dict[str, Any]:
        """Which is `harder`, "A" or "B", the `difference` in levels, and the `reasons`."""
        return api.compare(self._graded(pd.Series({"A": a, "B": b}))).as_data()

    def report(
        self,
        X: Iterable[str],
        *,
        target: Label | None = None,
        by: By | None = None,
        sort: bool = False,
        **own: Unpack[OwnWords],
    ) -> str:
        """The HTML page of `fpt grade -o report.html`."""
        graded = self._graded(X, by, **own)
        with showing_progress(self._messages):
            return api.page(graded, self._target(target), sort=sort)

    def suggest(self, X: Iterable[str], n: int = 15) -> pd.DataFrame:
        """The `n` texts most worth labelling. Once it is fitted, they are the next ones."""
        model = getattr(self, "_model", None)
        texts = self._texts(X) if model else api.from_strings(X, self.language)
        with showing_progress(self._messages):
            return api.suggest(texts, n, model).table

    def save(self, folder: str | PathLike[str]) -> None:
        """Write a model that `fpt grade` and `Grader.load` can use."""
        check_is_fitted(self)
        api.save(self._model, Path(folder))

    @classmethod
    def load(cls, folder: str | PathLike[str], *, messages: str | None = None) -> Self:
        return cls._of(api.load(Path(folder)), messages)

    @classmethod
    def builtin(cls, name: str, *, messages: str | None = None) -> Self:
        """A grader that needs no examples: one of `fpt scales`, such as "cefr" or "hsk"."""
        return cls._of(api.built_in(name), messages)

    @classmethod
    def _of(cls, model: api.Model, messages: str | None) -> Self:
        card = model.card
        grader = cls(
            card.method.removesuffix(BLIND),
            levels=None if card.numeric else list(card.levels),
            length_blind=card.method.endswith(BLIND),
            encoder=card.encoder,
            numeric=bool(card.numeric),
            messages=messages,
        )
        return grader._use(model)

    def __sklearn_tags__(self) -> Any:
        from sklearn.utils import RegressorTags

        tags = super().__sklearn_tags__()
        tags.input_tags.string, tags.input_tags.one_d_array = True, True
        tags.input_tags.two_d_array = False
        if self.numeric:
            tags.estimator_type, tags.regressor_tags = "regressor", RegressorTags()
            tags.classifier_tags = None
        return tags

    def _use(self, model: api.Model) -> Self:
        self._model = model
        self.levels_ = np.array(model.card.levels)
        self.classes_ = np.sort(self.levels_)
        self.language_ = model.card.language
        self.card_ = card_summary(model.card, self._messages())
        return self

    def _levelled(self, X: Any) -> Grades:
        graded = self._graded(X)
        if not graded.model.card.has_levels:
            raise FptError("This scale has no levels. Call grade, and read the column score.")
        return graded.grades

    def _messages(self) -> str:
        return self.messages or "en"

    def _target(self, target: Label | None) -> api.Target | None:
        return None if target is None else api.named_target(self._model, target)

    def _explained(
        self, graded: api.Graded, target: Label | None, changes: bool = True
    ) -> list[api.Explanation]:
        with showing_progress(self._messages):
            return list(api.explain(graded, self._target(target), changes=changes))

    def _texts(self, X: Iterable[str], by: By | None = None) -> api.Texts:
        check_is_fitted(self)
        return api.from_strings(X, self._trusted(), self.language_, by)

    def _trusted(self) -> str | None:
        return self.language if self.language == self.language_ else None

    def _graded(
        self, X: Iterable[str], by: By | None = None, **own: Unpack[OwnWords]
    ) -> api.Graded:
        return self._with_grades(self._texts(X, by), **own)

    def _with_grades(self, texts: api.Texts, **own: Unpack[OwnWords]) -> api.Graded:
        _warn(texts, self._messages())
        with showing_progress(self._messages):
            return api.grade(self._model, texts, self.messages, api.Readers.of(**own))


def _with_every_row(
    table: pd.DataFrame, causes: "pd.Series[str]", order: Sequence[int], sort: bool
) -> pd.DataFrame:
    """`table` has the usable texts, in `order`. Types do not depend on their number."""
    types = dict.fromkeys(table.select_dtypes("integer"), "Int64")
    types |= dict.fromkeys(table.filter(["warnings", "target", "advice"]), "str")
    types |= dict.fromkeys(table.filter(["words_above", "sentences_above"]), "Int64")
    usable, others = np.flatnonzero(causes == "")[list(order)], np.flatnonzero(causes != "")
    rows = np.concatenate([usable, others]) if sort else np.arange(len(causes))
    table = table.astype(types).set_axis(usable).reindex(rows).set_axis(causes.index[rows])
    return table.assign(**{ERROR: causes.array[rows]})


def _warn(texts: api.Texts, language: str) -> None:
    # The usual advice names flags of the command line.
    for warning in summary(zip(texts.prose.index, texts.notes, strict=True), advice=""):
        warnings.warn(say(warning, language), stacklevel=3)
