"""The measures of an English text."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from fpt.features.syllables import count_syllables
from fpt.features.tally import Span, Tally, Word, sentence_lengths
from fpt.languages.english.difficulty.lexicon import OLDEST, YOUNGEST, Lexicon, load_lexicon
from fpt.languages.english.sentences import WORD, sentence_spans

_WINDOW = 50
_CLITIC = re.compile("n't$|'.*")
_IRREGULAR = {"can't": "can", "won't": "will", "shan't": "shall", "ain't": "is"}
_ASIDE = re.compile("[;:–—(]| - ")
_COMPOUND = re.compile("[a-z]-(?=[a-z])")
_CONTRACTION = re.compile(r"n['’]t\b|(?<=[a-zI])['’](?:re|ve|ll|m|d)\b")
_DESCRIBING = ("Verb", "Adjective", "Adverb")
ENDINGS = {
    "abstract_nouns": re.compile("..(?:tion|sion|ment|ness|ity|ance|ence|ism)s?$"),
    "participles": re.compile("...(?:ing|ed)$"),
    "adverbs": re.compile("...ly$"),
}
WORD_LISTS = {
    "formal_links": "which whom whose although though whereas while whilst despite unless whether "
    "however thus therefore moreover nevertheless furthermore hence yet nor upon within thereby",
    "simple_links": "because but so and then when if also very",
    "prepositions": "of in to for with on at by from as into through between among over under "
    "against",
    "auxiliaries": "had been being having",
    "pronouns": "i you we me my your our us he she him her his they them",
}
_NAME, _NUMBER = "<name>", "<number>"


def words(text: str, norms: Path) -> list[Word]:
    """Names and numbers have a difficulty of 0."""
    lexicon = load_lexicon(norms)
    found = []
    uncased = text.islower()
    for sentence in sentence_spans(text):
        for match, key in _keys(text, sentence, lexicon, uncased):
            age = YOUNGEST if key in (_NAME, _NUMBER) else lexicon.entry(key).age
            difficulty = (min(max(age, YOUNGEST), OLDEST) - YOUNGEST) / (OLDEST - YOUNGEST)
            found.append(Word(*match.span(), difficulty))
    return found


def measure(text: str, norms: Path) -> dict[str, float]:
    lexicon = load_lexicon(norms)
    counts: Counter[str] = Counter()
    lengths = []
    syllables = 0
    uncased = text.islower()
    for sentence in sentence_spans(text):
        keys = []
        for match, key in _keys(text, sentence, lexicon, uncased):
            keys.append(key)
            syllables += max(1, count_syllables(match[0]))
        counts.update(keys)
        lengths.append(len(keys))
    lengths = lengths or [1]
    length = sum(lengths)
    names, numbers = counts.pop(_NAME, 0), counts.pop(_NUMBER, 0)
    # A text with no word to look up is measured as the easiest that there can be.
    tally = Tally(counts or Counter(["a"]), _WINDOW)
    return {
        "length": length,
        **sentence_lengths(lengths),
        **_vocabulary(tally, lexicon, len(lengths)),
        **{name: tally.share_of(listed.split()) for name, listed in WORD_LISTS.items()},
        "syllables": max(1, syllables / length),
        "commas": text.count(", ") / len(lengths),
        "asides": len(_ASIDE.findall(text)) / len(lengths),
        "questions": min(1, (text.count("?") + text.count("!")) / len(lengths)),
        "compounds": len(_COMPOUND.findall(text)) / length,
        "contractions": len(_CONTRACTION.findall(text)) / length,
        "names": names / length,
        "numbers": numbers / length,
    }


def _vocabulary(tally: Tally, lexicon: Lexicon, sentences: int) -> dict[str, float]:
    entries = map(lexicon.entry, tally.items)
    age, bookishness, letters, syllables, part = map(np.array, zip(*entries, strict=True))
    # Nouns reflect the topic, while verbs, adjectives and adverbs reflect the style.
    describes = np.isin(part, _DESCRIBING)
    # No age is exact, so a word near a threshold counts in part.
    uncommon, hard, very_hard = (1 / (1 + np.exp(1.5 * (years - age))) for years in (7, 9, 11))
    sampled = describes * tally.chances
    return {
        "richness": len(age) / tally.total**0.5,
        "variety": tally.variety(),
        "uncommon_words": uncommon.sum(),
        "hard_words": hard.sum(),
        "uncommon_describers": uncommon @ describes,
        "hard_describers": hard @ describes,
        "very_hard_describers": very_hard @ describes,
        "grammar_words": np.isin(part, [*_DESCRIBING, "Noun", "Name", ""], invert=True).sum(),
        "nouns": tally.per_token(part == "Noun"),
        "long_words": (syllables >= 3).sum(),
        "hardest_words": np.sort(age)[-3:].mean(),
        "vocabulary_age": age.mean(),
        # Two easy words are added, since a sentence may have none of its own.
        "describer_age": (age @ describes + 12) / (describes.sum() + 2),
        "word_age": tally.per_sample(age),
        "hard_share": tally.per_sample(hard),
        "sampled_describer_age": (age @ sampled + 12) / (sampled.sum() + 2),
        "hard_per_sentence": hard @ tally.counts / sentences,
        "bookish_words": tally.per_sample(1 / (1 + np.exp(4 * (0.3 - bookishness)))),
        "word_length": tally.per_token(letters),
        **{name: tally.share_of(filter(end.search, tally.items)) for name, end in ENDINGS.items()},
    }


def _keys(
    text: str, sentence: Span, lexicon: Lexicon, uncased: bool
) -> Iterator[tuple[re.Match[str], str]]:
    """Each word with the form that it is looked up in. Names and numbers need no learning."""
    for place, match in enumerate(WORD.finditer(text, *sentence)):
        key = match[0].lower().replace("’", "'")
        if "'" in key:
            key = _IRREGULAR.get(key) or _CLITIC.sub("", key) or "not"
        if key[0].isdigit():
            key = _NUMBER
        elif (uncased and lexicon.is_usually_name(key)) or (
            match[0][0].isupper() and lexicon.is_name(key, opens_sentence=place == 0)
        ):
            key = _NAME
        yield match, key
