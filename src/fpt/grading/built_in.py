"""The built-in scales, as models."""

from fpt.errors import FptError
from fpt.grading.model import Model


def built_in(name: str) -> Model:
    raise FptError(f"There is no built-in scale {name!r}. Name a model before the texts.")


def default_scale(language: str) -> str:
    raise FptError("There is no built-in scale for these texts. Name a model before them.")
