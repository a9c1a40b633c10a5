"""Readability assessment from a handful of examples."""

from importlib import import_module

__all__ = ["Grader", "extract_features"]
__version__ = "0.2.0"

_HOMES = {"Grader": "fpt.grading.estimator", "extract_features": "fpt.languages.extraction"}


def __getattr__(name: str) -> object:
    # Imported on first use, so that `fpt --help` and the Snakefile start without pandas.
    if name in _HOMES:
        return getattr(import_module(_HOMES[name]), name)
    raise AttributeError(f"module 'fpt' has no attribute {name!r}")
