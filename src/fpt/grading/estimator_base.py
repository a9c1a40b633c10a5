"""The base of `fpt.Grader`: scikit-learn's, or a stand-in where the light package lacks that."""

from importlib.util import find_spec
from typing import TYPE_CHECKING

from fpt.errors import FptError

__all__ = ["Classifier", "check_is_fitted"]

if TYPE_CHECKING or find_spec("sklearn"):
    from sklearn.base import BaseEstimator, ClassifierMixin
    from sklearn.utils.validation import check_is_fitted

    class Classifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
        pass

else:
    Classifier = object

    def check_is_fitted(estimator: object) -> None:
        if not hasattr(estimator, "classes_"):
            raise FptError("This Grader is not fitted yet. Call fit first.")
