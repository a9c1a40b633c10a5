"""The words, phrases and names of an English text, levelled for learners and for children."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from fpt.features.tally import LevelledWord, Vocabulary
from fpt.languages.en.lexicon import Item, known
from fpt.languages.en.literal_use import Clause, Found
from fpt.languages.en.phrases import find_phrases
from fpt.languages.en.word_lists import (
    FUNCTION,
    LEVELS,
    NAME,
    NUMBER,
    OTHER,
    Forms,
    plain_form,
    sentence_forms,
)

# School grades in bands, and the age by which a word must be known to suit each but the last.
GRADE_BANDS = ("K-1", "2-3", "4-5", "6-8", "9-10", "11-12", "13+")
BAND_AGES = (6, 8, 10, 13, 15, 16)

_TITLES = frozenset(("mr", "mrs", "ms", "miss", "dr", "sir", "lady", "lord", "st", "uncle", "aunt"))
# No name ends so, though the word may be too rare for any dictionary here.
_TERM = re.compile(
    "....(?:osis|itis|emia|ectomy|ology|ated|i[sz]ed|tions?|ity|ities|ous|ical|ness)$"
)


class Reading(NamedTuple):
    """A sentence."""

    forms: Forms
    clause: Clause
    phrases: list[Found]


def read(text: str) -> Iterator[Reading]:
    for forms in sentence_forms(text):
        words: list[str] = []
        items: list[Item | None] = []
        breaks, last, named = set(), forms[0][0].start() - 1, []
        for match, form in forms:
            start, end = match.span()
            if start - last != 1 or (words and text[last] not in " -"):
                breaks.add(len(words))
            word, item = _word(match[0], form)
            if form == NAME and item:
                named.append(len(words))
            words.append(word)
            items.append(item)
            last = end
        for place in named:
            if _is_part_of_name(place, forms, words, items):
                items[place] = None
        clause = Clause(words, items, breaks, "?" in text[forms[0][0].start() : last + 3])
        yield Reading(forms, clause, list(find_phrases(clause)))


@lru_cache(maxsize=65_536)
def _word(typed: str, form: str) -> tuple[str, Item | None]:
    """`form` is the word lists' reading, to which a capital in mid-sentence makes a name."""
    word = typed.lower().replace("’", "'")
    if form == NUMBER or (form == NAME and len(plain_form(typed)) == 1):
        return word, None
    item = known(plain_form(typed))
    if form != NAME:
        return word, None if item.is_also_name and item.part == OTHER else item
    is_word = item.part != OTHER or _TERM.search(word)
    return word, item if is_word and not item.is_also_name else None


def _is_part_of_name(place: int, forms: Forms, words: list[str], items: list[Item | None]) -> bool:
    """A word with a capital is, after a title or beside a name: Mr Badger, Lake Eyre."""
    if place and words[place - 1] in _TITLES:
        return True
    return any(
        forms[other][1] == NAME
        and not items[other]
        and known(plain_form(words[other])).is_also_name
        and abs(forms[max(place, other)][0].start() - forms[min(place, other)][0].end()) == 1
        for other in (place - 1, place + 1)
        if 0 <= other < len(forms)
    )


def grade_band(item: Item) -> int:
    return bisect_left(BAND_AGES, item.age)


def cefr_level(item: Item) -> int:
    return item.level


def _words(level_of: Callable[[Item], int], text: str) -> list[LevelledWord]:
    found = []
    for forms, clause, phrases in read(text):
        words = []
        for (match, _), item in zip(forms, clause.items, strict=True):
            if item:
                listed, is_content = item.listed or level_of is grade_band, item.part != FUNCTION
                own = LevelledWord(*match.span(), item.lemma, level_of(item), listed, is_content)
            else:
                own = LevelledWord(*match.span(), match[0], None, False, False)
            words.append(own)
        for start, end, phrase, gap in reversed(phrases):
            level, lemma = level_of(phrase.item), phrase.item.lemma
            # A phrase must not hide a harder word that stands within it.
            if all((words[place].level or 0) <= level for place in gap):
                span, listed = (words[start].start, words[end - 1].end), level_of is grade_band
                words[start:end] = [LevelledWord(*span, lemma, level, listed, True, end - start)]
        found += words
    return found


VOCABULARY = Vocabulary(
    name="CEFR", levels=LEVELS, words=partial(_words, cefr_level), column="cefr_above"
)
SCHOOL_VOCABULARY = Vocabulary(
    name="grades", levels=GRADE_BANDS, words=partial(_words, grade_band), column="age_above"
)
