"""What explanations say of Chinese texts."""

from collections.abc import Sequence
from dataclasses import replace

from fpt.languages.wording import FAMILIES, Wording
from fpt.languages.zh.syllabus import CURRENT, EDITIONS, Edition
from fpt.messages import Message, _, pgettext

_FAMILIES = FAMILIES | {
    "variety": pgettext("of characters", "Variety"),
    "characters": _("Characters"),
    "grammar": _("Function words"),
}
# `school_year` has none: it is shrunk to the mean, so fifth-grade texts would "average 3.5".
_COLUMNS = {
    "length": _("the text has {value} characters"),
    "sentence_length": _("sentences average {value} characters"),
    "long_sentences": _("the longer sentences run to about {value} characters"),
    "clause_length": _("there is a pause every {value} characters"),
    "variety": _("of any 150 characters, {value} are different"),
    "character_level": _("the characters average band {value} of 7 in difficulty"),
    "later_characters": _("{value} of the characters are beyond the 600 most basic"),
    "word_level": _("the words average band {value} of 7 in difficulty"),
    "hard_share": _("{value} of the words are hard"),
    "written_words": _("literary function words make up {value}"),
    "classical": _("classical characters make up {value}"),
    "abstract_nouns": _("abstract words make up {value}"),
    "function_word_level": _("the function words average band {value} of 7 in difficulty"),
    "conjunctions": _("conjunctions make up {value}"),
    "childlike": _("characters of childlike and spoken language make up {value}"),
    "doubled": _("doubled characters make up {value}"),
    "dialogue": _("there are {value} quotations a sentence"),
    "questions": _("there are {value} question or exclamation marks a sentence"),
    "idioms": _("idioms and set phrases make up {value}"),
}


def _beyond(name: str, sizes: Sequence[int]) -> dict[str, Message]:
    """`sizes` are how many words the list has up to each level."""
    return {
        f"{name}_{level}": _("{value} of the words are beyond the {words} most basic", words=words)
        for level, words in enumerate(sizes, start=1)
    }


_SECOND_COLUMNS = _beyond("above", (500, 1300, 2200, 3200, 4300, 5500))
_BAND_COLUMNS = _beyond("hsk_above", CURRENT.sizes[:-1]) | {"hsk_level": _COLUMNS["word_level"]}
_HSK_COLUMNS = {
    "word_level": _("the words average HSK {value}"),
    "character_level": _("the characters average HSK {value}"),
    "function_word_level": _("the function words average HSK {value}"),
    "later_characters": _("{value} of the characters are above HSK 2"),
    "hard_share": _("{value} of the words are at HSK 5 or above"),
}
_LEVELS = (
    "word_level",
    "character_level",
    "function_word_level",
    *(f"{edition.column}_level" for edition in EDITIONS.values()),
)
_LENGTHS = ("length", "sentence_length", "long_sentences", "clause_length")
_UNITS = {
    **dict.fromkeys(_LEVELS, pgettext("a band of difficulty", "{value}")),
    **dict.fromkeys(_LENGTHS, pgettext("characters", "{value}")),
    "dialogue": pgettext("places", "{value}"),
    "questions": pgettext("things", "{value}"),
}

WORDING = Wording(
    families=_FAMILIES,
    columns=_COLUMNS | _SECOND_COLUMNS | _BAND_COLUMNS,
    units=_UNITS,
    long_sentences=_("sentences over {limit} characters, or dense with hard words"),
    shorten=_("cut it to about {length:,} characters"),
    hard_words=_("words above {level}"),
    word_notes=_(
        "Words are in bands from 1, the easiest, to 7. A band with ≈ is an estimate, for a word "
        "that no syllabus lists."
    ),
    word_level=_("band {level}"),
    highest_word_level=_("band {level}", level=7),
    highest_mark="7",
)


def _hsk_wording(edition: Edition) -> Wording:
    """A teacher of native speakers has no use for HSK, so only those who grade for it see it."""
    above = {
        f"{edition.column}_above_{level}": _(
            "{value} of the words are above HSK {level}", level=level
        )
        for level in range(1, 7)
    }
    mean = {f"{edition.column}_level": _HSK_COLUMNS["word_level"]}
    return replace(
        WORDING,
        columns=_COLUMNS | _SECOND_COLUMNS | _HSK_COLUMNS | above | mean,
        units=_UNITS | dict.fromkeys(_LEVELS, pgettext("an HSK level", "{value}")),
        hard_words=pgettext("an HSK level", "words above {level}"),
        word_notes=_(
            "Word levels are those of {edition}. A level with ≈ is an estimate, for a word that it "
            "does not list.",
            edition=edition.title,
        ),
        word_level=pgettext("of a word", "HSK {level}"),
        highest_word_level=pgettext(
            "of a word", "HSK {level}", level=edition.top.replace("-", "–")
        ),
        highest_mark=f"{edition.top[0]}+",
    )


HSK_WORDINGS = {scale: _hsk_wording(edition) for scale, edition in EDITIONS.items()}
