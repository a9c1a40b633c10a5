"""The difficulty features that need no grammar, and their priors, which are set by hand."""

from collections import Counter
from collections.abc import Callable
from functools import cache, partial

import numpy as np
import regex

from fpt.data.languages import Profile
from fpt.features.feature_set import (
    Column,
    DifficultySet,
    Direction,
    Extractor,
    LengthPrior,
    Numbers,
    PriorMixture,
    measure_rows,
)
from fpt.features.tally import Tally, sentence_lengths
from fpt.languages.generic.lexicon import RANKS, Entry, usual_letters
from fpt.languages.generic.vocabulary import sentence_entries
from fpt.languages.language import Fixed

# A family lists its plainest columns first.
COLUMNS = {
    "length": Column("length", 1, "count", depends_on_length=True),
    "sentence_length": Column("sentences", 1, "rate"),
    "long_sentences": Column("sentences", 1, "rate"),
    "commas": Column("sentences", 1, "rate"),
    # Its letters, counted in words of the language's usual length.
    "sentence_size": Column("sentences", 1, "rate"),
    # Commas a sentence, shrunk towards 1 for a text of few sentences, where they say little.
    "pauses": Column("sentences", 1, "rate"),
    # The share of words beyond the commonest 1,000, 2,000 and so on.
    **{f"above_{level}": Column("words", 1, "share") for level in (2, 1, 3, 4, 5)},
    "hard_per_sentence": Column("words", 1, "rate"),
    "rarity": Column("words", 1, "mean"),
    "variety": Column("variety", 1, "share"),
    "long_word_share": Column("word_length", 1, "share"),
    "word_length": Column("word_length", 1, "mean"),  # Against the language's usual length.
    "over_six_letters": Column("word_length", 1, "share"),
    "vowel_marks": Column("formality", 0, "share"),  # Words with the optional ones.
    "names": Column("names", 0, "share"),  # With the numbers.
}

_WINDOW, _USUAL_VARIETY = 50, 0.75
_LONG_WORD = 1.4  # Times the usual length: in English, seven letters or more.
_HARD_LEVEL = RANKS.index(5_000) + 1
_COMMA = regex.compile(r"[,;:،؛、，]\D")
_VOWELLED = regex.compile(r"[\u05b0-\u05bb\u064e-\u0650\u0652]")


def measure(profile: Profile, text: str) -> dict[str, float]:
    words: dict[str, Entry] = {}
    counts: Counter[str] = Counter()
    lengths, letters, over_six = [], 0, 0
    for sentence in sentence_entries(profile, text):
        lengths.append(len(sentence))
        for (start, end), own in sentence:
            size = own.letters if own else end - start
            letters, over_six = letters + size, over_six + (size > 6)
            if own:
                words[text[start:end]] = own
                counts[text[start:end]] += 1
    lengths = lengths or [1]
    length, sentences, commas = sum(lengths), len(lengths), len(_COMMA.findall(text))
    # A text with no word to look up is measured as the easiest that there can be.
    tally = Tally(counts or Counter(["a"]), _WINDOW)
    entries = list(words.values()) or [Entry("a", 1, 7, 0)]
    lemmas, sizes, zipfs, levels = map(np.array, zip(*entries, strict=True))
    by_lemma: Counter[str] = Counter()
    for lemma, count in zip(lemmas, tally.counts.astype(int).tolist(), strict=True):
        by_lemma[lemma] += count
    usual = usual_letters(profile)
    return {
        "length": length,
        **sentence_lengths(lengths),
        "commas": commas / sentences,
        "sentence_size": letters / usual / sentences,
        "pauses": 1 + (commas / sentences - 1) * (sentences - 1) / (sentences + 3),
        **{f"above_{n}": tally.per_sample(levels >= n) for n in range(1, len(RANKS) + 1)},
        "hard_per_sentence": float((levels >= _HARD_LEVEL) @ tally.counts) / sentences,
        "rarity": tally.per_token(np.clip(5.5 - zipfs, 0, 3)) if profile.frequencies else 0,
        "variety": Tally(by_lemma, _WINDOW).variety_beside(_USUAL_VARIETY),
        "long_word_share": tally.per_token(sizes > _LONG_WORD * usual),
        "word_length": tally.per_token(sizes) / usual,
        "over_six_letters": over_six / length,
        "vowel_marks": tally.share_of(filter(_VOWELLED.search, tally.items)),
        "names": 1 - counts.total() / length,
    }


# By column, once transformed: its weight, its deviation among sentences and among passages, and its
# value in a very easy text and in a very hard one. The weights add up to a score.
_BELIEFS = {
    "length": (0, 0.6, 0.5, 150, 150),
    "sentence_length": (0, 0.55, 0.35, 6, 36),
    "long_sentences": (0, 0.55, 0.35, 7, 45),
    "commas": (0, 0.55, 0.3, 0.2, 2.8),
    "sentence_size": (1, 0.6, 0.4, 5.5, 42),
    "pauses": (0.8, 0.1, 0.25, 0.4, 2.4),
    "above_1": (0, 0.15, 0.06, 0.25, 0.55),
    "above_2": (0, 0.17, 0.06, 0.16, 0.44),
    "above_3": (0, 0.19, 0.07, 0.08, 0.3),
    "above_4": (0, 0.19, 0.07, 0.04, 0.2),
    "above_5": (0, 0.18, 0.07, 0.02, 0.12),
    "hard_per_sentence": (0.1, 0.65, 0.45, 0.4, 8),
    "rarity": (0.3, 0.3, 0.13, 0.35, 0.85),
    "variety": (1.5, 0.015, 0.035, 0.62, 0.85),
    "long_word_share": (0.5, 0.16, 0.07, 0.1, 0.38),
    "word_length": (0.3, 0.18, 0.08, 0.9, 1.2),
    "over_six_letters": (0, 0.16, 0.07, 0.1, 0.38),
    "vowel_marks": (0, 0.15, 0.15, 0, 0),
    "names": (0, 0.2, 0.1, 0.05, 0.05),
}
FIXED_SCORE = {name: Fixed(weight, *ends) for name, (weight, _, _, *ends) in _BELIEFS.items()}
# Median lengths in words. Between the two, the deviations for sentences and passages are mixed.
_SENTENCE_LENGTH, _PASSAGE_LENGTH = 30, 90


def _prior(profile: Profile, median_length: float, leave_out: str | None = None) -> PriorMixture:
    sentence = float(np.interp(median_length, [_SENTENCE_LENGTH, _PASSAGE_LENGTH], [1, 0]))
    deviations = {
        name: sentence * short + (1 - sentence) * long
        for name, (_, short, long, *_) in _BELIEFS.items()
        if profile.frequencies or COLUMNS[name].family != "words"
    }
    weights = {name: _BELIEFS[name][0] * deviation for name, deviation in deviations.items()}
    language = Direction("language", 1, [(1, weights)])
    # Some scales follow the words more than the sentences.
    by_words = {"rarity": 1, "above_2": 1, "long_word_share": 1, "word_length": 1, "variety": 1}
    blind = [language, Direction("words", 0.3, [(1, weights), (1, by_words)])]
    return PriorMixture(
        deviations=deviations,
        deviation_strength=2,
        middle_log_ratio=0,
        lengths=LengthPrior(whole_share=0.6 + 0.3 * sentence, deviation=0.25, noisy_length=30),
        blind=blind,
        with_length=[
            *blind,
            Direction("language and length", 1, [(1, weights), (0.5, {"length": 1})]),
            Direction("amount", 0.5 - 0.4 * sentence, [(1, weights), (3, {"length": 1})]),
        ],
    )


def lix(column: Callable[[str], Numbers]) -> Numbers:
    """Björnsson's (1968), divided by 5 to be about a school grade."""
    return (column("sentence_length") + 100 * column("over_six_letters")) / 5


def _prepare(profile: Profile) -> Extractor:
    return partial(measure_rows, partial(measure, profile), tuple(COLUMNS))


@cache
def difficulty_set(profile: Profile) -> DifficultySet:
    return DifficultySet(
        name="difficulty",
        version=3,
        columns=tuple(COLUMNS),
        definitions=COLUMNS,
        prior=partial(_prior, profile),
        formula=lix,
        prepare=partial(_prepare, profile),
    )
