"""Each word of a text, levelled by how common it is."""

from collections.abc import Iterator
from functools import partial

import regex

from fpt.data.languages import Profile
from fpt.features.tally import LevelledWord, Span, Vocabulary
from fpt.languages.generic.lexicon import CAPITAL_NOUNS, RANKS, Entry, entry
from fpt.languages.generic.text import sentence_spans, word_spans

LEVELS = (*(f"{rank // 1000}k" for rank in RANKS), "rare")
_OPENERS = '"“„«‘(¿¡:—–'
_CAPITAL_WITHIN = regex.compile(r"(?<=[\p{Ll},]\ )\p{Lu}[\p{L}\p{M}]+")


def sentence_entries(profile: Profile, text: str) -> Iterator[list[tuple[Span, Entry | None]]]:
    """Each sentence's words. A name or a number has no entry."""
    names = set(_CAPITAL_WITHIN.findall(text))
    for sentence in sentence_spans(profile, text):
        found: list[tuple[Span, Entry | None]] = []
        capitals_tell = not (profile.code in CAPITAL_NOUNS or text[slice(*sentence)].isupper())
        for start, end in word_spans(profile, text, sentence):
            word = text[start:end]
            own = None if word[0].isdigit() else entry(profile, word)
            if own and capitals_tell and word[0].isupper():
                opens = not found or text[max(0, start - 2) : start].strip()[-1:] in _OPENERS
                is_name = (word in names and own.level) or (profile.frequencies and not own.zipf)
                own = None if is_name or not opens else own
            found.append(((start, end), own))
        if found:
            yield found


def _words(profile: Profile, text: str) -> list[LevelledWord]:
    return [
        LevelledWord(*span, own.lemma, own.level, True, own.is_content)
        if own and profile.frequencies
        else LevelledWord(*span, text[slice(*span)], None, False, False)
        for sentence in sentence_entries(profile, text)
        for span, own in sentence
    ]


def vocabulary(profile: Profile) -> Vocabulary:
    return Vocabulary(name="frequency", levels=LEVELS, words=partial(_words, profile))
