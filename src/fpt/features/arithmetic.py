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
    return scaled(code, total, text, "to", "as", "at")


def scaled(code: str, total: float, text: Annotation, *prefixes: str) -> Features:
    """A column for each prefix: the total as it is (to), over S (as), T (at) or T·S (ats)."""
    words, sentences = len(text.words), len(text.sentences)
    divisors = {"to": 1, "as": sentences, "at": words, "ats": words * sentences}
    return {f"{prefix}_{code}_C": ratio(total, divisors[prefix]) for prefix in prefixes}
