"""Why a text's grade is less sure than it looks, or was reached in an unusual way."""

import numpy as np
from numpy.typing import NDArray

from fpt.grading.model import Grades, Model
from fpt.grading.sample import Numbers
from fpt.methods.ordinal import NOVELTY_THRESHOLD

# How each warning begins on standard error. The keys are those of `Wording.page`.
DOUBTS = {
    "far": "Unlike every example, so graded less surely",
    "by_language": "Unlike the examples in length, so graded on language alone",
    "by_length": "Much shorter or longer than the examples, and this model counts length",
}
FAR_FROM_SCALE = "Unlike the texts that the scale was made from, so graded less surely"
_LEAST_TRUST = 0.5
# A length is unusual if it is this many times beyond the range of the levels' mean lengths.
_LENGTH_RATIO = 3


def doubts(model: Model, grades: Grades) -> dict[str, NDArray[np.bool_]]:
    """For each of `DOUBTS`, the texts that it applies to."""
    method, measures = model.novelty_method, model.measures(grades)
    column = method.setup.columns.index("length")
    lengths, usual = measures[:, column], method.level_means[:, column]
    is_unlike = (lengths < usual.min() / _LENGTH_RATIO) | (lengths > usual.max() * _LENGTH_RATIO)
    # The first version of the features counts any text's length, however odd.
    is_misled = method.difficulty_set.version == 1 and not method.settings.length_blind
    return {
        "far": method.distances(measures) > NOVELTY_THRESHOLD,
        "by_language": ignores_length(model, measures),
        "by_length": is_unlike & (model.gives_reasons and is_misled),
    }


def ignores_length(model: Model, measures: Numbers) -> NDArray[np.bool_]:
    """For each text, whether a model that usually counts length ignored it this time."""
    trust = _length_trust(model, measures)
    return np.zeros(len(measures), bool) if trust is None else trust < _LEAST_TRUST


def _length_trust(model: Model, measures: Numbers) -> Numbers | None:
    is_asked = model.gives_reasons and len(measures)
    return model.novelty_method.length_trust(measures) if is_asked else None
