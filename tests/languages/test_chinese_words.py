"""Chinese words, names and idioms in each edition of the HSK, and what is not modern Mandarin."""

import random

import pandas as pd
import pytest
from examples import ROOT

import fpt
from fpt.data import ANCHORS
from fpt.languages import get_language
from fpt.languages.usability import warnings_about
from fpt.languages.zh.dictionary import RUN, load_dictionary
from fpt.languages.zh.syllabus import phrases
from fpt.languages.zh.varieties import is_classical, is_nonsense

CASES = ROOT / "tests/cases/grading/zh"
ORDINARY = pd.read_json(ANCHORS / "chinese-coursebook.jsonl", lines=True)["text"]


def levels(text, scale="hsk"):
    vocabulary = get_language("zh").by_scale[scale][0]
    return {
        text[word.start : word.end]: None if word.level is None else vocabulary.levels[word.level]
        for word in vocabulary.words(text)
    }


@pytest.mark.parametrize(
    ("word", "by_edition"),
    [("苹果", "1 3 1"), ("踢", "2 6 2"), ("邻居", "3 5 3"), ("饺子", "1 2 4"), ("等", "2 1 2")],
)
def test_a_word_has_each_editions_own_level(word, by_edition):
    found = [levels(word, scale)[word] for scale in ("hsk", "hsk-2021", "hsk-2.0")]
    assert found == by_edition.split()


def test_a_word_that_an_edition_leaves_to_its_characters_is_easy_and_an_estimate():
    (word,) = get_language("zh").by_scale["hsk-2.0"][0].words("今年")
    assert (word.level, word.listed) == (0, False)
    assert levels("胸有成竹", "hsk-2.0") == {"胸有成竹": "6+"}


@pytest.mark.parametrize(
    "text",
    [
        "你喝茶吗",
        "不客气",
        "你是哪国人",
        "一本中文书",
        "八点十分",
        "这个人",
        "她唱歌唱得好",
        "考试题",
    ],
)
def test_easy_words_in_a_row_are_never_one_hard_word(text):
    assert set(levels(text).values()) <= {"1", "2"}


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("我叫丁力波。丁力波是学生。", "丁力波"),
        ("王朋和李友是同学。", "王朋 李友"),
        ("小明说他姓高。", "小明 高"),
        ("陈老师是德国人。", "陈 德国"),
        ("赵一凡去了北京。", "赵一凡 北京"),
        ("妈妈叫小丽来。", "小丽"),
        ("谢谢您，我要三张。", ""),
        ("她叫艾米。", "艾米"),
        ("这叫黄瓜。", ""),
    ],
)
def test_a_name_has_no_level(text, names):
    assert [word for word, level in levels(text).items() if level is None] == names.split()


def test_an_idiom_is_one_word_and_a_price_is_no_idiom():
    assert levels("他又打退堂鼓了")["打退堂鼓"] == levels("你这个二百五")["二百五"] == "6"
    assert set(levels("二百五块").values()) == {None, "1"}


def test_the_lexicons_rows_are_whole():
    for phrase, own in phrases().items():
        assert RUN.fullmatch(phrase) and 0 <= own.level <= 6 and 1 <= own.year <= 12 and own.gloss


@pytest.mark.parametrize(
    ("name", "named"),
    [("denggao", "classical"), ("simaguang", "classical"), ("cantonese", "Cantonese")],
)
def test_a_variety_is_named_and_not_called_garbled(name, named):
    (warning,) = warnings_about((CASES / f"{name}.txt").read_text("utf-8"), "zh")
    assert named in warning


def test_ordinary_texts_are_neither_classical_nor_nonsense():
    assert sum(is_classical(text) or is_nonsense(text) for text in ORDINARY) <= len(ORDINARY) / 50


def test_most_texts_with_their_words_shuffled_are_nonsense():
    def shuffled(text):
        words = [word for run in RUN.findall(text) for word in load_dictionary().cut(run)]
        return "".join(random.Random(0).sample(words, len(words)))

    assert ORDINARY.map(shuffled).map(is_nonsense).mean() > 0.7
    assert is_nonsense("啊" * 20)


def test_the_third_version_keeps_the_seconds_values():
    texts = [*ORDINARY[::40], "媽媽說這個問題很難。", "我叫王朋。小李不客气，给了二百五块。"]
    second, third = (fpt.extract_features(texts, feature_set=f"difficulty_v{n}") for n in (2, 3))
    pd.testing.assert_frame_equal(third[second.columns], second, check_exact=True)
