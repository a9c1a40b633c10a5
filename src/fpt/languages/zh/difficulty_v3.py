"""The third version of the Chinese difficulty features, which adds to the second.

It has each edition's own word levels, idioms, and school years that were learnt for words.
"""

from collections import Counter
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from fpt.features.feature_set import (
    Column,
    Extractor,
    LengthPrior,
    Numbers,
    PriorMixture,
    measure_rows,
)
from fpt.features.tally import Tally, packed, unpacked
from fpt.features.word_weights import learnt_scores
from fpt.languages.zh import difficulty as second
from fpt.languages.zh.dictionary import LEVELS, load_dictionary
from fpt.languages.zh.syllabus import EDITIONS, Edition, phrases
from fpt.languages.zh.varieties import is_classical
from fpt.languages.zh.vocabulary import entries, entry_of


def edition_columns(edition: Edition) -> dict[str, Column]:
    name = edition.column
    return {
        **{f"{name}_above_{n}": Column("words", 1, "share") for n in (3, 1, 2, 4, 5, 6)},
        f"{name}_level": Column("words", 1, "mean"),
        f"{name}_load": Column("words", 1, "mean"),  # The six shares in one. See `_load`.
    }


# In the order of the columns of their table of weights.
LEARNT = {
    # Of a sample of the words and characters, so that length does not change it.
    "word_year": Column("words", 1, "mean"),
    "text_year": Column("words", 1, "mean", depends_on_length=True),  # Of all the words.
}
# A reason quotes the first column of its family that bears it out, so these come first.
COLUMNS = {
    **{n: column for each in EDITIONS.values() for n, column in edition_columns(each).items()},
    **second.COLUMNS,
    "idioms": Column("words", 1, "share"),
    **LEARNT,
}
WORD_WEIGHTS = "statistics/chinese-word-weights.tsv"
_WINDOW = 100
_FORGIVEN, _SOFTENING = 0.7, 0.03
_IDIOM_LEVEL = 5  # HSK 6, as an index.
_UNLISTED_IDIOM_YEAR = 6
# Chosen so that the quotations in anchors/chinese-classics.jsonl get about their school years.
_YEARS_A_LEVEL, _NO_YEARS = 2.5, 0.5


class Counts(NamedTuple):
    words: Tally  # Without names and numbers.
    characters: Tally
    facts: Numbers  # A column of `_facts` for each word.
    terms: tuple[dict[str, float], dict[str, float]]  # What each of `LEARNT` weighs.

    @classmethod
    def of(cls, text: str) -> "Counts":
        text = second.measurable(text)
        found = [word for _, run in entries(text) for word, levels in run if levels]
        # A text with no word to look up is measured as the easiest that there can be.
        counts = Counter(found or "一")
        words, characters = Tally(counts, _WINDOW), second.character_tally(text)
        # `learnt_scores` takes the root of each count.
        sample = dict(zip(words.items, (words.chances**2).tolist(), strict=True))
        marked = [f"{character}·" for character in characters.items]
        sample.update(zip(marked, (characters.chances**2).tolist(), strict=True))
        facts = unpacked(list(map(_facts, words.items)))
        # Most idioms are too rare for a weight of their own, so they share one, by their years.
        sample["<idioms>"] = (words.chances @ facts[-1]) ** 2
        return cls(words, characters, facts, (sample, dict(counts)))


def measure(text: str) -> dict[str, float]:
    words, characters, facts, terms = Counts.of(text)
    shares = words.chances / words.chances.sum()
    row = second.measure_tallied(second.measurable(text), characters)
    row["idioms"] = shares @ (facts[-1] > 0)
    for edition, levels in zip(EDITIONS.values(), facts, strict=False):
        name, is_above = edition.column, levels[:, None] >= np.arange(1, len(LEVELS))
        above = (shares @ is_above).clip(max=1)
        row |= {f"{name}_above_{n}": share for n, share in enumerate(above, start=1)}
        row[f"{name}_level"] = 1 + shares @ levels
        hardest = np.argmax(levels + shares / 2)  # The commonest of the hardest.
        row[f"{name}_load"] = _load(above - _FORGIVEN * shares[hardest] * is_above[hardest])
    for place, name in enumerate(LEARNT):
        row[name] = learnt_scores(WORD_WEIGHTS, terms[place], words.total)[place]
    if is_classical(text):
        # The years were learnt from modern prose. In a classical text, the characters tell more.
        row |= dict.fromkeys(LEARNT, _YEARS_A_LEVEL * (row["character_level"] - _NO_YEARS))
    return row


def _load(above: Numbers) -> float:
    """From the shares above each level, less most of the hardest word's.

    Any real lesson has a word of its subject, or a name that was missed. A plain root would let
    that one word lift a first lesson by over a level.
    """
    return float(np.mean(np.sqrt(above + _SOFTENING) - _SOFTENING**0.5))


@lru_cache(maxsize=65_536)
def _facts(word: str) -> bytes:
    """Its level in each edition, and then its school year if it is an idiom, or else 0."""
    levels = entry_of(word).levels
    if levels[0] < _IDIOM_LEVEL or len(word) < 3:
        year = 0
    elif phrase := phrases().get(word):
        year = phrase.year * (phrase.kind != "taiwan")
    else:
        year = _UNLISTED_IDIOM_YEAR * (load_dictionary().tags.get(word) == "i")
    return packed((*levels, year))


PRIORS = "statistics/chinese-priors-3.json"


def _prior(median_length: float, leave_out: str | None = None) -> PriorMixture:
    # Chosen on CMER's train and dev partitions: lengths vary widely within a level.
    return replace(
        second.prior_in(PRIORS, ("school_year", *LEARNT), leave_out),
        middle_log_ratio=0.5,
        lengths=LengthPrior(whole_share=0.55, deviation=1.0, noisy_length=60),
    )


def _prepare() -> Extractor:
    return partial(measure_rows, measure, tuple(COLUMNS))


DIFFICULTY_V3 = replace(
    second.DIFFICULTY_V2,
    version=3,
    columns=tuple(COLUMNS),
    definitions=COLUMNS,
    prior=_prior,
    prepare=_prepare,
)
