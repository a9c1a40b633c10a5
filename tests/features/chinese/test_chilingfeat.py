import random

import numpy as np
import pytest

from fpt.features.annotator import load_pipeline
from fpt.languages.zh.features.annotator import annotate, full_parses
from fpt.languages.zh.features.chilingfeat import CHILINGFEAT
from fpt.languages.zh.features.segmenter import load_segmenter
from fpt.languages.zh.features.zhfeat import ZHFEAT

pytestmark = pytest.mark.usefixtures("one_pipeline")

TEXT = "如果明天不下雨，我们就去北京。她和朋友在学校学习。"


def rows(*texts):
    return CHILINGFEAT.prepare()(texts)


def test_221_columns_group_by_group():
    columns = CHILINGFEAT.columns
    assert len(columns) == 221
    starts = np.cumsum([0, 8, 6, 8, 9, 4, 55, 12, 5, 6, 3, 4, 48, 6, 8, 22, 12])
    assert [columns[start] for start in starts] == [
        *("TokSenM_S", "to_Stroke1to10_C", "as_CharHSK1to3_C", "as_Len2UpW_C", "as_Rank1to1000_C"),
        *("to_NoTag_C", "as_UAjTag_C", "as_Conj_C", "ats_Pron_C", "as_LenNoTag_C", "as_DepDist_C"),
        *("to_NoPhr_C", "to_TreeH_C", "to_EntiM_C", "ra_SSTo_C", "SimpNoV_S", "SimpTTR_S"),
    ]


def test_its_rows_are_cached_apart_from_the_282():
    assert CHILINGFEAT.cache_key() != ZHFEAT.cache_key()


def test_a_full_parse_adds_entities_and_parts_of_speech_to_the_same_trees(pipeline_folder):
    nlp = load_pipeline(pipeline_folder)
    [full] = full_parses([TEXT], nlp)
    [light] = (text.parse for text in annotate([TEXT], nlp, load_segmenter()))
    assert [token._replace(pos="") for token in full.tokens] == light.tokens
    assert not light.mentions
    assert "北京" in full.mentions
    assert "".join(token.text for token in full.named) == "".join(full.mentions)
    pos = {token.text: token.pos for token in full.tokens}
    assert [pos[word] for word in ("如果", "和", "她", "在")] == ["SCONJ", "CCONJ", "PRON", "ADP"]


def test_entities_in_a_later_piece_of_a_long_sentence(pipeline_folder):
    [text] = full_parses(["他很高兴，" * 101 + "我们去北京。"], load_pipeline(pipeline_folder))
    assert len(text.sentences) == 1
    assert "北京" in [token.text for token in text.named]


def test_neither_script_nor_batch_company_changes_a_row():
    traditional = "如果明天不下雨，我們就去北京。她和朋友在學校學習。"
    assert np.array_equal(rows("好", traditional)[1], rows(TEXT)[0])


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_any_text_gives_finite_values_whose_bands_sum_to_the_words():
    rng = random.Random(0)
    parts = [*'我的書龘𠮷。，？…“".,! \n\x00\ud800🙂', "学习", "画蛇添足", "New", "3.14"]
    texts = ["".join(rng.choices(parts, k=rng.randrange(30))) for _ in range(20)]
    table = rows(*texts, "", "。！", "我")
    assert np.isfinite(table).all()
    column = dict(zip(CHILINGFEAT.columns, table.T, strict=True))
    words = column["as_Token_C"]
    assert sum(column[name] for name in column if "WordHSK" in name) == pytest.approx(words)
    assert column["as_Rank1to3000_C"] + column["at_Rank3001Up_C"] * words == pytest.approx(words)
