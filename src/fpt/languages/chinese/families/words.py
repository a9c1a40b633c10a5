"""Words (31): their variety, length, frequency and levels."""

from collections import Counter

from fpt.features.arithmetic import Features, ratio
from fpt.languages.chinese import tallies
from fpt.languages.chinese.annotation import ChineseAnnotation
from fpt.languages.chinese.lexicon import Lexicon

LONGEST = 5


def words(text: ChineseAnnotation, lexicon: Lexicon) -> Features:
    counts, weights = text.words, lexicon.word_weights
    listed = {word: n for word, n in counts.items() if word in weights}
    weighted = sum(n * len(word) * weights[word] for word, n in listed.items())
    return {
        **tallies.variety("word", counts),
        "word_mean_length": ratio(text.characters.total(), counts.total()),
        "word_weighted_mean_length": ratio(weighted, sum(listed.values())),
        **tallies.repetition("word", counts, weights),
        **_lengths(counts),
        "word_idiom_count": sum(n for word, n in counts.items() if word in lexicon.idioms),
        **tallies.used_once("word", counts),
        **tallies.levels("word", counts, lexicon.word_levels),
    }


def _lengths(counts: Counter[str]) -> Features:
    bins = tallies.grouped(counts, lambda word: min(len(word), LONGEST))
    features: Features = {}
    for length in range(1, LONGEST + 1):
        name = f"word_length_{length}" + ("_up" if length == LONGEST else "")
        features |= tallies.count_and_share(name, bins[length], bins.total())
    return features
