"""TTRF (5): how varied the vocabulary is. Higher is more varied."""

from collections.abc import Sequence
from math import sqrt

from fpt.features.annotation import Annotation
from fpt.features.arithmetic import Features, log, ratio

_MTLD_THRESHOLD = 0.72


def type_token(text: Annotation) -> Features:
    """With U distinct words among T: U/T, U/√(2T), ln U/ln T, (ln U)²/ln(T/U), and MTLD."""
    total, distinct = len(text.words), len(set(text.words))
    return {
        "SimpTTR_S": ratio(distinct, total),
        "CorrTTR_S": ratio(distinct, sqrt(2 * total)),
        "BiLoTTR_S": ratio(log(distinct), log(total)),
        "UberTTR_S": ratio(log(distinct) ** 2, log(ratio(total, distinct))),
        "MTLDTTR_S": (_mtld_pass(text.words) + _mtld_pass(text.words[::-1])) / 2,
    }


def _mtld_pass(words: Sequence[str]) -> float:
    """T/factors. A factor is a stretch over which the type/token ratio sinks to the threshold."""
    factors, length = 0.0, 0
    seen: set[str] = set()
    for word in words:
        seen.add(word)
        length += 1
        if len(seen) / length <= _MTLD_THRESHOLD:
            factors, length, seen = factors + 1, 0, set()
    if length:
        factors += (1 - len(seen) / length) / (1 - _MTLD_THRESHOLD)
    return ratio(len(words), factors)
