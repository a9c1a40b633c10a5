# For type checkers, which cannot see what __init__.py imports on first use.
from fpt.grading.estimator import Grader
from fpt.languages.extraction import extract_features

__all__ = ["Grader", "extract_features"]
__version__: str
