"""What explanations say of English texts."""

from dataclasses import replace

from fpt.languages.en.vocabulary import BAND_AGES, GRADE_BANDS
from fpt.languages.wording import FAMILIES, Wording
from fpt.messages import _, pgettext

_COLUMNS = {
    "length": _("the text has {value} words"),
    "sentence_length": _("sentences average {value} words"),
    "long_sentences": _("the longer sentences run to about {value} words"),
    "commas": _("there are {value} commas a sentence"),
    "variety": _("of any 50 words, {value} are different"),
    "very_hard_describer_share": _("{value} of the words are very hard verbs or describing words"),
    "word_age": _("a typical word is learnt at about age {value}"),
    "sampled_describer_age": _("a typical verb or describing word is learnt at about age {value}"),
    "hard_share": _("{value} of the words are hard"),
    "hard_per_sentence": _("there are {value} hard words a sentence"),
    "long_word_share": _("{value} of the words have three syllables or more"),
    "word_length": _("words average {value} letters"),
    "syllables": _("words average {value} syllables"),
    "bookish_words": _("{value} of the words belong more to writing than to speech"),
    "abstract_nouns": _("{value} of the words are abstract nouns, like “relation” and “kindness”"),
    "formal_links": _("{value} of the words are formal links, like “although” and “which”"),
    "simple_links": _("{value} of the words are plain links, like “and” and “but”"),
    "prepositions": _("{value} of the words are prepositions"),
    "participles": _("{value} of the words are forms in -ing or -ed"),
    "pronouns": _("{value} of the words are personal, like “you” and “she”"),
    "describer_age": _("a typical verb or describing word is learnt at about age {value}"),
    "idioms": _("{value} of the words are in idioms, phrasal verbs or fixed phrases"),
    "compound_verbs": _("{value} of the words make perfects, passives or conditionals"),
    "advanced_grammar": _("{value} of the words are in advanced grammar, such as inversion"),
    "shorthand": _("{value} of the words are unusual abbreviations"),
    **{
        f"age_above_{number}": _("{value} of the vocabulary is learnt after age {age}", age=age)
        for number, age in enumerate(BAND_AGES, start=1)
    },
    "questions": _("{value} of the sentences ask or exclaim"),
    **{
        f"{column}_{number}": _("{value} of the vocabulary is above {level}", level=level)
        for column in ("above", "cefr_above")
        for number, level in enumerate(("A1", "A2", "B1", "B2", "C1"), start=1)
    },
}
_UNITS = {
    **dict.fromkeys(["length", "sentence_length", "long_sentences"], pgettext("words", "{value}")),
    **dict.fromkeys(
        ["commas", "variety", "hard_per_sentence", "word_length", "syllables"],
        pgettext("things", "{value}"),
    ),
    **dict.fromkeys(
        ["word_age", "describer_age", "sampled_describer_age"], pgettext("years of age", "{value}")
    ),
}

WORDING = Wording(
    families=FAMILIES | {"idioms": _("Idioms"), "shorthand": _("Abbreviations")},
    columns=_COLUMNS,
    units=_UNITS,
    long_sentences=_("sentences over {limit} words, or dense with hard words"),
    shorten=_("cut it to about {length:,} words"),
    hard_words=_("words above {level}"),
    word_notes=_(
        "Word levels run from A1 to C2, as in the CEFR. A level with ≈ is an estimate, for a "
        "phrase, or for a word that the syllabuses lack or misplace."
    ),
    highest_word_level="C2",
    highest_mark="C2",
)
# A native child's words go by age, and a learner's levels would be no evidence.
SCHOOL_WORDING = replace(
    WORDING,
    columns={name: own for name, own in _COLUMNS.items() if "above" not in name or "age" in name},
    word_notes=_(
        "A word's level is the school grades in which most native children know it. It is an "
        "estimate, by a language model."
    ),
    word_level=_("grades {level}"),
    highest_word_level=_("college"),
    highest_mark=GRADE_BANDS[-1],
)
