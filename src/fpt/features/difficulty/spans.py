"""Where a cleaned text's words and sentences are, as the difficulty table counts them."""

from fpt.downloads.norms import norms_folder
from fpt.features.difficulty import chinese, english
from fpt.features.difficulty.tally import Span, Word


def word_difficulties(text: str, language: str) -> list[Word]:
    """English names and numbers have a difficulty of 0. Chinese lists only Chinese words."""
    return english.words(text, norms_folder()) if language == "en" else chinese.words(text)


def sentence_spans(text: str, language: str) -> list[Span]:
    """Each sentence's start and end, without the spaces around it."""
    return english.sentence_spans(text) if language == "en" else chinese.sentence_spans(text)
