# For type checkers, which cannot see what __init__.py imports on first use.
from fpt.features.extraction import extract_features
from fpt.grader.estimator import Grader

__all__ = ["Grader", "extract_features"]
__version__: str
