"""A hard Chinese word's pinyin, gloss and easier words, and the school years of characters."""

from collections.abc import Sequence
from functools import cache

from fpt.data import FIRST_YEARS, table_lines
from fpt.features.tally import LevelledWord
from fpt.languages.hints import Easier, Hint, Tutor
from fpt.languages.zh.pinyin import Reading, entries, readings, spelled
from fpt.languages.zh.script import simplify, traditional
from fpt.languages.zh.syllabus import phrases
from fpt.languages.zh.synonyms import easier_words


def _hints(sentence: str, words: Sequence[LevelledWord], wanted: Sequence[int]) -> list[Hint]:
    simple, found = simplify(sentence), []
    read = _readings(simple, words)
    for place in wanted:
        listed = easier_words(words[place].lemma)
        easier = [Easier(own, own if simple == sentence else traditional(own)) for own in listed]
        syllables, gloss = read[place]
        if words[place].lemma in phrases() and not entries(words[place].lemma):
            gloss = phrases()[words[place].lemma].gloss
        found.append(Hint(gloss, easier, spelled(syllables)))
    return found


def _syllables(sentence: str, words: Sequence[LevelledWord]) -> list[list[str]]:
    return [own.syllables for own in _readings(simplify(sentence), words)]


def _readings(simple: str, words: Sequence[LevelledWord]) -> list[Reading]:
    pieces: list[str] = []
    places, at = [], 0
    for word in words:
        pieces += simple[at : word.start]
        places.append(len(pieces))
        pieces.append(simple[word.start : word.end])
        at = word.end
    found = readings([*pieces, *simple[at:]])
    return [found[place] for place in places]


def _character_years(text: str) -> dict[str, int | None]:
    pairs = zip(text, simplify(text), strict=True)
    return {own: _first_years().get(simple) for own, simple in pairs if "\u3400" <= own <= "\u9fff"}


@cache
def _first_years() -> dict[str, int]:
    rows = (line.split("\t") for line in table_lines(FIRST_YEARS))
    return {character: int(year) for year, characters in rows for character in characters}


TUTOR = Tutor(hints=_hints, syllables=_syllables, character_years=_character_years)
