"""What explanations say of texts whose words are levelled by frequency."""

from fpt.languages.generic.lexicon import RANKS
from fpt.languages.generic.vocabulary import LEVELS
from fpt.languages.wording import FAMILIES, Wording
from fpt.messages import _, pgettext

_COLUMNS = {
    "length": _("the text has {value} words"),
    "sentence_length": _("sentences average {value} words"),
    "long_sentences": _("the longer sentences run to about {value} words"),
    "commas": _("there are {value} commas a sentence"),
    "variety": _("of any 50 words, {value} are different"),
    "hard_per_sentence": _("there are {value} hard words a sentence"),
    "long_word_share": _("{value} of the words are long"),
    **{
        f"above_{number}": _(
            "{value} of the vocabulary is beyond the commonest {rank:,} words", rank=rank
        )
        for number, rank in enumerate(RANKS, start=1)
    },
}
_UNITS = {
    **dict.fromkeys(["length", "sentence_length", "long_sentences"], pgettext("words", "{value}")),
    **dict.fromkeys(["commas", "variety", "hard_per_sentence"], pgettext("things", "{value}")),
}

WORDING = Wording(
    families=FAMILIES,
    columns=_COLUMNS,
    units=_UNITS,
    long_sentences=_("sentences over {limit} words, or dense with hard words"),
    shorten=_("cut it to about {length:,} words"),
    hard_words=_("words beyond the commonest {level}"),
    word_notes=_(
        "Words are levelled by how common they are: a 5k word is among the commonest 5,000. A "
        "rare word need not be hard, as names and compounds show."
    ),
    highest_word_level=LEVELS[-1],
    highest_mark=LEVELS[-1],
)
