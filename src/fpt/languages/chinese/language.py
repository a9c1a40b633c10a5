"""All that the rest of fpt knows of Chinese."""

from fpt.languages.chinese.chilingfeat import CHILINGFEAT
from fpt.languages.chinese.cleaning import han_weight, normalise
from fpt.languages.chinese.difficulty.feature_set import DIFFICULTY_V1
from fpt.languages.chinese.difficulty_v2.feature_set import DIFFICULTY_V2
from fpt.languages.chinese.non_prose import NON_PROSE
from fpt.languages.chinese.oddities import is_garbled, is_list
from fpt.languages.chinese.splitting import sentence_spans
from fpt.languages.chinese.vocabulary.levels import VOCABULARY
from fpt.languages.chinese.wording import WORDING
from fpt.languages.chinese.zhfeat import ZHFEAT
from fpt.languages.language import Language, LengthUnit

LANGUAGE = Language(
    name="Chinese",
    script_weight=han_weight,
    normalise=normalise,
    non_prose=NON_PROSE,
    is_list=is_list,
    is_garbled=is_garbled,
    sentence_spans=sentence_spans,
    length_unit=LengthUnit(plural="characters", pattern=r"\s*\S", count=len),
    word_separator="",
    ngram_options={"analyzer": "char"},
    paper_sets=(ZHFEAT, CHILINGFEAT),
    difficulty_sets=(DIFFICULTY_V1, DIFFICULTY_V2),
    vocabulary=VOCABULARY,
    wording=WORDING,
    chat_prompt="文章：\n{text}\n\n"
    "这篇文章的阅读难度属于哪个等级？各等级从低到高依次为：{levels}。"
    "请只回答一个等级的名称，不要写其他内容。",
    list_separator="、",
)
