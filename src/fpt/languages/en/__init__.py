"""All that the rest of fpt knows of English."""

from dataclasses import replace

from fpt.features.feature_set import DifficultySet, FeatureSet
from fpt.languages.en.cleaning import normalise
from fpt.languages.en.difficulty import DIFFICULTY_V2
from fpt.languages.en.difficulty_v3 import DIFFICULTY_V3
from fpt.languages.en.formulas import classic_formulas
from fpt.languages.en.non_prose import (
    NON_PROSE,
    is_garbled,
    is_list,
    without_foreign,
)
from fpt.languages.en.nonsense import nonsense_warning
from fpt.languages.en.sentences import sentence_spans
from fpt.languages.en.spelling import american
from fpt.languages.en.vocabulary import SCHOOL_VOCABULARY, VOCABULARY
from fpt.languages.en.wording import SCHOOL_WORDING, WORDING
from fpt.languages.hints import Tutor
from fpt.languages.language import Language


def _earlier_sets() -> tuple[DifficultySet, ...]:
    from fpt.languages.en.difficulty_v1 import DIFFICULTY_V1

    return DIFFICULTY_V1, DIFFICULTY_V2


def _paper_sets() -> tuple[FeatureSet, ...]:
    from fpt.languages.en.lingfeat import LINGFEAT

    return LINGFEAT, replace(LINGFEAT, name="hybrid")


def _tutor() -> Tutor:
    from fpt.languages.en.tutor import TUTOR

    return TUTOR


LANGUAGE = Language(
    name="English",
    normalise=normalise,
    non_prose=NON_PROSE,
    without_foreign=without_foreign,
    is_list=is_list,
    is_garbled=is_garbled,
    variety_warning=nonsense_warning,
    sentence_spans=sentence_spans,
    one_spelling=american,
    ngram_options={"token_pattern": r"\w+|[^\w\s]"},
    difficulty_set=DIFFICULTY_V3,
    earlier_sets=_earlier_sets,
    paper_sets=_paper_sets,
    vocabulary=VOCABULARY,
    formulas=classic_formulas,
    easy_word="thing",
    tutor=_tutor,
    wording=WORDING,
    by_scale={"cefr": (VOCABULARY, WORDING), "us-grade": (SCHOOL_VOCABULARY, SCHOOL_WORDING)},
)
