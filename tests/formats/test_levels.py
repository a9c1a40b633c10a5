import random

import pytest

from fpt.errors import FptError
from fpt.formats.levels import order_levels


@pytest.mark.parametrize(
    "order",
    [
        "1|2|10",
        "-1|0|0.5|2.0",
        "01_starter|02_mover|10_flyer",
        "Pre-K|K|Grade 1|grade 3|4th grade|Fifth Grade|G10",
        "K-2|3-4|5–8|9-12",
        "Grades 1-2|Grades 3-5|Grades 11+",
        "Level 2 (red)|Level 9 (blue)|Level 11 (amber)",
        "Year 2|Year 10",
        "level_one|level_two|level_three",
        "Level II|Level IV|Level IX",
        "pre-A1|A1|a2|A2+|B1.1|B1.2|B1/B2|B2|C1",
        "A2 Key|B1 Preliminary|C2 Proficiency",
        "KET|PET|FCE|CAE|CPE",
        "HSK1|HSK 2|hsk-6|HSK 7-9",
        "一年级|二年级上|二年级下册|三年級|6年级|初一|八年级|初中三年级|高一上|高一下|十二年级",
        "一级|二级|三级|十级",
        "第一册|第二册|第十一册",
        "very easy|Easy|MEDIUM|hard|very_hard",
        "beginner|elementary|pre-intermediate|intermediate|Upper Intermediate|advanced",
        "intermediate|upper-intermediate",
        "Ele-Txt|Int-Txt|Adv-Txt",
        "easy stories|hard stories",
        "Beginner 1|Beginner 2|Advanced 1",
        "elementary school|middle school|high school|college",
        "易|中|难",
        "简单|一般|困難",
        "入门|初级|中级|高级",
        "初级1|初级2|中级1|高级1",
        "低年级|中年级|高年级",
        "小学|初中|高中",
        "only",
    ],
)
def test_an_order_is_told_from_the_names(order):
    expected = order.split("|")
    assert order_levels(reversed(expected)) == expected
    assert order_levels(random.Random(0).sample(expected * 2, 2 * len(expected))) == expected


@pytest.mark.parametrize(
    "names",
    [
        "red|green|blue",
        "A|B|C",
        "easy|hard|other",
        "easy|simple|hard",
        "1|2|hard",
        "2a|2b|2c",
        "WRLevel2|WRLevel4|BitKS3",
        "6 months|3 years",
        "test|train",
    ],
)
def test_any_other_order_is_asked_for(names):
    with pytest.raises(FptError, match="--levels"):
        order_levels(names.split("|"))


def test_a_given_order_wins_and_the_texts_spelling_stays():
    assert order_levels(["1", "Red", "2"], ["2.0", " red", "1"]) == ["2", "Red", "1"]


@pytest.mark.parametrize(
    ("given", "message"),
    [("ab", "leaves out 'c'"), ("abcd", "'d', but no text"), ("abcA", "'a' twice")],
)
def test_a_given_order_is_checked(given, message):
    with pytest.raises(FptError, match=message):
        order_levels(["a", "b", "c"], list(given))
