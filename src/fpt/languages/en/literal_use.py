"""Whether words that fit a phrase's pattern are that phrase, or mean just what they say."""

from collections.abc import Sequence
from typing import NamedTuple

from fpt.languages.en.lexicon import Item
from fpt.languages.en.word_classes import (
    BEFORE_VERB,
    DETERMINERS,
    HANDLING,
    NO_THINGS,
    OBJECTS,
    OF_PLACE,
    keys_of,
)
from fpt.languages.en.word_lists import FUNCTION, NOUN

PHRASE, GRAMMAR = "phrase", "grammar"
LITERAL, LAST = "!", "$"
_CONCRETE_AGE = 5  # A noun that is known by then is most often a place or a thing.


class Phrase(NamedTuple):
    item: Item  # Its part is `PHRASE` or `GRAMMAR`.
    pattern: str
    meaning: str
    easier: tuple[str, ...]


class Found(NamedTuple):
    """Places count a sentence's words."""

    start: int
    end: int
    phrase: Phrase
    gap: range  # The words within it that are no part of it, such as the "it" of "put it off".


class Clause(NamedTuple):
    """A sentence's words in lower case, and what is known of them."""

    words: Sequence[str]
    items: Sequence[Item | None]  # A name or a number has none.
    breaks: set[int]  # The places of words that follow punctuation.
    is_question: bool


def is_meant(found: Found, sentence: Clause) -> bool:
    words, (start, end, phrase, gap) = sentence.words, found
    if phrase.item.part == GRAMMAR:
        return True
    pattern, goes_on = phrase.pattern, end < len(words) and end not in sentence.breaks
    is_phrasal_verb = pattern.startswith("~") and end - start - len(gap) == 2
    is_phrasal_verb = is_phrasal_verb and words[end - 1] in OF_PLACE
    if is_phrasal_verb and (_is_noun(sentence, start) or _moves_a_thing(found, sentence)):
        return False
    if not goes_on:
        return True
    if pattern.endswith(LAST):
        return False
    following = words[end]
    if is_phrasal_verb and gap:  # In "took the cup off the shelf", the last word has an object.
        has_object = following in DETERMINERS or following in OBJECTS or following == "of"
        return not has_object and bool(sentence.items[end])
    if is_phrasal_verb and following in ("of", "from", "under", "between"):
        return False
    # In "turned to see", the "to" is another verb's.
    if pattern.endswith(f"to {LITERAL}") and _is_verb(sentence, end):
        return False
    may_be_literal = pattern.endswith(LITERAL) or (is_phrasal_verb and "*" not in pattern)
    return not (may_be_literal and _is_thing(sentence, end))


def _is_noun(sentence: Clause, at: int) -> bool:
    """As in "a look into" and "twelve bottles out"."""
    if not at or at in sentence.breaks:
        return False
    word, before, item = sentence.words[at], sentence.words[at - 1], sentence.items[at]
    if before in ("a", "an", "the"):
        return True
    is_bare_noun = item and item.part == NOUN and word.removesuffix("s") == item.lemma
    described = sentence.items[at - 1]
    is_described = before in DETERMINERS or (described and described.part not in (NOUN, FUNCTION))
    return bool(is_bare_noun and is_described and before not in BEFORE_VERB)


def _moves_a_thing(found: Found, sentence: Clause) -> bool:
    """As in "pulled out her pen"."""
    if "*" not in found.phrase.pattern or HANDLING.isdisjoint(keys_of(sentence.words[found.start])):
        return False
    at = found.gap.start if found.gap else found.end
    return at < len(sentence.words) and at not in sentence.breaks and _is_thing(sentence, at)


def _is_verb(sentence: Clause, at: int) -> bool:
    item = sentence.items[at]
    return bool(item and item.part != NOUN and "VERB" in keys_of(sentence.words[at]))


def _is_thing(sentence: Clause, at: int) -> bool:
    """Whether a place or thing is named there, as in "ran into the house"."""
    for item in sentence.items[at + (sentence.words[at] in DETERMINERS) : at + 4]:
        if not item or item.part == FUNCTION:
            break
        if item.part == NOUN:
            return item.age <= _CONCRETE_AGE and item.lemma not in NO_THINGS
    return False
