"""All that the rest of fpt knows of Chinese."""

from fpt.features.feature_set import DifficultySet, FeatureSet
from fpt.languages.hints import Tutor
from fpt.languages.language import Language, LengthUnit
from fpt.languages.zh.cleaning import normalise
from fpt.languages.zh.difficulty import DIFFICULTY_V2
from fpt.languages.zh.difficulty_v3 import DIFFICULTY_V3
from fpt.languages.zh.non_prose import (
    NON_PROSE,
    is_garbled,
    is_list,
    variety_warning,
    without_foreign,
)
from fpt.languages.zh.phonetics import is_pinyin
from fpt.languages.zh.sentences import sentence_spans
from fpt.languages.zh.vocabulary import VOCABULARIES
from fpt.languages.zh.wording import HSK_WORDINGS, WORDING


def _earlier_sets() -> tuple[DifficultySet, ...]:
    from fpt.languages.zh.difficulty_v1 import DIFFICULTY_V1

    return DIFFICULTY_V1, DIFFICULTY_V2


def _paper_sets() -> tuple[FeatureSet, ...]:
    from fpt.languages.zh.features.chilingfeat import CHILINGFEAT
    from fpt.languages.zh.features.zhfeat import ZHFEAT

    return ZHFEAT, CHILINGFEAT


def _tutor() -> Tutor:
    from fpt.languages.zh.tutor import TUTOR

    return TUTOR


LANGUAGE = Language(
    name="Chinese",
    normalise=normalise,
    non_prose=NON_PROSE,
    without_foreign=without_foreign,
    is_list=is_list,
    is_garbled=is_garbled,
    variety_warning=variety_warning,
    is_romanised=is_pinyin,
    sentence_spans=sentence_spans,
    length_unit=LengthUnit(plural="characters", pattern=r"\s*\S", count=len),
    word_separator="",
    ngram_options={"analyzer": "char"},
    difficulty_set=DIFFICULTY_V3,
    earlier_sets=_earlier_sets,
    paper_sets=_paper_sets,
    vocabulary=VOCABULARIES["hsk"],
    full_stop="。",
    easy_word="东西",
    tutor=_tutor,
    wording=WORDING,
    by_scale={scale: (own, HSK_WORDINGS[scale]) for scale, own in VOCABULARIES.items()},
    chat_prompt="文章：\n{text}\n\n"
    "这篇文章的阅读难度属于哪个等级？各等级从低到高依次为：{levels}。"
    "请只回答一个等级的名称，不要写其他内容。",
    list_separator="、",
)
