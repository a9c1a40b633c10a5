"""ShaF (8): the lengths of the text, its sentences and its words."""

from math import sqrt

from fpt.features.annotation import Annotation
from fpt.features.arithmetic import Features, log, ratio, scaled
from fpt.features.syllables import count_syllables


def shallow(text: Annotation) -> Features:
    """The size; then syllables in W, and all characters, over S and T."""
    return {
        **size(text),
        **scaled("Sylla", sum(map(count_syllables, text.words)), text, "as", "at"),
        **scaled("Chara", text.character_count, text, "as", "at"),
    }


def size(text: Annotation) -> Features:
    """T·S, √(T·S), ln T/ln S and T/S."""
    words, sentences = len(text.words), len(text.sentences)
    return {
        "TokSenM_S": words * sentences,
        "TokSenS_S": sqrt(words * sentences),
        "TokSenL_S": ratio(log(words), log(sentences)),
        "as_Token_C": ratio(words, sentences),
    }
