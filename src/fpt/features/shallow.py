"""The shallow families: ShaF (8) and TraF (6)."""

from math import sqrt

from fpt.features.annotation import Annotation, Features, log, ratio, scaled
from fpt.features.formulas import coleman_liau_index, flesch_kincaid_grade, smog_index
from fpt.features.tally import count_syllables

# ShaF (8): the lengths of the text, its sentences and its words.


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


# TraF (6): classic readability formulas. Each is a US school grade, so higher is harder.


def formulas(text: Annotation) -> Features:
    """Flesch–Kincaid, Automated Readability, Coleman–Liau, SMOG, Fog Count and Linsear Write.

    They read every alphabetic token, however short; a text with none gets 0 from all six.
    Automated Readability and Fog Count have the US Navy's constants of 1975.
    """
    words, sentences = len(text.alphabetic), len(text.sentences)
    syllables = [count_syllables(word) for word in text.alphabetic]
    hard_words = sum(count >= 3 for count in syllables)
    sentence_length = ratio(words, sentences)
    word_length = ratio(sum(map(len, text.alphabetic)), words)
    # An easy word scores one point and a hard word three.
    points = ratio(words + 2 * hard_words, sentences)
    grades = {
        "FleschG_S": flesch_kincaid_grade(sentence_length, ratio(sum(syllables), words)),
        "AutoRea_S": 0.37 * sentence_length + 5.84 * word_length - 26.01,
        "ColeLia_S": coleman_liau_index(word_length, ratio(sentences, words)),
        "SmogInd_S": smog_index(ratio(hard_words, sentences)),
        "Gunning_S": (points - 3) / 2,
        "LinseaW_S": points / 2 if points > 20 else points / 2 - 1,
    }
    return grades if words else dict.fromkeys(grades, 0.0)
