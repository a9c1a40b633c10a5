"""The columns, their prior and their extractor, as one feature set."""

from collections.abc import Callable
from functools import partial
from importlib import metadata

from fpt.features.difficulty_set import DifficultySet, Numbers, measure_rows
from fpt.features.feature_set import Extractor
from fpt.features.priors import Prior
from fpt.files import digest
from fpt.fingerprint import fingerprint
from fpt.languages.chinese.copied_tables import tables_digest
from fpt.languages.chinese.difficulty.columns import COLUMNS
from fpt.languages.chinese.difficulty.measures import measure, words
from fpt.languages.chinese.difficulty.priors import TEXTBOOKS


def _prior(median_length: float, leave_out: str | None = None) -> Prior:
    """Textbooks have somewhat fewer texts at the ends of the scale."""
    return Prior(columns=TEXTBOOKS, deviation_strength=30, middle_log_ratio=0.2)


def jing_formula(column: Callable[[str], Numbers]) -> Numbers:
    """Jing Xiyu (1995)."""
    return (
        8.76105604
        + 0.00272438 * column("length")
        + 0.07866782 * column("sentence_length")
        - 8.9311010 * column("basic_characters")
    )


def _prepare() -> Extractor:
    return partial(measure_rows, measure, tuple(COLUMNS))


def _cache_key() -> str:
    return digest(fingerprint(f"{__name__}:_prepare"), metadata.version("opencc"), tables_digest())


DIFFICULTY_V1 = DifficultySet(
    name="difficulty",
    version=1,
    columns=tuple(COLUMNS),
    definitions=COLUMNS,
    prior=_prior,
    formula=jing_formula,
    words=words,
    prepare=_prepare,
    cache_key=_cache_key,
)
