"""The columns, their prior and their extractor, as one feature set."""

from collections.abc import Callable
from functools import partial
from importlib import metadata

import numpy as np

from fpt.data import FOLDER
from fpt.downloads.norms import NORMS, norms_folder
from fpt.features.difficulty_set import DifficultySet, Numbers, measure_rows
from fpt.features.feature_set import Extractor
from fpt.features.priors import Prior
from fpt.features.tally import Word
from fpt.files import digest, file_digest
from fpt.fingerprint import fingerprint
from fpt.languages.english.difficulty.columns import COLUMNS
from fpt.languages.english.difficulty.measures import measure, words
from fpt.languages.english.difficulty.priors import PASSAGES, SENTENCES
from fpt.word_frequencies import list_name

# Median lengths in words. Between the two, the priors for sentences and passages are mixed.
_SENTENCE_LENGTH, _PASSAGE_LENGTH = 30, 90
# Few single sentences lie at either end of a scale. Passages are expected at every level equally.
_SENTENCE_MIDDLE_LOG_RATIO = 1.4


def _prior(median_length: float, leave_out: str | None = None) -> Prior:
    share = float(np.interp(median_length, [_SENTENCE_LENGTH, _PASSAGE_LENGTH], [1, 0]))
    mixed = {
        name: (share * np.array(SENTENCES[name]) + (1 - share) * np.array(PASSAGES[name])).tolist()
        for name in COLUMNS
    }
    return Prior(
        columns=mixed, deviation_strength=2, middle_log_ratio=_SENTENCE_MIDDLE_LOG_RATIO * share
    )


def flesch_kincaid(column: Callable[[str], Numbers]) -> Numbers:
    return 0.39 * column("sentence_length") + 11.8 * column("syllables") - 15.59


def _words(text: str) -> list[Word]:
    return words(text, norms_folder())


def _prepare() -> Extractor:
    return partial(measure_rows, partial(measure, norms=norms_folder()), tuple(COLUMNS))


def _cache_key() -> str:
    code = fingerprint(f"{__name__}:_prepare")
    shares = file_digest(FOLDER / list_name("en", "large"))
    return digest(code, metadata.version("sentencex"), shares, NORMS.sha256)


DIFFICULTY_V1 = DifficultySet(
    name="difficulty",
    version=1,
    columns=tuple(COLUMNS),
    definitions=COLUMNS,
    prior=_prior,
    formula=flesch_kincaid,
    words=_words,
    prepare=_prepare,
    cache_key=_cache_key,
)
