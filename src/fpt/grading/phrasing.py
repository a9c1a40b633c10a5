"""A model's grades in words: which wording its readers get, and how its numbers read."""

import re
from unicodedata import east_asian_width

from fpt.formats.levels import level_key
from fpt.grading.model.card import Card
from fpt.languages import get_language
from fpt.languages.wording import Wording

_OPENING = 48  # In Latin letters.


def wording_for(card: Card) -> Wording:
    wording = get_language(card.language).wording
    return wording.for_reader(built_in=bool(card.scale), exam=grades_for_exam(card))


def grades_for_exam(card: Card) -> bool:
    """Whether the scale is the one that the language's words are levelled on: CEFR or HSK."""
    vocabulary = get_language(card.language).vocabulary
    exam, keys = vocabulary.name.casefold(), list(map(level_key, card.names))
    if card.scale:
        return card.scale.name == exam
    # A name such as B1 must be a CEFR level, but a bare 3 need not be an HSK level.
    codes = "|".join(level.casefold() for level in vocabulary.levels if level[0].isalpha())
    pattern = re.compile(rf"{exam}|(?<![a-z])(?:{codes})(?!\d)" if codes else exam)
    return all(map(pattern.search, keys))


def level_title(card: Card, name: object) -> str:
    """For a sentence. A built-in scale's "3" reads better as "grade 3" or "三年级"."""
    if not card.scale:
        return str(name)
    say, key = wording_for(card).page, f"level_of_{card.scale.name}"
    return say.get(f"{key}_{name}") or say.get(key, "{}").format(name)


def score_in_words(card: Card, score: float) -> str:
    """A number within the scale. Beyond it, a number such as -2.6 would mean nothing."""
    say, names = wording_for(card).page, card.names
    if 0.5 <= score <= len(names) + 0.5:
        return f"{score:.1f}"
    end = level_title(card, names[-(score > 1)])
    return (say["below_scale"] if score < 1 else say["above_scale"]).format(end)


def word_level_name(card: Card, level: str) -> str:
    say = wording_for(card).page
    is_highest = level == get_language(card.language).vocabulary.levels[-1]
    return say["highest_word_level"] if is_highest else say["word_level"].format(level)


def first_words(text: str) -> str:
    """The opening words, by which a reader can find a sentence or paragraph."""
    wide = sum(east_asian_width(character) in "WF" for character in text[:_OPENING])
    size = _OPENING // 3 if wide > _OPENING // 4 else _OPENING
    if len(text) <= size:
        return text
    return f"{text[:size].rpartition(' ')[0] or text[:size]}…"


def capitalised(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]
