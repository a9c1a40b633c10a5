"""The measures of a Chinese text. Only its Chinese characters are counted."""

from collections import Counter
from functools import cache

import numpy as np

from fpt.data import fitted
from fpt.features.tally import Tally, sentence_lengths
from fpt.languages.chinese.difficulty.measures import (
    CHARACTER_LISTS,
    CHILDLIKE,
    WRITTEN_WORDS,
    character_tally,
)
from fpt.languages.chinese.script import simplify
from fpt.languages.chinese.splitting import sentences
from fpt.languages.chinese.vocabulary.dictionary import load_dictionary
from fpt.languages.chinese.vocabulary.levels import RUN, Entry, entries
from fpt.languages.chinese.vocabulary.table import CHARACTER, LEVELS, listed

CHARACTERS = "statistics/chinese-characters.json"
_WORD_WINDOW = 100
_USUAL_VARIETY = 0.65
_FUNCTION_TAGS = tuple("cdpu")
# HSK 4, as an index into `LEVELS`.
_HARD = 3


def measure(text: str) -> dict[str, float]:
    # A text with no character to look up is measured as the easiest that there can be.
    text = simplify(text) if RUN.search(text) else "一"
    characters = character_tally(text)
    sizes = [
        size
        for line in text.splitlines()
        for sentence in sentences(line)
        if (size := sum(map(len, RUN.findall("".join(sentence)))))
    ]
    words = Counter(entry for _, entry in entries(text) if entry.level is not None)
    return {
        "length": characters.total,
        **sentence_lengths(sizes),
        **_characters(characters),
        **_vocabulary(words or Counter([Entry("一", 0, True)]), characters.total, len(sizes)),
    }


def _characters(tally: Tally) -> dict[str, float]:
    levels, (years, rare_year) = listed(CHARACTER), _school_years()
    level = np.array([levels.get(character, len(LEVELS)) for character in tally.items])
    year = np.array([years.get(character, rare_year) for character in tally.items])
    return {
        "school_year": max(0, tally.per_sample(year)),
        "character_level": 1 + tally.per_sample(level),
        "basic_characters": tally.share_of(fitted(CHARACTERS)["commonest"]),
        "hard_character_density": 100 * (level >= _HARD).sum() / tally.total,
        "variety": tally.variety_beside(_USUAL_VARIETY),
        "character_density": 100 * len(level) / tally.total,
        "childlike": tally.share_of(CHILDLIKE),
        **{name: tally.share_of(own) for name, own in CHARACTER_LISTS.items()},
    }


def _vocabulary(words: Counter[Entry], length: int, sentences: int) -> dict[str, float]:
    tally = Tally(Counter({entry.word: count for entry, count in words.items()}), _WORD_WINDOW)
    level = np.array([entry.level for entry in words])
    is_listed = np.array([entry.listed for entry in words])
    tags = [load_dictionary().tags.get(word, "x") for word in tally.items]

    def mean_level(chosen: list[bool]) -> float:
        """Two easy words are added, since a sentence may have none of its own."""
        sampled = tally.chances * chosen
        return 1 + (level @ sampled + 1) / (sampled.sum() + 2)

    return {
        **{f"above_{n}": tally.per_sample(level >= n) for n in range(1, len(LEVELS))},
        "word_level": 1 + tally.per_sample(level),
        "describer_level": mean_level([not tag.startswith("n") for tag in tags]),
        "function_word_level": mean_level([tag.startswith(_FUNCTION_TAGS) for tag in tags]),
        "sentence_load": level @ tally.counts / sentences,
        "hard_word_density": 100 * (is_listed & (level >= _HARD)).sum() / length,
        "written_words": tally.share_of(WRITTEN_WORDS),
        "abstract_nouns": tally.per_sample(np.array([tag == "vn" for tag in tags])),
        "conjunctions": tally.per_sample(np.array([tag == "c" for tag in tags])),
    }


@cache
def _school_years() -> tuple[dict[str, int], float]:
    """A regression's weights, which mean a year only as the mean over a text."""
    table = fitted(CHARACTERS)
    years = {c: int(year) for year, characters in table["by_year"].items() for c in characters}
    return years, table["rare_year"]
