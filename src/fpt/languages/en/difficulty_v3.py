"""The third version of the English difficulty features: the second, and what the lexicon adds.

A reader must get through a text's hardest part. So most of the new measures weigh each sentence by
its load, the mean difficulty of its words, and pleasantries around a hard passage hardly count.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import compress, count, pairwise

import numpy as np
from scipy.special import expit

from fpt.features.feature_set import Column, Extractor, Numbers, measure_rows
from fpt.features.tally import Sums, packed, remembered, sample_chances, unpacked
from fpt.features.word_weights import learnt_scores
from fpt.languages.en import difficulty as second
from fpt.languages.en.lexicon import Item, known
from fpt.languages.en.literal_use import GRAMMAR, PHRASE
from fpt.languages.en.spelling import american
from fpt.languages.en.vocabulary import BAND_AGES, Reading, read
from fpt.languages.en.word_classes import (
    BEFORE_PARTICIPLE,
    BEYOND_PRESENT,
    SUBORDINATORS,
    UNREAL,
    keys_of,
)
from fpt.languages.en.word_lists import DESCRIBER, FUNCTION, LEVELS, NAME, OTHER, Sentence, entry

WORD_WEIGHTS = "cc-by-sa/english-word-weights.tsv"
LEARNT = ("learner_score", "native_score")
_share = partial(Column, direction=1, unit="share", floor=0.05)
_GRAMMAR = ("past_and_future", "compound_verbs", "clauses")
COLUMNS = second.COLUMNS | {
    # The shares of words that are marked: above A1, A2, and so on, and above each band of grades.
    **{f"cefr_above_{level}": _share("words") for level in (2, 1, 3, 4, 5)},
    **{f"age_above_{band}": _share("words") for band in (2, 1, 3, 4, 5, 6)},
    "word_age": Column("words", 1, "mean"),
    "describer_age": Column("words", 1, "mean"),
    "late_words": _share("words"),
    "word_load": Column("words", 1, "mean"),
    "describer_load": Column("words", 1, "mean"),
    "hard_load": _share("words"),
    "hard_describer_load": _share("words"),
    "hard_in_sentence": Column("words", 1, "rate"),
    **dict.fromkeys(LEARNT, Column("words", 1, "mean")),
    "loaded_sentence_length": Column("sentences", 1, "rate"),
    "idioms": _share("idioms"),
    "dense_idioms": Column("idioms", 1, "mean"),
    **dict.fromkeys((*_GRAMMAR, "advanced_grammar"), _share("grammar")),
    **dict.fromkeys(
        ("beyond_present", "beyond_simple", "advanced_sentences"), Column("grammar", 1, "mean")
    ),
    "shorthand": _share("shorthand"),
}

_LEAST_LOAD = 0.1
_WINDOW = 50
_USUAL_IDIOMS, _IDIOM_WORDS = 0.03, 3
_ENOUGH_GRAMMAR = 0.05
# At the start of a sentence, these begin no clause.
_ASKING = ("who", "which", "where", "when", "what", "how", "that")
_IDIOM_LEVEL, _ADVANCED_LEVEL = LEVELS.index("B2"), LEVELS.index("C1")
# Capitals or consonants alone, or letters around a stroke: COPD, hx, c/o.
_SHORTHAND = re.compile(
    r"\b(?:[A-Z]{2,5}\d?|[B-DF-HJ-NP-TV-Xb-df-hj-np-tv-x]{2,4}|[A-Za-z]/[a-z])\b"
)
_COMMON_SHORTHAND = 4.3  # On the Zipf scale, as TV and UK are.


class Counts:
    """Of a text, sentence by sentence."""

    def __init__(self) -> None:
        # These weigh a word by its sentence's load.
        self.items: Sums[Item] = Sums()
        self.loaded_terms: Sums[str] = Sums()
        self.grammar = np.zeros(len(_GRAMMAR))
        self.length, self.total_load, self.lengths, self.hard, self.advanced = 0, 0.0, 0.0, 0.0, 0.0

    def add(self, sentence: Reading) -> Sentence:
        """It returns what the second version reads, so that a text is split only once."""
        words, items = sentence.clause.words, list(sentence.clause.items)
        terms = [american(word) if item else NAME for word, item in zip(words, items, strict=True)]
        for start, end, phrase, gap in sentence.phrases:
            for place in range(start, end):
                own = items[place]
                if place not in gap and not (own and own.difficulty > phrase.item.difficulty):
                    items[place] = phrase.item
        found = [item for item in items if item]
        difficulties = [item.difficulty for item in found]
        load = _LEAST_LOAD + sum(difficulties) / len(words)
        self.items.add(found, load)
        # A term's value is a square root.
        self.loaded_terms.add([*terms, *map(" ".join, pairwise(["^", *terms]))], load**2)
        self.grammar += load * _count_grammar(words)
        self.length += len(words)
        self.total_load += load * len(words)
        self.lengths += load * len(words) ** 2
        self.hard += load * len(words) * sum([own - 1.5 for own in difficulties if own > 1.5])
        kinds = (found.phrase.item for found in sentence.phrases)
        if any(item.part == GRAMMAR and item.level >= _ADVANCED_LEVEL for item in kinds):
            self.advanced += load * len(words)
        return sentence.sentence

    @property
    def terms(self) -> dict[str, float]:
        return dict(zip(self.loaded_terms.firsts, self.loaded_terms.totals().tolist(), strict=True))

    @classmethod
    def of(cls, text: str) -> "Counts":
        counts = cls()
        for sentence in read(text):
            counts.add(sentence)
        return counts


def measure(text: str) -> dict[str, float]:
    counts = Counts()
    earlier = second.measure(text, map(counts.add, read(text)))
    length, load = max(1, counts.length), counts.total_load or 1
    learnt = learnt_scores(WORD_WEIGHTS, counts.terms, length)
    return {
        **earlier,
        **_vocabulary(counts),
        **dict(zip(LEARNT, learnt, strict=True)),
        **dict(zip(_GRAMMAR, counts.grammar / load, strict=True)),
        # A little of such grammar sets the level, and more of it adds nothing.
        "beyond_present": np.tanh(counts.grammar[0] / load / _ENOUGH_GRAMMAR),
        "beyond_simple": np.tanh(counts.grammar[1:].sum() / load / _ENOUGH_GRAMMAR),
        "advanced_sentences": counts.advanced / load,
        "loaded_sentence_length": max(1, counts.lengths / load),
        "hard_in_sentence": counts.hard / load,
        "shorthand": min(1, _count_shorthand(text) / length),
    }


@remembered
def _figures(item: Item) -> bytes:
    parts = item.part == DESCRIBER, item.part != FUNCTION, item.part == PHRASE, item.part == GRAMMAR
    return packed((item.level, item.difficulty, item.age, *parts))


def _vocabulary(counts: Counts) -> dict[str, float]:
    # A text with no word to look up is measured as the easiest that there can be.
    if not counts.items.firsts:
        counts.items.add([known("a")], 1)
    level, difficulty, age, *parts = unpacked(list(map(_figures, counts.items.firsts)))
    is_describer, is_content, is_phrase, is_grammar = parts
    plain, loaded = counts.items.totals(weighted=False), counts.items.totals()
    loaded = loaded * plain.sum() / loaded.sum()
    sampled = sample_chances(loaded, _WINDOW)
    describes = sampled * (is_describer + is_phrase)
    content = sampled * is_content
    hard = expit(2 * (difficulty - 3.2))

    def share(applies: Numbers, weights: Numbers = sampled) -> float:
        return applies @ weights / weights.sum()

    def mean(values: Numbers, weights: Numbers, easy: float) -> float:
        """Two easy words are added, since a sentence may have none of its own."""
        return (values @ weights + 2 * easy) / (weights.sum() + 2)

    return {
        **{f"cefr_above_{n}": share(level >= n) for n in range(1, len(LEVELS))},
        **{f"age_above_{n}": share(age > last) for n, last in enumerate(BAND_AGES, 1)},
        "word_age": mean(age, content, 4),
        "describer_age": mean(age, describes, 4),
        "late_words": share(expit(age - 10.5)),
        "word_load": 1 + share(difficulty),
        "describer_load": 1 + mean(difficulty, describes, 0.5),
        "hard_load": share(hard),
        "hard_describer_load": hard @ describes / sampled.sum(),
        "idioms": (idioms := share(is_phrase * (level >= _IDIOM_LEVEL), loaded)),
        # Context explains one idiom, and not a run of them.
        "dense_idioms": max(0, idioms - _USUAL_IDIOMS - _IDIOM_WORDS / plain.sum()),
        "advanced_grammar": share(is_grammar, loaded),
    }


@remembered
def _grammar_kind(word: str) -> str:
    if word in BEYOND_PRESENT or word.endswith("'ll"):
        return "tense"
    if word in UNREAL or word.endswith("'d"):
        return "unreal"
    if "DONE" in keys_of(word) and word not in ("got", "born", "called", "married", "tired"):
        return "participle"
    return "subordinator" if word in SUBORDINATORS else ""


def _count_grammar(words: Sequence[str]) -> Numbers:
    """For each of `_GRAMMAR`: what a learner meets at A2, and at B1."""
    tenses = compounds = clauses = 0
    kinds = list(map(_grammar_kind, words))
    for place in compress(count(), kinds):
        kind, before = kinds[place], words[place - 1] if place else ""
        tenses += kind in ("tense", "participle")
        if kind == "participle":
            compounds += before in BEFORE_PARTICIPLE or before.endswith("'ve")
        compounds += kind == "unreal"
        clauses += kind == "subordinator" and bool(place or words[0] not in _ASKING)
    return np.array([tenses, compounds, clauses])


def _count_shorthand(text: str) -> int:
    """Different abbreviations, but for words in capitals and those that everyone knows."""
    found = {each.lower() for each in _SHORTHAND.findall(text)}
    return sum(
        (known(own).part == OTHER or known(own).level >= _IDIOM_LEVEL or "/" in own)
        and entry(own).zipf < _COMMON_SHORTHAND
        and own not in ("ll", "nd", "rd", "th", "hmm", "shh", "brr", "grr", "zzz")
        for own in found
    )


PRIORS = "cc-by-sa/english-priors-3.json"


def _prepare() -> Extractor:
    return partial(measure_rows, measure, tuple(COLUMNS))


DIFFICULTY_V3 = replace(
    second.DIFFICULTY_V2,
    version=3,
    columns=tuple(COLUMNS),
    definitions=COLUMNS,
    prior=partial(second.prior_in, PRIORS),
    prepare=_prepare,
)
