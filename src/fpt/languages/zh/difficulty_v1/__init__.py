"""Version 1 of the Chinese difficulty features. Only Chinese characters are counted."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial

import numpy as np

from fpt.features.feature_set import Column, DifficultySet, Extractor, Prior, measure_rows
from fpt.features.tally import Tally, sentence_lengths
from fpt.languages.zh.dictionary import RUN
from fpt.languages.zh.difficulty import (
    CHARACTER_LISTS,
    CHILDLIKE,
    WRITTEN_WORDS,
    character_tally,
    jing_formula,
)
from fpt.languages.zh.difficulty_v1.lexicon import Lexicon, load_lexicon
from fpt.languages.zh.difficulty_v1.priors import TEXTBOOKS
from fpt.languages.zh.script import simplify
from fpt.languages.zh.sentences import sentences

COLUMNS = {
    "length": Column("length", 1, "count", depends_on_length=True),
    "sentence_length": Column("sentences", 1, "rate"),
    "long_sentences": Column("sentences", 1, "rate"),
    "clause_length": Column("sentences", 1, "rate"),
    "asides": Column("sentences", 1, "rate"),
    "distinct_characters": Column("variety", 1, "count", depends_on_length=True),
    "variety": Column("variety", 1, "share"),
    "hard_characters": Column("characters", 1, "count", depends_on_length=True),
    "inventory_level": Column("characters", 1, "mean", depends_on_length=True),
    "inventory_rarity": Column("characters", 1, "mean", depends_on_length=True),
    "character_level": Column("characters", 1, "mean"),
    "later_characters": Column("characters", 1, "share"),
    "school_year": Column("characters", 1, "mean"),
    "basic_characters": Column("characters", 0, "share"),
    "hard_words": Column("words", 1, "count", depends_on_length=True),
    "vocabulary_level": Column("words", 1, "mean", depends_on_length=True),
    "later_vocabulary": Column("words", 1, "share", depends_on_length=True),
    "word_level": Column("words", 1, "mean"),
    "hard_share": Column("words", 1, "share"),
    "rare_words": Column("words", 0, "share"),
    "written_words": Column("formality", 1, "share"),
    "classical": Column("formality", 1, "share"),
    "abstract_nouns": Column("formality", 1, "share"),
    "titles": Column("formality", 1, "rate"),
    "conjunctions": Column("grammar", 1, "share"),
    "de": Column("grammar", 1, "share"),
    "le": Column("grammar", -1, "share"),
    "places": Column("grammar", -1, "share"),
    "childlike": Column("conversation", -1, "share"),
    "doubled": Column("conversation", -1, "share"),
    "dialogue": Column("conversation", -1, "rate"),
    "questions": Column("conversation", -1, "rate"),
    "names": Column("names", 0, "share"),
    "numbers": Column("names", 0, "share"),
}


_WORD_WINDOW = 100
_DOUBLED = re.compile(r"([\u3400-\u9fff])\1")
_TAGS = {
    "conjunctions": ("c",),
    "abstract_nouns": ("vn",),
    "names": ("nr", "ns", "nt", "nz", "nrt", "nrfg"),
    "numbers": ("m", "q"),
    "places": ("f", "s"),
}
_MARKS = {"dialogue": '“"', "questions": "！？!?", "asides": "；;—、", "titles": "《"}


def measure(text: str) -> dict[str, float]:
    lexicon = load_lexicon()
    # A text with no character to look up is measured as the easiest that there can be.
    text = simplify(text) if RUN.search(text) else "一"
    counts = Counter(word for _, word in _words(text, lexicon))
    characters = character_tally(text)
    parts = [
        sizes
        for line in text.splitlines()
        for sentence in sentences(line)
        if (sizes := [size for clause in sentence if (size := _size(clause))])
    ]
    return {
        "length": characters.total,
        **sentence_lengths([sum(sizes) for sizes in parts]),
        "clause_length": characters.total / sum(map(len, parts)),
        **_characters(characters, lexicon),
        **_vocabulary(Tally(counts, _WORD_WINDOW), lexicon),
        "doubled": len(_DOUBLED.findall(text)) / characters.total,
        **{name: sum(map(text.count, marks)) / len(parts) for name, marks in _MARKS.items()},
    }


def _characters(tally: Tally, lexicon: Lexicon) -> dict[str, float]:
    level = np.array([lexicon.character_level(character) for character in tally.items])
    rarity = np.array([lexicon.character_rarity(character) for character in tally.items])
    year = np.array([lexicon.school_year(character) for character in tally.items])
    return {
        "distinct_characters": len(level),
        "hard_characters": (level > 3).sum(),
        "inventory_level": level.mean(),
        "inventory_rarity": rarity.mean(),
        "character_level": tally.per_sample(level),
        "later_characters": tally.per_sample(level > 2),
        "school_year": max(0, tally.per_sample(year)),
        "basic_characters": tally.share_of(lexicon.basic),
        "variety": tally.variety(),
        "childlike": tally.share_of(CHILDLIKE),
        **{name: tally.share_of(listed) for name, listed in CHARACTER_LISTS.items()},
    }


def _vocabulary(tally: Tally, lexicon: Lexicon) -> dict[str, float]:
    level = np.array([lexicon.word_level(word) for word in tally.items])
    listed = np.array([lexicon.listed_words.get(word, 0) for word in tally.items])
    rarity = np.array([lexicon.word_rarity(word) for word in tally.items])
    tags = np.array([lexicon.tags.get(word, "") for word in tally.items])
    return {
        "hard_words": (listed > 3).sum(),
        "vocabulary_level": level.mean(),
        "later_vocabulary": (level > 2).mean(),
        "word_level": tally.per_sample(level),
        "hard_share": tally.per_sample(listed > 4),
        "rare_words": tally.per_sample(rarity > 5.5),
        "written_words": tally.share_of(WRITTEN_WORDS),
        **{name: tally.per_sample(np.isin(tags, kinds)) for name, kinds in _TAGS.items()},
    }


def _words(simplified: str, lexicon: Lexicon) -> Iterator[tuple[int, str]]:
    for run in RUN.finditer(simplified):
        start = run.start()
        for word in lexicon.cut(run[0]):
            yield start, word
            start += len(word)


def _size(clause: str) -> int:
    return sum(map(len, RUN.findall(clause)))


def _prior(median_length: float, leave_out: str | None = None) -> Prior:
    """Textbooks have somewhat fewer texts at the ends of the scale."""
    return Prior(columns=TEXTBOOKS, deviation_strength=30, middle_log_ratio=0.2)


def _prepare() -> Extractor:
    return partial(measure_rows, measure, tuple(COLUMNS))


DIFFICULTY_V1 = DifficultySet(
    name="difficulty",
    version=1,
    columns=tuple(COLUMNS),
    definitions=COLUMNS,
    prior=_prior,
    formula=jing_formula,
    prepare=_prepare,
)
