"""The columns, their priors and their extractor, as one feature set."""

from functools import partial
from importlib import metadata

import numpy as np

from fpt.data import FOLDER, fitted
from fpt.features.difficulty_set import DifficultySet, measure_rows
from fpt.features.feature_set import Extractor
from fpt.features.priors import Direction, LengthPrior, PriorMixture, Weights
from fpt.files import digest, file_digest
from fpt.fingerprint import fingerprint
from fpt.languages.english.difficulty.feature_set import flesch_kincaid
from fpt.languages.english.difficulty_v2.columns import COLUMNS
from fpt.languages.english.difficulty_v2.measures import measure
from fpt.languages.english.vocabulary.levels import VOCABULARY
from fpt.languages.english.vocabulary.table import TABLE

PRIORS = "cc-by-sa/english-priors.json"
# Median lengths in words. Between the two, the priors for sentences and passages are mixed.
_SENTENCE_LENGTH, _PASSAGE_LENGTH = 30, 90
# How much there is to get through: the text's length, and its different and its hard words.
_AMOUNT = {name: 1.0 for name, column in COLUMNS.items() if column.depends_on_length}


def _prior(median_length: float, leave_out: str | None = None) -> PriorMixture:
    fits = fitted(PRIORS)["without"].get(leave_out) or fitted(PRIORS)["all"]
    sentence = float(np.interp(median_length, [_SENTENCE_LENGTH, _PASSAGE_LENGTH], [1, 0]))

    def mixed(key: str) -> Weights:
        short, long = fits["sentences"][key], fits["passages"][key]
        return {n: sentence * short.get(n, 0) + (1 - sentence) * long.get(n, 0) for n in COLUMNS}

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


def _prepare() -> Extractor:
    return partial(measure_rows, measure, tuple(COLUMNS))


def _cache_key() -> str:
    code = fingerprint(f"{__name__}:_prepare")
    return digest(code, metadata.version("sentencex"), file_digest(FOLDER / TABLE))


DIFFICULTY_V2 = DifficultySet(
    name="difficulty",
    version=2,
    columns=tuple(COLUMNS),
    definitions=COLUMNS,
    prior=_prior,
    formula=flesch_kincaid,
    words=VOCABULARY.difficulties,
    prepare=_prepare,
    cache_key=_cache_key,
)
