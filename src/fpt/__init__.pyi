# For type checkers, which cannot see what __init__.py imports on first use.
from fpt.grading.classifier import FPTClassifier
from fpt.grading.estimator import Grader
from fpt.languages.extraction import extract_features, formulas
from fpt.methods.contract import Examples
from fpt.methods.prompting.fpt import NeuralMethod

__all__ = ["Examples", "FPTClassifier", "Grader", "NeuralMethod", "extract_features", "formulas"]
__version__: str
