"""Mechanical stand-ins for an editor's changes. They are measured, and never shown."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, pairwise

from fpt.features.tally import LevelledWord
from fpt.grading.explanation.marking import Scanned
from fpt.languages.hints import Edit
from fpt.languages.language import Language

_PAUSE = re.compile("[,;:—–，；：]")
# It stands before a letter that opens a new sentence. A cleaned text has no control characters.
_CAPITAL = "\0"


def edited(text: str, edits: Iterable[Edit]) -> str:
    pieces, at = [], 0
    for start, end, new in sorted(edits):
        pieces += [text[at:start], new]
        at = end
    whole = "".join([*pieces, text[at:]])
    return re.sub(f"{_CAPITAL}(.?)", lambda found: found[1].upper(), whole)


def splits(text: str, sentence: Scanned, parts: int, language: Language) -> Iterator[Edit]:
    """Full stops that cut it into about equal parts, at a comma or the like where one is near."""
    gaps = [(before.end, after.start) for before, after in pairwise(sentence.words)]
    size, stop = (len(gaps) + 1) / parts, language.full_stop
    for middle in (size * part - 1 for part in range(1, parts)):
        near = range(max(0, int(middle - size / 3) + 1), min(len(gaps), int(middle + size / 3) + 1))
        if not near:
            continue
        *_, place = min((not _PAUSE.search(text, *gaps[n]), abs(n - middle), n) for n in near)
        start, end = gaps[place]
        gap, pauses = _PAUSE.subn(stop, text[start:end].strip(" -"), count=1)
        yield Edit(start, end, (gap if pauses else stop + gap) + language.word_separator + _CAPITAL)


def stand_ins(text: str, words: Sequence[LevelledWord], limit: int, spare: str) -> Iterator[str]:
    """An endless cycle of the text's own easy words, which its writer would likely choose."""
    easy = {
        word.lemma: text[word.start : word.end].lower()
        for word in words
        if word.is_content and word.listed and word.level is not None and word.level <= limit
    }
    return cycle([word for word in easy.values() if word.isalpha()] or [spare])


def replacement(text: str, word: LevelledWord, stand_in: str) -> Edit:
    return Edit(word.start, word.end, _CAPITAL * text[word.start].isupper() + stand_in)
