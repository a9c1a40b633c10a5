"""Words' levels, against the published lists."""

import pytest
from examples import ROOT
from hypothesis import given, settings
from hypothesis import strategies as st

from fpt.languages import get_language


def levels(text, code):
    vocabulary = get_language(code).vocabulary
    return [
        (text[word.start : word.end], None if word.level is None else vocabulary.levels[word.level])
        for word in vocabulary.words(text)
    ]


@pytest.mark.parametrize(
    ("word", "level"),
    [
        *[("went", "A1"), ("children's", "A1"), ("isn't", "A1"), ("café", "A1"), ("colours", "A1")],
        *[("abandoned", "B1"), ("organising", "A2"), ("timid", "C1"), ("zxqvish", "C2")],
        *[("1,200", None), ("Johansson", None), ("Baker", None), ("Monday", "A1")],
    ],
)
def test_an_english_word_has_its_lemmas_level(word, level):
    assert levels(f"It was {word} then.", "en")[2] == (word, level)


def test_a_capital_that_says_nothing_makes_no_name():
    for text in ("Timid people wait.", 'He said, "Timid people wait."', "TIMID PEOPLE ALWAYS WAIT"):
        assert {word.lower(): level for word, level in levels(text, "en")}["timid"] == "C1"
    assert dict(levels("then johansson was timid.", "en"))["johansson"] is None


def test_an_unlisted_word_is_marked_as_an_estimate():
    words = get_language("en").vocabulary.words("Sharks swim.")
    assert [(word.lemma, word.listed) for word in words] == [("shark", False), ("swim", True)]


def test_an_easy_chinese_text_has_only_easy_words_and_names():
    text = (ROOT / "tests/cases/grading/easy-chinese.txt").read_text(encoding="utf-8")
    found = levels(text, "zh")
    assert [word for word, level in found if level is None] == ["张", "大卫", "李"]
    # 小姐 is at HSK 5 since 2025.
    assert {level for word, level in found if word != "小姐"} <= {None, "1", "2", "3"}


@pytest.mark.parametrize(
    ("phrase", "words"),
    [
        ("每天", ["每", "天"]),
        ("很窄", ["很", "窄"]),
        ("慢慢来", ["慢慢", "来"]),
        ("认真对待", ["认真", "对待"]),
        ("看看", ["看看"]),
        ("和玛丽", ["和", "玛丽"]),
    ],
)
def test_a_plain_chinese_phrase_is_read_as_its_words(phrase, words):
    assert [word for word, _ in levels(phrase, "zh")] == words


@pytest.mark.parametrize("idiom", ["对牛弹琴", "一心一意", "水落石出", "马到成功"])
def test_an_idiom_of_easy_characters_is_hard(idiom):
    assert levels(idiom, "zh") == [(idiom, "7-9")]


def test_traditional_characters_have_the_same_levels_and_keep_their_places():
    assert levels("我們喜歡學習。", "zh") == [("我們", "1"), ("喜歡", "1"), ("學習", "1")]


@pytest.mark.parametrize("code", ["en", "zh"])
@given(st.text("aI'’.é 9N\n王小张老师玛丽的一看儿，", max_size=30))
@settings(max_examples=200, deadline=None, derandomize=True)
def test_words_lie_in_order_within_any_text(code, text):
    ends = [at for word in get_language(code).vocabulary.words(text) for at in word[:2]]
    assert ends == sorted(ends) and all(0 <= at <= len(text) for at in ends)
