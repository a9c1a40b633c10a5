"""The English difficulty features and their priors. They read only tables that ship with fpt."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial

import numpy as np
from scipy.special import expit

from fpt.data import fitted
from fpt.features.feature_set import (
    Column,
    DifficultySet,
    Direction,
    Extractor,
    LengthPrior,
    Numbers,
    PriorMixture,
    Weights,
    measure_rows,
)
from fpt.features.formulas import flesch_kincaid_grade
from fpt.features.tally import (
    Tally,
    count_syllables,
    packed,
    remembered,
    sentence_lengths,
    unpacked,
)
from fpt.languages.en.word_lists import (
    DESCRIBER,
    LEVELS,
    NAME,
    NUMBER,
    Sentence,
    entry,
    sentence_forms,
)

# The columns of the English difficulty table. A family lists its plainest columns first.

COLUMNS = {
    "length": Column("length", 1, "count", depends_on_length=True),
    "sentence_length": Column("sentences", 1, "rate"),
    "long_sentences": Column("sentences", 1, "rate"),
    "commas": Column("sentences", 1, "rate"),
    # The share of words above A1, above A2, and so on.
    **{f"above_{level}": Column("words", 1, "share") for level in (2, 1, 3, 4, 5)},
    "hard_per_sentence": Column("words", 1, "rate"),
    "word_level": Column("words", 1, "mean"),  # A1 is 1.
    "rarity": Column("words", 1, "mean"),
    # Describers are verbs, adjectives and adverbs.
    "describer_level": Column("words", 1, "mean"),
    "describer_difficulty": Column("words", 1, "mean"),
    "very_hard_describer_share": Column("words", 1, "share"),
    # Different words, in 100 words of text.
    "hard_word_density": Column("words", 1, "density", depends_on_length=True),
    "hard_describer_density": Column("words", 1, "density", depends_on_length=True),
    "very_hard_describer_density": Column("words", 1, "density", depends_on_length=True),
    "variety": Column("variety", 1, "share"),
    "word_density": Column("variety", 1, "density", depends_on_length=True),
    "long_word_share": Column("word_length", 1, "share"),
    "syllables": Column("word_length", 1, "mean"),
    "abstract_nouns": Column("formality", 1, "share"),
    "formal_links": Column("grammar", 1, "share"),
    "prepositions": Column("grammar", 1, "share"),
    "participles": Column("grammar", 1, "share"),
    "adverbs": Column("grammar", 1, "share"),
    "auxiliaries": Column("grammar", 1, "share"),
    "simple_links": Column("grammar", -1, "share"),
    "pronouns": Column("conversation", -1, "share"),
    "names": Column("names", 0, "share"),
    "numbers": Column("names", 0, "share"),
}


_WINDOW = 50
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
_USUAL_VARIETY = 0.75


def measure(text: str, sentences: Iterable[Sentence] | None = None) -> dict[str, float]:
    """The measures of an English text. A later version passes the sentences that it reads too."""
    counts: Counter[str] = Counter()
    lengths = []
    syllables = 0
    for sentence in sentence_forms(text) if sentences is None else sentences:
        counts.update(sentence.forms)
        syllables += sum(map(_spoken_syllables, sentence.typed))
        lengths.append(len(sentence.forms))
    lengths = lengths or [1]
    length = sum(lengths)
    names, numbers = counts.pop(NAME, 0), counts.pop(NUMBER, 0)
    # A text with no word to look up is measured as the easiest that there can be.
    tally = Tally(counts or Counter(["a"]), _WINDOW)
    return {
        "length": length,
        **sentence_lengths(lengths),
        **_vocabulary(tally, length, len(lengths)),
        **{name: tally.share_of(listed.split()) for name, listed in WORD_LISTS.items()},
        "syllables": max(1, syllables / length),
        "commas": text.count(", ") / len(lengths),
        "names": names / length,
        "numbers": numbers / length,
    }


@remembered
def _spoken_syllables(word: str) -> int:
    return max(1, count_syllables(word))


@remembered
def _figures(form: str) -> bytes:
    own, endings = entry(form), (bool(end.search(form)) for end in ENDINGS.values())
    figures = own.level, own.zipf, own.part == DESCRIBER, count_syllables(form) >= 3, *endings
    return packed(figures)


def _vocabulary(tally: Tally, length: int, sentences: int) -> dict[str, float]:
    lemmas = [entry(form).lemma for form in tally.items]
    level, zipf, describes, is_long, *endings = unpacked(list(map(_figures, tally.items)))
    # The mean of two estimates, from 0 to 5: a word list's and the frequency's.
    difficulty = (level + np.clip(1.6 * (5.4 - zipf), 0, 5)) / 2
    # No estimate is exact, so a word near a threshold counts in part.
    uncommon, hard, very_hard = (expit(2 * (difficulty - least)) for least in (1.5, 2.2, 2.8))
    # Nouns reflect the topic, while verbs, adjectives and adverbs reflect the style.
    sampled = describes * tally.chances
    by_lemma = dict.fromkeys(lemmas, 0)
    for lemma, count in zip(lemmas, tally.counts.astype(int).tolist(), strict=True):
        by_lemma[lemma] += count
    return {
        **{f"above_{n}": tally.per_sample(level >= n) for n in range(1, len(LEVELS))},
        "hard_per_sentence": hard @ tally.counts / sentences,
        "word_level": 1 + tally.per_sample(level),
        "rarity": tally.per_sample(np.clip(5.5 - zipf, 0, 4)),
        # Two easy words are added, since a sentence may have none of its own.
        "describer_level": 1 + (level @ sampled + 1) / (sampled.sum() + 2),
        "describer_difficulty": 1 + (difficulty @ sampled + 1) / (sampled.sum() + 2),
        "very_hard_describer_share": tally.per_sample(very_hard * describes),
        "hard_word_density": 100 * hard.sum() / length,
        "hard_describer_density": 100 * (uncommon @ describes) / length,
        "very_hard_describer_density": 100 * (very_hard @ describes) / length,
        "variety": Tally(Counter(by_lemma), _WINDOW).variety_beside(_USUAL_VARIETY),
        "word_density": 100 * len(level) / length,
        "long_word_share": tally.per_sample(is_long),
        **{
            name: own @ tally.counts / tally.total
            for name, own in zip(ENDINGS, endings, strict=True)
        },
    }


PRIORS = "cc-by-sa/english-priors.json"
# Median lengths in words. Between the two, the priors for sentences and passages are mixed.
_SENTENCE_LENGTH, _PASSAGE_LENGTH = 30, 90
# How much there is to get through: the text's length, and its different and its hard words.
_AMOUNT = {name: 1.0 for name, column in COLUMNS.items() if column.depends_on_length}


def prior_in(file: str, median_length: float, leave_out: str | None = None) -> PriorMixture:
    fits = fitted(file)["without"].get(leave_out) or fitted(file)["all"]
    sentence = float(np.interp(median_length, [_SENTENCE_LENGTH, _PASSAGE_LENGTH], [1, 0]))

    def mixed(key: str) -> Weights:
        short, long = fits["sentences"][key], fits["passages"][key]
        return {
            n: sentence * short.get(n, 0) + (1 - sentence) * long.get(n, 0) for n in short | long
        }

    language = Direction("language", 1, [(1, mixed("weights"))])
    with_length = [
        language._replace(odds=1 - sentence),
        Direction("language and amount", 2 * (1 - sentence), [*language.parts, (3, _AMOUNT)]),
        Direction("language and length", 3 * sentence, [*language.parts, (0.7, {"length": 1})]),
    ]
    return PriorMixture(
        deviations=mixed("deviations"),
        deviation_strength=2,
        # Few single sentences lie at either end of a scale.
        middle_log_ratio=1.4 * sentence,
        # If the examples are single sentences, a new text is seldom an excerpt.
        lengths=LengthPrior(whole_share=0.6 + 0.3 * sentence, deviation=0.25, noisy_length=30),
        blind=[language],
        with_length=[direction for direction in with_length if direction.odds],
    )


def flesch_kincaid(column: Callable[[str], Numbers]) -> Numbers:
    return flesch_kincaid_grade(column("sentence_length"), column("syllables"))


def _prepare() -> Extractor:
    return partial(measure_rows, measure, tuple(COLUMNS))


DIFFICULTY_V2 = DifficultySet(
    name="difficulty",
    version=2,
    columns=tuple(COLUMNS),
    definitions=COLUMNS,
    prior=partial(prior_in, PRIORS),
    formula=flesch_kincaid,
    prepare=_prepare,
)
