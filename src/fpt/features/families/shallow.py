"""ShaF (8): the lengths of the text, its sentences and its words."""

from math import sqrt

from fpt.features.annotation import Annotation
from fpt.features.arithmetic import Features, log, ratio
from fpt.features.syllables import count_syllables


def shallow(text: Annotation) -> Features:
    """T·S, √(T·S), ln T/ln S and T/S; then syllables in W, and all characters, over S and T."""
    words, sentences = len(text.words), len(text.sentences)
    syllables = sum(map(count_syllables, text.words))
    characters = sum(len(token.text) for token in text.tokens)
    return {
        "TokSenM_S": words * sentences,
        "TokSenS_S": sqrt(words * sentences),
        "TokSenL_S": ratio(log(words), log(sentences)),
        "as_Token_C": ratio(words, sentences),
        "as_Sylla_C": ratio(syllables, sentences),
        "at_Sylla_C": ratio(syllables, words),
        "as_Chara_C": ratio(characters, sentences),
        "at_Chara_C": ratio(characters, words),
    }
