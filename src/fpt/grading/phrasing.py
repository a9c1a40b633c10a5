"""A model's grades in words: which wording suits its scale, and how its numbers read."""

import re
from dataclasses import replace
from unicodedata import east_asian_width

from fpt.formats.levels import level_key
from fpt.grading.model.card import Card
from fpt.languages import get_language
from fpt.languages.language import Language
from fpt.messages import _, pgettext
from fpt.methods.ordinal.scales import KINDERGARTEN

_OPENING = 48  # In Latin letters.
_LEVELS = {
    "us-grade": _("grade {level}"),
    **dict.fromkeys(("hsk", "hsk-2021", "hsk-2.0"), _("HSK {level}")),
}
_CHINESE_SCHOOL_YEARS = [
    pgettext("in China", "grade 1"),
    pgettext("in China", "grade 2"),
    pgettext("in China", "grade 3"),
    pgettext("in China", "grade 4"),
    pgettext("in China", "grade 5"),
    pgettext("in China", "grade 6"),
    pgettext("in China", "grade 7"),
    pgettext("in China", "grade 8"),
    pgettext("in China", "grade 9"),
    pgettext("in China", "grade 10"),
    pgettext("in China", "grade 11"),
    pgettext("in China", "grade 12"),
]


def language_of(card: Card) -> Language:
    """The model's language, with the word levels and the wording that suit its scale."""
    language = get_language(card.language)
    scale = card.scale.name if card.scale else language.vocabulary.name.casefold()
    if scale not in language.by_scale or not grades_for_exam(card):
        return language
    vocabulary, wording = language.by_scale[scale]
    return replace(language, vocabulary=vocabulary, wording=wording)


def grades_for_exam(card: Card) -> bool:
    """Whether the scale is one that the language's words are levelled on, such as CEFR or HSK."""
    language = get_language(card.language)
    if card.scale:
        return card.scale.name in language.by_scale
    vocabulary = language.vocabulary
    exam, keys = vocabulary.name.casefold(), list(map(level_key, card.names))
    # A name such as B1 must be a CEFR level, but a bare 3 need not be an HSK level.
    codes = "|".join(level.casefold() for level in vocabulary.levels if level[0].isalpha())
    pattern = re.compile(rf"{exam}|(?<![a-z])(?:{codes})(?!\d)" if codes else exam)
    return all(map(pattern.search, keys))


def level_title(card: Card, name: object) -> str:
    """For a sentence. A built-in scale's "3" reads better as "grade 3" or "三年级"."""
    if not card.scale:
        return str(name)
    if not card.has_levels:
        return _("score {level}", level=name) if name else _("no level")
    if name == KINDERGARTEN:
        return _("kindergarten")
    if card.scale.name == "cn-grade":
        return _CHINESE_SCHOOL_YEARS[card.names.index(str(name))] if name else ""
    return _LEVELS.get(card.scale.name, "{level}").format(level=name)


def score_in_words(card: Card, score: float) -> str:
    """A number within the scale. Beyond it, a number such as -2.6 would mean nothing."""
    names, position = card.names, score - card.first_score
    if -0.5 <= position <= len(names) - 0.5 or not card.has_levels:
        return f"{score:z.1f}"
    end = level_title(card, names[-(position > 0)])
    return (_("below {value}") if position < 0 else _("above {value}")).format(value=end)


def word_level_name(card: Card, level: str) -> str:
    language = language_of(card)
    if level not in language.vocabulary.levels:  # It is a course's.
        return level
    wording, is_highest = language.wording, level == language.vocabulary.levels[-1]
    return wording.highest_word_level if is_highest else wording.word_level.format(level=level)


def size_in_words(direction: str, size: float) -> str:
    way = (
        _("{value:.2f} levels harder") if direction == "harder" else _("{value:.2f} levels easier")
    )
    return way.format(value=size)


def estimate_in_words(card: Card) -> str | None:
    if not card.estimate:
        return None
    if card.numeric:
        return _(
            "Tested on examples that it had not seen, the model was off by {value} on average.",
            value=card.numeric.shown(card.estimate.model["mae"]),
        )
    return _(
        "Tested on examples that it had not seen, the model chose the right level {accuracy:.0%} "
        "of the time, and was within one level {adjacent_accuracy:.0%} of the time.",
        **card.estimate.model,
    )


def direction_in_words(card: Card) -> str | None:
    """Only a scale that runs from hard to easy needs this."""
    if not card.reversed:
        return None
    return _(
        "On this scale, the texts get easier from “{first}” to “{last}”.",
        first=card.names[0],
        last=card.names[-1],
    )


def first_words(text: str) -> str:
    """The opening words, by which a reader can find a sentence or paragraph."""
    wide = sum(east_asian_width(character) in "WF" for character in text[:_OPENING])
    size = _OPENING // 3 if wide > _OPENING // 4 else _OPENING
    if len(text) <= size:
        return text
    return f"{text[:size].rpartition(' ')[0] or text[:size]}…"


def capitalised(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]
