"""The one way to fit, for the study and the grader: selection on dev, and out-of-fold labels."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from fpt.errors import FptError
from fpt.features.feature_set import Numbers
from fpt.methods.contract import Examples, Method, Setup, Watch, method_class


def fit_best(
    alternatives: Sequence[Setup],
    train: Examples,
    dev: Examples,
    unlabelled: Examples,
    watch: Watch | None = None,
    kind: type[Method] | None = None,
) -> tuple[Setup, Method]:
    """Fit each alternative, and keep the one with the best dev score. The first wins a tie.

    `kind` stands in for the class that their recipes name.
    """

    def fitted(setup: Setup) -> tuple[Setup, Method]:
        method = (kind or method_class(setup.recipe.kind))(setup)
        if watch and isinstance(getattr(method, "watch", None), Watch):
            method.watch = watch  # type: ignore[attr-defined]
        method.fit(train, dev, unlabelled.without_levels())
        return setup, method

    if len(alternatives) == 1:
        return fitted(alternatives[0])
    if not len(dev):
        raise FptError("A method with `select` chooses on dev texts, and this split has none.")
    return max(map(fitted, alternatives), key=lambda each: dev_score(each[1], dev))


def dev_score(method: Method, dev: Examples) -> tuple[float, float]:
    """Accuracy on dev, then the mean log-likelihood to break ties."""
    probabilities = predict(method, dev)
    of_truth = probabilities[np.arange(len(dev)), dev.levels]
    accuracy = np.mean(probabilities.argmax(axis=1) == dev.levels)
    return float(accuracy), float(np.log(of_truth.clip(1e-12)).mean())


def predict(method: Method, examples: Examples) -> Numbers:
    """The true levels are hidden from the method."""
    return np.asarray(method.predict_proba(examples.without_levels()), float)


def out_of_fold(in_sample: Numbers, folds: Iterable[tuple[NDArray[np.intp], Numbers]]) -> Numbers:
    """The labels that a stacked method trains on.

    Each fold gives the rows that it held out, and their probabilities from a base that never saw
    them. A row that no fold held out keeps its value from `in_sample`.
    """
    labels = in_sample.copy()
    for rows, probabilities in folds:
        labels[rows] = probabilities
    return labels
