"""The words and sentences of a text that lie above a level."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import NamedTuple

from fpt.cleaning.characters import count_han
from fpt.features.tally import LevelledWord, Vocabulary
from fpt.grading.explanation.readers import Lists
from fpt.grading.explanation.target import Target
from fpt.languages.language import Language

# Corrections to the words that a page marks.
# They are not made in `Vocabulary.words`, since released features count its words as they are.

# The com of Example.com, or the pdf of report.pdf.
_DOTTED_SUFFIX = re.compile(r"(?<=[A-Za-z0-9]\.)[a-z]{2,4}")


def repaired_words(text: str, vocabulary: Vocabulary) -> list[LevelledWord]:
    words: list[LevelledWord] = []
    for word in vocabulary.words(text):
        if _DOTTED_SUFFIX.fullmatch(text, word.start, word.end):
            words.append(word._replace(level=None, listed=False, is_content=False))
        else:
            words.append(word)
    return words


def shifted(words: Sequence[LevelledWord], offset: int) -> list[LevelledWord]:
    return [LevelledWord(word.start + offset, word.end + offset, *word[2:]) for word in words]


# A dense sentence has at least this many different hard words, and this share of hard words.
_DENSE_WORDS, _DENSE_SHARE = 3, 0.25
_BLOCK_CHARACTERS = 50_000
# A key word is a hard word that is used at least this often, as a count and a share of the text.
_KEY_USES, _KEY_SHARE = 3, 1 / 1000


@dataclass(frozen=True, slots=True)
class Word:
    """Offsets count characters of the cleaned text, as Python does."""

    start: int
    end: int
    text: str
    lemma: str
    level: str  # On the language's scale of words: CEFR or HSK. Or as the course has it.
    estimated: bool  # Whether no syllabus lists it.
    above: bool
    # Whether it recurs, and so is part of the subject. Editors keep such words, and teach them.
    key: bool = False
    # Only a word that is above has these, and only in English and Chinese.
    meaning: str = ""
    easier: tuple[str, ...] = ()  # In the form that its sentence needs. The best comes first.
    pinyin: str = ""


@dataclass(frozen=True, slots=True)
class Sentence:
    start: int
    end: int
    text: str
    length: int  # In words, or in Chinese characters.
    long: bool
    dense: bool


class Scanned(NamedTuple):
    """A sentence and all its words."""

    start: int
    end: int
    length: int
    words: list[LevelledWord]


def scan(text: str, language: Language, lists: Lists | None = None) -> Iterator[Scanned]:
    """In blocks, so that a novel's words are never all Python objects at once."""
    spans = language.sentence_spans(text)
    blocks = [list(own) for _, own in groupby(spans, lambda span: span[0] // _BLOCK_CHARACTERS)]
    limits = pairwise([*(block[0][0] for block in blocks), len(text)])
    for block, (first, last) in zip(blocks, limits, strict=True):
        words = repaired_words(text[first:last], language.vocabulary)
        if first:
            words = shifted(words, first)
        starts = [word.start for word in words]
        for start, end in block:
            own = words[bisect_left(starts, start) : bisect_left(starts, end)]
            length = sum(w.size if language.word_separator else w.end - w.start for w in own)
            yield Scanned(start, end, length, lists.applied(text, own) if lists else own)


def dictionary_form(lemma: str, spelling: str) -> str:
    """A Chinese lemma is in simplified characters, and the reader wants those of the text."""
    return spelling.lower() if count_han(lemma) else lemma


def headword(word: Word) -> str:
    return dictionary_form(word.lemma, word.text)


def with_easier_words(words: Sequence[Word]) -> dict[str, Word]:
    """By headword: its first use that has an easier word."""
    return {headword(word): word for word in reversed(words) if word.easier}


def with_easier(headwords: Sequence[str], words: Sequence[Word]) -> list[str]:
    uses = with_easier_words(words)
    return [f"{use.text} → {use.easier[0]}" if (use := uses.get(own)) else own for own in headwords]


def is_above(word: LevelledWord, target: Target) -> bool:
    lists = target.lists
    if word.level is None or lists.knows(word):
        return False
    if (own := lists.level_of(word)) and own.text_level is not None:
        return lists.sign * (own.text_level - target.level) > 0
    return word.level > target.word_limit


def level_of(word: LevelledWord, language: Language, target: Target) -> str:
    own = target.lists.level_of(word)
    return own.name if own else language.vocabulary.levels[word.level or 0]


def words_of(
    text: str, sentence: Scanned, language: Language, target: Target, every_word: bool
) -> Iterator[Word]:
    """Those above the target, or else every word that has a level."""
    for word in sentence.words:
        above = is_above(word, target)
        if word.level is not None and (above or every_word):
            level, spelling = level_of(word, language, target), text[word.start : word.end]
            yield Word(word.start, word.end, spelling, word.lemma, level, not word.listed, above)


def key_uses(total: int) -> float:
    """How often a word must recur, among so many, to be part of the subject."""
    return max(_KEY_USES, _KEY_SHARE * total)


def with_key_words(words: Sequence[Word], total: int) -> list[Word]:
    """`total` is the number of all words in the text."""
    uses = Counter(word.lemma for word in words if word.above)
    least = key_uses(total)
    return [replace(word, key=True) if uses[word.lemma] >= least else word for word in words]


def sentence_of(text: str, sentence: Scanned, target: Target) -> Sentence:
    start, end, length, words = sentence
    hard = len({word.lemma for word in words if is_above(word, target)})
    is_dense = hard >= max(_DENSE_WORDS, _DENSE_SHARE * len(words))
    return Sentence(start, end, text[start:end], length, length > target.sentence_limit, is_dense)
