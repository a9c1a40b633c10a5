"""`fpt.Grader`: the command line's grader, as a scikit-learn estimator on raw texts."""

import warnings
from collections.abc import Iterable, Sequence
from dataclasses import replace
from numbers import Real
from os import PathLike
from pathlib import Path
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.validation import check_is_fitted

from fpt.errors import FptError
from fpt.grading import api
from fpt.grading.card import Label
from fpt.grading.catalogue import BLIND
from fpt.grading.notes import summary
from fpt.grading.training import check_level_count
from fpt.progress import showing_progress
from fpt.texts.levels import level_key, order_levels


class Grader(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Grades texts on the scale of the examples that it is fitted to.

    The parameters are the options of `fpt train`; `levels` lists the labels, easiest first.
    After `fit`, `levels_` has the labels in that order. `classes_` has them sorted, as
    scikit-learn's scorers expect, and names the columns of `predict_proba`.
    """

    def __init__(
        self,
        method: str = "ordinal",
        *,
        levels: Sequence[Label] | None = None,
        language: str | None = None,
        length_blind: bool = False,
        encoder: str | PathLike[str] | None = None,
    ) -> None:
        self.method = method
        self.levels = levels
        self.language = language
        self.length_blind = length_blind
        self.encoder = encoder

    def fit(self, X: Iterable[str], y: Iterable[Label]) -> Self:
        encoder = None if self.encoder is None else str(self.encoder)
        choice = api.choose(self.method, length_blind=self.length_blind, encoder=encoder)
        texts, labels = api.from_strings(X, self.language), _labels(y)
        if len(texts) != len(labels) or not labels:
            raise FptError(
                f"There are {len(texts):,} texts and {len(labels):,} levels. "
                "Pass some texts, and one level for each."
            )
        order = _in_order(labels, self.levels if self.levels is not None else _own_order(y))
        texts = replace(texts, levels=pd.Series(labels, texts.prose.index, object))
        _warn(texts)
        with showing_progress():
            return self._use(api.train(texts, order, choice, estimate=False).model)

    def predict(self, X: Iterable[str]) -> NDArray[Any]:
        grades = self._graded(X).grades
        return self.levels_[grades.levels]

    def predict_proba(self, X: Iterable[str]) -> NDArray[np.float64]:
        """A column for each of `classes_`."""
        return self._graded(X).grades.probabilities[:, self.levels_.argsort()]

    def grade(self, X: Iterable[str]) -> pd.DataFrame:
        """The table of `fpt grade`. A pandas Series keeps its index."""
        return self._graded(X).table

    def save(self, folder: str | PathLike[str]) -> None:
        """Write a model that `fpt grade` and `Grader.load` can use."""
        check_is_fitted(self)
        api.save(self._model, Path(folder))

    @classmethod
    def load(cls, folder: str | PathLike[str]) -> Self:
        model = api.load(Path(folder))
        card = model.card
        grader = cls(
            card.method.removesuffix(BLIND),
            levels=list(card.levels),
            length_blind=card.method.endswith(BLIND),
            encoder=card.encoder,
        )
        return grader._use(model)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string, tags.input_tags.one_d_array = True, True
        tags.input_tags.two_d_array = False
        return tags

    def _use(self, model: api.Model) -> Self:
        self._model = model
        self.levels_ = np.array(model.card.levels)
        self.classes_ = np.sort(self.levels_)
        self.language_ = model.card.language
        return self

    def _graded(self, X: Iterable[str]) -> api.Graded:
        check_is_fitted(self)
        trusted = self.language if self.language == self.language_ else None
        texts = api.from_strings(X, trusted, self.language_)
        _warn(texts)
        with showing_progress():
            return api.grade(self._model, texts)


def _warn(texts: api.Texts) -> None:
    # The usual advice names flags of the command line.
    for warning in summary(zip(texts.prose.index, texts.notes, strict=True), advice=""):
        warnings.warn(warning, stacklevel=3)


def _labels(y: Any) -> list[Label]:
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


def _own_order(y: object) -> list[Label] | None:
    dtype = getattr(y, "dtype", None)
    is_ordered = isinstance(dtype, pd.CategoricalDtype) and dtype.ordered
    return dtype.categories.tolist() if is_ordered and dtype else None


def _in_order(labels: Sequence[Label], given: Sequence[Label] | None) -> list[Label]:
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
