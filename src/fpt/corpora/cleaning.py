"""The one place where text is cleaned, for corpora and for users' own texts alike."""

import re

from fpt.corpora.capitals import in_capitals, sentence_case
from fpt.corpora.characters import count_han, plain_characters
from fpt.corpora.punctuation import chinese_punctuation, english_punctuation
from fpt.corpora.wrapping import unwrap

_NOT_LATIN = re.compile("[^A-Za-z]+")
_LETTERS_PER_WORD = 5
_MAX_PASSES = 8
# Fewer words in capitals are an acronym, or within a text a heading or a shout.
_WORDS_IN_TEXT, _WORDS_IN_LINE = 3, 8


def clean(text: str) -> str:
    """The text as a careful typist would give it: one paragraph, heading or verse to a line."""
    # One repair can reveal another. Ending on a pass that changes nothing makes this idempotent.
    for _ in range(_MAX_PASSES):
        before, text = text, _repaired(text)
        if text == before:
            break
    return text


def _repaired(text: str) -> str:
    text = plain_characters(text)
    if count_han(text) * _LETTERS_PER_WORD > len(_NOT_LATIN.sub("", text)):
        return chinese_punctuation("\n".join(unwrap(text, chinese=True)))
    if in_capitals(text, _WORDS_IN_TEXT):
        # Capitals tell where to add a space, and small letters where a line runs on.
        spaced = "\n".join(map(english_punctuation, text.splitlines()))
        return "\n".join(map(sentence_case, unwrap(spaced.lower(), chinese=False)))
    lines = map(english_punctuation, unwrap(text, chinese=False))
    return "\n".join(
        sentence_case(line) if in_capitals(line, _WORDS_IN_LINE) else line for line in lines
    )
