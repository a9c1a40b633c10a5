"""The columns, their priors and their extractor, as one feature set."""

from functools import partial
from importlib import metadata

from fpt.data import FOLDER, fitted
from fpt.features.difficulty_set import DifficultySet, measure_rows
from fpt.features.feature_set import Extractor
from fpt.features.priors import Direction, LengthPrior, PriorMixture
from fpt.files import digest, file_digest
from fpt.fingerprint import fingerprint
from fpt.languages.chinese.copied_tables import DICTIONARY
from fpt.languages.chinese.difficulty.feature_set import jing_formula
from fpt.languages.chinese.difficulty_v2.columns import COLUMNS
from fpt.languages.chinese.difficulty_v2.measures import CHARACTERS, measure
from fpt.languages.chinese.vocabulary.levels import VOCABULARY
from fpt.languages.chinese.vocabulary.table import TABLE

PRIORS = "statistics/chinese-priors.json"


def _prior(median_length: float, leave_out: str | None = None) -> PriorMixture:
    fits = fitted(PRIORS)
    learners = Direction("learners", 1, [(1, fits["learners"]["weights"])])
    by_length = Direction("learners and length", 1, [*learners.parts, (0.7, {"length": 1})])
    blind, with_length = [learners], [learners, by_length]
    if leave_out in ("mainland", "mainland_textbooks"):
        # The characters' school years were fitted on it too.
        deviations = {n: d for n, d in fits["learners"]["deviations"].items() if n != "school_year"}
    else:
        deviations = fits["schoolbooks"]["deviations"]
        schoolbooks = Direction("schoolbooks", 1, [(1, fits["schoolbooks"]["weights"])])
        whole = [(1, fits["whole_schoolbooks"]["weights"])]
        blind.append(schoolbooks._replace(odds=4))
        with_length += [schoolbooks, Direction("schoolbooks and length", 12, whole)]
    return PriorMixture(
        deviations=deviations,
        deviation_strength=30,
        middle_log_ratio=0.2,  # Textbooks have somewhat fewer texts at the ends of the scale.
        lengths=LengthPrior(whole_share=0.5, deviation=0.45, noisy_length=60),
        blind=blind,
        with_length=with_length,
    )


def _prepare() -> Extractor:
    return partial(measure_rows, measure, tuple(COLUMNS))


def _cache_key() -> str:
    tables = [file_digest(FOLDER / name) for name in (TABLE, CHARACTERS, DICTIONARY)]
    return digest(fingerprint(f"{__name__}:_prepare"), metadata.version("opencc"), tables)


DIFFICULTY_V2 = DifficultySet(
    name="difficulty",
    version=2,
    columns=tuple(COLUMNS),
    definitions=COLUMNS,
    prior=_prior,
    formula=jing_formula,
    words=VOCABULARY.difficulties,
    prepare=_prepare,
    cache_key=_cache_key,
)
