"""The measures of a Chinese text. Only its Chinese characters are counted."""

import re
from collections import Counter
from collections.abc import Iterator

import numpy as np

from fpt.features.tally import Tally, Word, sentence_lengths
from fpt.languages.chinese.difficulty.lexicon import UNLISTED, Lexicon, load_lexicon
from fpt.languages.chinese.script import simplify
from fpt.languages.chinese.splitting import sentences

_CHARACTER_WINDOW, _WORD_WINDOW = 150, 100
# Bounded, so that the segmenter's memory is.
_RUN = re.compile("[\u3400-\u9fff]{1,1000}")
_DOUBLED = re.compile(r"([\u3400-\u9fff])\1")
WRITTEN_WORDS = "之乎者矣焉哉曰其而以于乃则兮耳吾汝尔亦遂皆为所"
CHARACTER_LISTS = {"classical": "矣焉哉曰乃兮吾汝亦遂皆", "de": "的", "le": "了"}
CHILDLIKE = "小妈爸呀啦吧呢"
_TAGS = {
    "conjunctions": ("c",),
    "abstract_nouns": ("vn",),
    "names": ("nr", "ns", "nt", "nz", "nrt", "nrfg"),
    "numbers": ("m", "q"),
    "places": ("f", "s"),
}
_MARKS = {"dialogue": '“"', "questions": "！？!?", "asides": "；;—、", "titles": "《"}


def words(text: str) -> list[Word]:
    """Simplifying keeps each character in its place."""
    lexicon = load_lexicon()
    return [
        Word(start, start + len(word), (lexicon.word_level(word) - 1) / (UNLISTED - 1))
        for start, word in _words(simplify(text), lexicon)
    ]


def character_tally(simplified: str) -> Tally:
    return Tally(Counter("".join(_RUN.findall(simplified))), _CHARACTER_WINDOW)


def measure(text: str) -> dict[str, float]:
    lexicon = load_lexicon()
    # A text with no character to look up is measured as the easiest that there can be.
    text = simplify(text) if _RUN.search(text) else "一"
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
    for run in _RUN.finditer(simplified):
        start = run.start()
        for word in lexicon.cut(run[0]):
            yield start, word
            start += len(word)


def _size(clause: str) -> int:
    return sum(map(len, _RUN.findall(clause)))
