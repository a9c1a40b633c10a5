"""The messages that depend on a text's language: what is counted in it, and how words are levelled.

They can be said in any reader's language, like all others.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from fpt.messages import Message, _

# A heading for each family of difficulty columns.
FAMILIES = {
    "length": _("Length"),
    "sentences": _("Sentences"),
    "variety": _("Variety"),
    "words": _("Vocabulary"),
    "word_length": _("Word length"),
    "formality": _("Formality"),
    "grammar": _("Grammar"),
    "conversation": _("Tone"),
    "names": _("Names, numbers"),
}


@dataclass(frozen=True, kw_only=True)
class Wording:
    families: Mapping[str, Message]
    # A phrase with a {value} for each column that a teacher would accept as evidence.
    columns: Mapping[str, Message]
    # A column's {value} when it stands alone. Chinese wants a measure word after it.
    units: Mapping[str, Message]

    long_sentences: Message  # Those over a {limit}.
    shorten: Message  # To a {length}.

    hard_words: Message  # Those above a {level}.
    word_notes: Message
    word_level: Message | str = "{level}"
    # The highest level of words: in a sentence, and as a mark beside a word.
    highest_word_level: str
    highest_mark: str
