"""The words, phrases and names of an English text, levelled for learners and for children."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from fpt.features.tally import LevelledWord, Vocabulary, remembered
from fpt.languages.en.lexicon import Item, known
from fpt.languages.en.literal_use import Clause, Found
from fpt.languages.en.phrases import find_phrases
from fpt.languages.en.word_lists import (
    FUNCTION,
    LEVELS,
    NAME,
    OTHER,
    Sentence,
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

    sentence: Sentence
    clause: Clause
    phrases: list[Found]


def read(text: str) -> Iterator[Reading]:
    for sentence in sentence_forms(text):
        forms = sentence.forms
        words, items = list(map(_lowered, sentence.typed)), list(map(_item, sentence.typed))
        named = [place for place, form in enumerate(forms) if form == NAME] if NAME in forms else []
        for place in named:
            items[place] = _named_item(sentence.typed[place])
        breaks = {
            place for place, gap in enumerate(sentence.gaps) if gap != " " and gap != "-" and place
        }
        for place in named:
            if items[place] and _is_part_of_name(place, sentence, words, items):
                items[place] = None
        is_question = "?" in text[sentence.start + len(sentence.gaps[0]) : sentence.end + 3]
        clause = Clause(words, items, breaks, is_question)
        yield Reading(sentence, clause, find_phrases(clause))


@remembered
def _lowered(typed: str) -> str:
    return typed.lower().replace("’", "'")


@remembered
def _item(typed: str) -> Item | None:
    if typed[0].isdigit():
        return None
    item = known(plain_form(typed))
    return None if item.is_also_name and item.part == OTHER else item


@remembered
def _named_item(typed: str) -> Item | None:
    """For what the word lists take for a name, as they do any capital in mid-sentence."""
    if len(form := plain_form(typed)) == 1:
        return None
    item = known(form)
    is_word = item.part != OTHER or _TERM.search(_lowered(typed))
    return item if is_word and not item.is_also_name else None


def _is_part_of_name(
    place: int, sentence: Sentence, words: Sequence[str], items: list[Item | None]
) -> bool:
    """A word with a capital is, after a title or beside a name: Mr Badger, Lake Eyre."""
    if place and words[place - 1] in _TITLES:
        return True
    return any(
        sentence.forms[other] == NAME
        and not items[other]
        and known(plain_form(words[other])).is_also_name
        and len(sentence.gaps[max(place, other)]) == 1
        for other in (place - 1, place + 1)
        if 0 <= other < len(words)
    )


def grade_band(item: Item) -> int:
    return bisect_left(BAND_AGES, item.age)


def cefr_level(item: Item) -> int:
    return item.level


def _words(level_of: Callable[[Item], int], text: str) -> list[LevelledWord]:
    found = []
    for sentence, clause, phrases in read(text):
        words = []
        for span, typed, item in zip(sentence.spans(), sentence.typed, clause.items, strict=True):
            if item:
                listed, is_content = item.listed or level_of is grade_band, item.part != FUNCTION
                own = LevelledWord(*span, item.lemma, level_of(item), listed, is_content)
            else:
                own = LevelledWord(*span, typed, None, False, False)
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
