"""The built-in scales, as models."""

from functools import cache

from fpt.errors import FptError
from fpt.grading.card import BuiltIn, Card
from fpt.grading.catalogue import BLIND
from fpt.grading.fitting import Fitted
from fpt.grading.model import Model
from fpt.methods.scales import DEFAULT_SCALES, load_scale


@cache
def built_in(name: str) -> Model:
    scale = load_scale(name)
    card = Card(
        method=f"ordinal{BLIND}",
        encoder=None,
        language=scale.language,
        levels=scale.levels,
        reversed=False,
        estimate=None,
        example_scores=scale.anchor_scores,
        example_hashes=(),
        scale=BuiltIn(name=name, title=scale.title, about=scale.about),
    )
    fitted = Fitted(scale.method.setup, scale.method)
    return Model(card, fitted, fitted)


def default_scale(language: str) -> str:
    if language not in DEFAULT_SCALES:
        raise FptError(f"There is no built-in scale for {language!r}. Train a model, and name it.")
    return DEFAULT_SCALES[language]
