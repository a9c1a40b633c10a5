"""Readability assessment from a handful of examples."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fpt.features.extraction import extract_features

__all__ = ["extract_features"]
__version__ = "0.1.0"


def __getattr__(name: str) -> object:
    # Imported on first use, so that `fpt --help` and the Snakefile start without pandas.
    if name == "extract_features":
        from fpt.features.extraction import extract_features

        return extract_features
    raise AttributeError(f"module 'fpt' has no attribute {name!r}")
