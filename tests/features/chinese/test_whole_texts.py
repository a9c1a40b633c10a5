import random
import re
import shutil

import numpy as np
import pandas as pd
import pytest

from fpt import extract_features, fingerprint
from fpt.errors import FptError
from fpt.languages import get_language
from fpt.languages.en.lingfeat import LINGFEAT
from fpt.languages.zh.features.zhfeat import ZHFEAT

pytestmark = pytest.mark.usefixtures("empty_cache", "one_pipeline")

TEXT = "我喜欢猫，他喜欢狗。你呢？\n今天下雨"


def test_282_columns_group_by_group():
    table = extract_features([TEXT])
    assert table.shape == (1, 282)
    assert all(re.fullmatch("[a-z0-9_]+", name) for name in table.columns)
    starts = np.cumsum([0, 72, 31, 114, 35, 6, 14, 5])
    assert table.columns[starts].tolist() == [
        *("character_count", "word_count", "tag_a_count", "sentence_count", "tree_mean_height"),
        *("relation_subject_count", "clause_count", "paragraph_count"),
    ]


def test_clauses_and_paragraphs():
    # 我 喜欢 猫 ，/ 他 喜欢 狗 。/ 你 呢 ？ and, on a new line, 今天 下雨
    row = extract_features([TEXT]).iloc[0]
    assert row.filter(regex="^(clause|paragraph)").to_dict() == {
        "clause_count": 4,
        "clause_mean_characters": (5 + 5 + 3 + 4) / 4,
        "clause_mean_words": (4 + 4 + 3 + 2) / 4,
        "clause_max_characters": 5,
        "clause_max_words": 4,
        "paragraph_count": 2,
        "paragraph_mean_characters": (13 + 4) / 2,
        "paragraph_mean_words": (11 + 2) / 2,
        "paragraph_max_characters": 13,
        "paragraph_max_words": 11,
    }
    assert row["sentence_count"] == row["relation_head_count"] == 3


def test_ascii_punctuation_gives_the_same_lengths():
    table = extract_features([TEXT, "我喜欢猫, 他喜欢狗. 你呢?\n今天下雨"])
    lengths = table.filter(regex="^(sentence|clause).*(count|characters)$")
    assert lengths.iloc[0].equals(lengths.iloc[1])


def test_spaces_part_latin_words_and_are_never_counted():
    row = extract_features(["我们 在 New York 学习。"]).iloc[0]
    assert row["character_count"] == row["sentence_max_characters"] == 2 + 1 + 3 + 4 + 2 + 1
    assert (row["word_count"], row["tag_eng_count"], row["tag_x_count"]) == (6, 2, 1)


def test_a_text_without_letters_does_not_decide_the_language():
    assert extract_features(["", "你好。", "12"])["character_count"].tolist() == [0, 3, 2]


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_any_text_gives_finite_values_whose_histograms_sum_to_their_totals():
    rng = random.Random(0)
    parts = [*'我的書龘𠮷。，？…“”".,! \n\x00\ud800🙂', "学习", "画蛇添足", "New", "3.14"]
    texts = ["".join(rng.choices(parts, k=rng.randrange(40))) for _ in range(30)]
    table = extract_features([*texts, "", "的" * 600, "！" * 600, "a " * 400], language="zh")
    assert np.isfinite(table.to_numpy()).all()

    def total(pattern):
        return table.filter(regex=pattern).sum(axis=1).to_numpy()

    def summed(unit, what):
        return pytest.approx(total(f"^{unit}_count") * total(f"^{unit}_mean_{what}"))

    assert total("^word_length_.*count") == pytest.approx(total("^word_count"))
    assert total("^word_level_.*count") == pytest.approx(total("^word_count"))
    assert total("^sentence_length_") == pytest.approx(total("^sentence_count"))
    assert total("^relation_") == summed("sentence", "words")
    for unit in ("sentence", "clause", "paragraph"):
        assert total("^character_count") == summed(unit, "characters")
    for group in ("character_strokes", "character_level", "word_length", "tag"):
        assert total(f"^{group}_.*share") == pytest.approx(np.sign(total(f"^{group}_.*count")))
    assert total("^tree_height_") == pytest.approx(np.sign(total("^sentence_count")))


def test_batch_company_changes_nothing(empty_cache):
    texts = [TEXT, "虽然天气不好，但是我们还是按照原来的计划去了公园。", "好"]
    together = extract_features(texts)
    (empty_cache / "features.sqlite").unlink()
    alone = pd.concat([extract_features([text]) for text in texts], ignore_index=True)
    pd.testing.assert_frame_equal(alone, together, check_exact=True)


def test_stories_give_nearly_the_same_features_in_both_scripts(corpora_dir):
    folder = corpora_dir / "storybooks"
    files = sorted((folder / "zh").glob("*.md"))[::3]
    simplified = ["".join(file.read_text("utf-8").split("##")[1:-1]) for file in files]
    traditional = [(folder / "zh-Hant" / f"{f.name[:4]}.txt").read_text("utf-8") for f in files]
    # Pages are laid out in lines differently, which is no matter of script.
    a, b = (
        extract_features([text.replace("\n", "") for text in texts]).to_numpy()
        for texts in (simplified, traditional)
    )
    assert (a == b).all(axis=1).mean() >= 0.7
    assert np.isclose(a, b, rtol=0.05).mean() > 0.99


def test_the_variable_names_the_pipeline(tmp_path, monkeypatch):
    monkeypatch.setenv("FPT_SPACY_ZH", str(tmp_path))
    with pytest.raises(FptError, match="FPT_SPACY_ZH names"):
        get_language("zh").feature_set("fpt").prepare()


def test_an_edit_to_chinese_code_keeps_the_english_rows(tmp_path, monkeypatch):
    before = LINGFEAT.cache_key(), ZHFEAT.cache_key()
    package = shutil.copytree(fingerprint.PACKAGE, tmp_path / "fpt")
    for file in (package / "languages" / "zh").rglob("*.py"):
        file.write_text(file.read_text("utf-8") + "print()\n", "utf-8")
    monkeypatch.setattr(fingerprint, "PACKAGE", package)
    assert LINGFEAT.cache_key() == before[0]
    assert ZHFEAT.cache_key() != before[1]
