"""Readability assessment from a handful of examples."""

from importlib import import_module

__all__ = ["Grader", "extract_features", "formulas"]  # The others need an extra.
__version__ = "0.2.0"

_HOMES = {
    "Examples": "fpt.methods.contract",
    "FPTClassifier": "fpt.grading.classifier",
    "NeuralMethod": "fpt.methods.prompting.fpt",
    "Grader": "fpt.grading.estimator",
    "extract_features": "fpt.languages.extraction",
    "formulas": "fpt.languages.extraction",
}


def __getattr__(name: str) -> object:
    # Imported on first use, so that `fpt --help` and the Snakefile start without pandas.
    if name in _HOMES:
        with import_module("fpt.extras").naming_missing_extras():
            return getattr(import_module(_HOMES[name]), name)
    raise AttributeError(f"module 'fpt' has no attribute {name!r}")
