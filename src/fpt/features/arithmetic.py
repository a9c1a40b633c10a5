"""Arithmetic that the families share. Whatever is undefined is 0, so features are finite."""

import math

from fpt.features.annotation import Annotation

Features = dict[str, float]


def ratio(numerator: float, denominator: float) -> float:
    return numerator / denominator if denominator else 0.0


def log(value: float) -> float:
    return math.log(value) if value > 0 else 0.0


def triple(code: str, total: float, text: Annotation) -> Features:
    """A total, its mean per sentence (total/S) and its mean per word (total/T)."""
    return {
        f"to_{code}_C": total,
        f"as_{code}_C": ratio(total, len(text.sentences)),
        f"at_{code}_C": ratio(total, len(text.words)),
    }
