"""Marked words with their meanings, and with the easier words that suit the readers."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from fpt.features.tally import LevelledWord, Vocabulary
from fpt.grading.explanation.marking import Scanned, Word, is_above, shifted
from fpt.grading.explanation.target import Target
from fpt.languages.hints import Easier
from fpt.languages.language import Language

_MOST = 3


def with_hints(
    text: str, sentence: Scanned, marked: Sequence[Word], language: Language, target: Target
) -> list[Word]:
    """`marked` are some of the sentence's words. Those above the target get hints."""
    starts = {word.start for word in marked if word.above}
    if not starts:
        return list(marked)
    places = [place for place, word in enumerate(sentence.words) if word.start in starts]
    hints = language.tutor().hints(
        text[sentence.start : sentence.end], shifted(sentence.words, -sentence.start), places
    )
    found = {}
    for place, hint in zip(places, hints, strict=True):
        word = sentence.words[place]
        found[word.start] = hint, _chosen(word, hint.easier, language, target)
    return [
        replace(word, meaning=own[0].meaning, easier=own[1], pinyin=own[0].pinyin)
        if (own := found.get(word.start))
        else word
        for word in marked
    ]


def suits(phrase: str, language: Language, target: Target) -> bool:
    """Whether the readers know all of its words."""
    return not any(is_above(word, target) for word in _words(phrase, language, target))


def _chosen(
    word: LevelledWord, offered: Sequence[Easier], language: Language, target: Target
) -> tuple[str, ...]:
    """Those that the readers know come first. Any other must be of a lower level than the word."""
    known, others = [], []
    for lemma, form in offered:
        if suits(lemma, language, target):
            known.append(form)
        elif all((own.level or 0) < (word.level or 0) for own in _words(lemma, language, target)):
            others.append(form)
    return tuple(dict.fromkeys(known + others))[:_MOST]


def _words(phrase: str, language: Language, target: Target) -> list[LevelledWord]:
    # Without a capital somewhere, a word that is also a name would be taken for that.
    opening = "I " * bool(language.word_separator)
    words = _read(opening + phrase, language.vocabulary)[bool(opening) :]
    return target.lists.applied(opening + phrase, words)


@lru_cache(maxsize=65_536)
def _read(text: str, vocabulary: Vocabulary) -> list[LevelledWord]:
    return vocabulary.words(text)
