"""The second difficulty features, worked out by hand."""

import numpy as np
import pytest

import fpt
from fpt.languages import get_language
from fpt.methods.ordinal.scales import anchors


def measured(text):
    return fpt.extract_features([text], feature_set="difficulty_v2").iloc[0]


def test_an_english_text():
    # Of the 8 words that are no name or number, "abandoned" is at B1 and "timid" at C1.
    row = measured("The timid cat abandoned Johansson. It is 9, we say.")
    assert row[["length", "sentence_length", "commas", "names", "numbers"]].tolist() == [
        10,
        5,
        0.5,
        0.1,
        0.1,
    ]
    assert row[[f"above_{n}" for n in range(1, 6)]].tolist() == [0.25, 0.25, 0.125, 0.125, 0]
    assert row[["word_level", "word_density", "pronouns"]].tolist() == [1.75, 80, 0.125]


def test_a_chinese_text():
    # 我们, 喜欢 and 好 are at HSK 1, 很 too, and 足球 at 3.
    row = measured("我们喜欢足球。很好！")
    assert row[["length", "sentence_length", "character_density"]].tolist() == [8, 4, 100]
    assert row[["above_1", "above_2", "above_3", "word_level", "sentence_load"]].tolist() == (
        pytest.approx([0.2, 0.2, 0, 1.4, 1])
    )


@pytest.mark.parametrize(("code", "scale"), [("en", "cefr"), ("zh", "hsk-2021")])
def test_more_text_of_one_kind_changes_no_length_free_column(code, scale):
    known = anchors(scale)
    texts = list(known["text"][known["level"].cat.codes == 3])[:24]
    parts = ["\n".join(texts[at : at + 6]) for at in range(0, 24, 6)]
    table = fpt.extract_features([*parts, "\n".join(texts)], feature_set="difficulty_v2")
    columns = get_language(code).feature_set("difficulty_v2").definitions
    free = [name for name, column in columns.items() if not column.depends_on_length]
    assert table[free].iloc[-1].tolist() == pytest.approx(
        table[free].iloc[:-1].mean().tolist(), rel=0.08, abs=0.004
    )


@pytest.mark.parametrize(
    ("text", "code"), [("9", "en"), ("Smith", "en"), ("abc", "zh"), ("小王", "zh")]
)
def test_a_text_with_no_word_to_look_up_is_finite(text, code):
    table = fpt.extract_features([text], language=code, feature_set="difficulty_v2")
    assert np.isfinite(table.to_numpy()).all()
