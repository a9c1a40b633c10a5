"""The level that a text is compared with, and which words and sentences lie above it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from fpt.errors import FptError
from fpt.formats.levels import level_key
from fpt.formats.numbers import numbers_of
from fpt.grading.explanation.readers import COVERAGE, Lists, OwnLevel, Readers
from fpt.grading.model import Model
from fpt.grading.model.card import Card, Label
from fpt.grading.phrasing import grades_for_exam, language_of, level_title
from fpt.messages import READER_LANGUAGES, say

# A level's word limit is the lowest that leaves at most this share of its examples' words above.
_UNKNOWN_SHARE = 0.1
# About one sentence in seven is this many times as long as its text's mean.
_LONG_SENTENCE = 1.5
_DIGITS = str.maketrans("一二三四五六七八九", "123456789")


class Target(NamedTuple):
    name: str  # As the user gave it, or else the level's.
    level: int
    score_limit: float  # A text has reached the target if its score is on the easy side of this.
    word_limit: int  # The highest level of the vocabulary that suits it.
    sentence_length: float  # The mean at this level.
    lists: Lists = Lists()  # The readers' own.
    coverage: float = COVERAGE  # The share of running words that must not lie above it.

    @property
    def sentence_limit(self) -> int:
        return round(_LONG_SENTENCE * self.sentence_length)


def named_target(model: Model, wanted: Label) -> Target:
    """A level by its name, or for a model of numbers also a number."""
    card, key = model.card, level_key(str(wanted))
    keys = list(map(level_key, card.names))
    if key in keys:
        return level_target(model, keys.index(key))
    for language in READER_LANGUAGES:
        titles = [level_key(say(level_title(card, name), language)) for name in card.names]
        if key in titles:
            return level_target(model, titles.index(key))
    if line := card.numeric:
        for value in numbers_of([str(wanted)]).values():
            values = np.array([value])
            band = level_target(model, int(line.bands(values)[0]))
            return band._replace(name=str(wanted), score_limit=float(line.places(values)[0]))
        raise FptError(
            "The target {wanted!r} is not a number. Give one, in the labels' units.", wanted=wanted
        )
    # 3, "hsk3", "HSK 3" and "三级" all name one level.
    key = key if "年" in key else key.translate(_DIGITS)
    number = re.fullmatch(
        r"(?:hsk|grade|level|year|第)? ?(\d{1,3})(?:(?<=7)[-—至]9级| ?年?级| )?", key
    )
    alike = [n for n, own in enumerate(keys) if number and int(number[1]) in _numbers_in(own)]
    if len(alike) != 1:
        raise FptError(
            "There is no level {wanted!r}. Use one of: {names}.",
            wanted=wanted,
            names=", ".join(card.names),
        )
    return level_target(model, alike[0])


def level_target(model: Model, level: int) -> Target:
    card, method = model.card, model.novelty_method
    columns, means = method.setup.columns, method.level_means
    # Means of few examples are noisy, so a level is capped by the means of all harder levels.
    least = (means[: level + 1] if card.reversed else means[level:]).min(axis=0)
    # No text is too hard for the hardest level.
    is_hardest = level == (0 if card.reversed else len(card.levels) - 1)
    return Target(
        name=card.names[level],
        level=level,
        score_limit=level + card.first_score + card.sign * (np.inf if is_hardest else 0.5),
        word_limit=_word_limit(card, level, dict(zip(columns, least, strict=True))),
        sentence_length=float(means[level, columns.index("sentence_length")]),
    )


def lists_for(model: Model, readers: Readers, language: str = "en") -> Lists:
    """The readers' lists on this model's scale. `language` is that of the levels' names."""
    card, placed = model.card, dict[str, OwnLevel]()
    levels: dict[str, OwnLevel] = {}
    for keys, name in readers.course(card.language):
        if name not in placed:
            placed[name] = _own_level(model, name, language)
        for key in keys:
            # A word that a course teaches twice is known from the first time.
            both = (levels.get(key, placed[name]), placed[name])
            levels[key] = min(both, key=lambda n: (n.word_level, card.sign * (n.text_level or 0)))
    own, known = language_of(card), readers.known_keys(card.language)
    return Lists(known, levels, own.word_separator, card.sign, own.one_spelling)


def _own_level(model: Model, name: str, language: str) -> OwnLevel:
    """A course names the model's levels, or those of the language's words."""
    card, key = model.card, level_key(name)
    vocabulary, is_exam = language_of(card).vocabulary, grades_for_exam(card)
    if is_exam or not key.startswith(vocabulary.name.casefold()):
        with suppress(FptError):
            found = named_target(model, name)
            own = card.names[found.level]
            title = own if is_exam and own in vocabulary.levels else level_title(card, own)
            return OwnLevel(say(title, language), found.word_limit, found.level)
    if (place := _word_level(vocabulary.levels, key)) is None:
        raise FptError(
            "The word list has the level {name!r}, and this scale has not. Use one of: {names}.",
            name=name[:40],
            names=", ".join(card.names),
        )
    return OwnLevel(vocabulary.levels[place], place)


def level_to_compare(card: Card, level: int, score: float) -> int:
    """The next easier level, which shows why the text is not easier.

    The easiest level has none, and takes the next harder. A text beyond the scale takes its end.
    """
    if not -0.5 <= score - card.first_score <= len(card.levels) - 0.5:
        return level
    easier = level - card.sign
    return easier if 0 <= easier < len(card.levels) else level + card.sign


def _numbers_in(key: str) -> range:
    """Those that a level's name covers: 7, 8 and 9 for "HSK 7-9"."""
    found = re.fullmatch(r"(?![abc]\d)\D*(\d{1,3})(?: ?[-–~] ?(\d{1,3}))?\D*", key)
    return range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)


def _word_level(levels: Sequence[str], key: str) -> int | None:
    for place, name in enumerate(map(level_key, levels)):
        if set(_numbers_in(name)) & set(_numbers_in(key)) or (
            name[0].isalpha() and (name in key or name.startswith(f"{key}-"))
        ):
            return place
    return None


def _word_limit(card: Card, level: int, means: dict[str, float]) -> int:
    vocabulary, key = language_of(card).vocabulary, level_key(card.names[level])
    levels, column = vocabulary.levels, vocabulary.column
    if grades_for_exam(card) and (place := _word_level(levels, key)) is not None:
        return place
    highest = len(levels) - 2  # Some words must be left to lie above it.
    column = column if f"{column}_1" in means else "above"  # As the second version calls them.
    if f"{column}_1" in means:
        shares = [means.get(f"{column}_{place + 1}", 0) for place in range(highest + 1)]
        return next((n for n, share in enumerate(shares) if share <= _UNKNOWN_SHARE), highest)
    # The first version of the features has no word levels, so only the level's rank can tell.
    rank = level if card.sign > 0 else len(card.levels) - 1 - level
    return round(1 + (highest - 1) * rank / (len(card.levels) - 1))
