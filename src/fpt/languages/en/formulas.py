"""What the classic formulas count in an English text, by their authors' rules."""

import re
from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

from fpt.data import word_numbers
from fpt.features import formulas
from fpt.features.tally import count_syllables
from fpt.languages.en.spelling import american
from fpt.languages.en.word_lists import NAME, NUMBER, plain_form, sentence_forms

SYLLABLES = "bsd/syllables.tsv.gz"
# These join the parts of one word, as in H2O, well-known, U.S. and AT&T.
_JOINERS = ("", "-", ".", "&")
_POLYSYLLABLE, _LONGEST_SHORT_WORD = 3, 6
_ENDINGS = ("s", "es", "d", "ed", "ing", "n", "en", "ly", "r", "er", "st", "est")

_Word = tuple[tuple[str, str], ...]  # Each part as it is typed, and as the word lists read it.


class _Counts(NamedTuple):
    syllables: int
    letters: int
    polysyllables: int
    long_words: int
    unfamiliar_words: int
    complex_words: int


def classic_formulas(text: str) -> dict[str, float]:
    """`SCORES` and `COUNTS`, for a cleaned text with at least one word."""
    sentences, uses = _words(text)
    words, characters = uses.total(), sum(map(len, text.split()))
    each = ([times * count for count in _counts(word)] for word, times in uses.items())
    found = _Counts(*map(sum, zip(*each, strict=True)))
    length = words / sentences
    scores = (
        formulas.flesch_reading_ease(length, found.syllables / words),
        formulas.flesch_kincaid_grade(length, found.syllables / words),
        formulas.smog_index(found.polysyllables / sentences),
        formulas.gunning_fog(length, found.complex_words / words),
        formulas.coleman_liau_index(found.letters / words, sentences / words),
        formulas.automated_readability_index(length, characters / words),
        formulas.dale_chall_readability_score(length, found.unfamiliar_words / words),
        formulas.lix(length, found.long_words / words),
    )
    counts = (sentences, words, found.syllables, characters, *found[1:])
    return dict(zip((*formulas.SCORES, *formulas.COUNTS), (*scores, *counts), strict=True))


def _words(text: str) -> tuple[int, Counter[_Word]]:
    sentences, uses = 0, Counter[_Word]()
    for sentence in sentence_forms(text):
        words: list[list[tuple[str, str]]] = []
        for gap, typed, form in zip(sentence.gaps, sentence.typed, sentence.forms, strict=True):
            if words and gap in _JOINERS:
                words[-1].append((typed, form))
            else:
                words.append([(typed, form)])
        sentences += 1
        uses.update(map(tuple, words))
    return sentences, uses


@lru_cache(maxsize=65_536)
def _counts(word: _Word) -> _Counts:
    syllables = sum(_syllables(typed) for typed, _ in word)
    letters = sum(character.isalnum() for typed, _ in word for character in typed)
    # Neither Gunning nor Dale and Chall count a name as hard, nor a compound of easy words.
    common = [typed.lower() for typed, form in word if form not in (NAME, NUMBER)]
    return _Counts(
        syllables,
        letters,
        polysyllables=syllables >= _POLYSYLLABLE,
        long_words=letters > _LONGEST_SHORT_WORD,
        unfamiliar_words=not all(map(_is_familiar, common)) and not _is_listed(common),
        complex_words=any(map(_is_complex, common)),
    )


def _syllables(word: str) -> int:
    """By the pronouncing dictionary, or else by spelling. A number has one."""
    word, exceptions = word.lower(), _table(SYLLABLES)
    word = word if word.isascii() else plain_form(word)
    return exceptions.get(word) or max(1, count_syllables(word))


def _is_complex(word: str) -> bool:
    """Gunning leaves out a word whose third syllable is the ending -ed or -es."""
    syllables = _syllables(word)
    ends_in_one = re.search("(?:[td]ed|(?:[sxzcg]|[cs]h)es)$", word)
    return syllables - bool(ends_in_one) >= _POLYSYLLABLE


def _is_listed(parts: list[str]) -> bool:
    return "-".join(parts) in _table(formulas.EASY_WORDS)


def _is_familiar(word: str) -> bool:
    """On Dale and Chall's list, by itself or with a regular ending."""
    easy, form = _table(formulas.EASY_WORDS), plain_form(word)
    stems = {word, form, f"{form}."}  # The list has "mr.".
    for ending in filter(form.endswith, _ENDINGS):
        stem = form.removesuffix(ending)
        # One letter follows only an e, as in baked and nicer, or else "band" would be "ban".
        if len(stem) > 1 and (ending in ("s", "ly") or ending[0] in "ei" or stem.endswith("e")):
            stems |= {stem, re.sub("i$", "y", stem), re.sub(r"(.)\1$", r"\1", stem)}
            stems |= {f"{stem}e"} if ending == "ing" else set()
    return any(stem in easy or american(stem) in easy for stem in stems)


@cache
def _table(name: str) -> dict[str, int]:
    return word_numbers(name)
