"""The Chinese scales on the texts that people try first. None of these was fitted on."""

import re
import warnings
from functools import cache

import pytest
from examples import ROOT

from fpt import Grader

CASES = ROOT / "tests/cases/grading/zh"


def case(name):
    return (CASES / f"{name}.txt").read_text("utf-8")


def explained(text, scale="hsk", target=None, messages="en"):
    with warnings.catch_warnings(action="ignore"):
        return Grader.builtin(scale, messages=messages).explain([text], target=target)[0]


@cache
def score(name, scale):
    return explained(case(name), scale)["score"]


@pytest.mark.parametrize("name", ["hsk1-tea", "hsk1-hello", "hsk1-intro-names"])
def test_a_first_lesson_is_hsk_1_with_nothing_to_replace(name):
    found = explained(case(name), target="1")
    assert (found["level"], found["words"], found["warnings"]) == ("1", [], [])


@pytest.mark.parametrize("scale", ["hsk", "hsk-2.0"])
@pytest.mark.parametrize("level", [2, 3, 4])
def test_an_ordinary_passage_gets_its_level(scale, level):
    assert round(score(f"hsk{level}", scale)) == level


def test_the_standard_of_2021_asks_for_more_words_so_a_text_has_a_lower_level():
    assert score("hsk4", "hsk-2021") < score("hsk4", "hsk") - 0.5


def test_taiwans_everyday_words_are_easy():
    assert score("hsk1-taiwan", "hsk") < 3.5


@pytest.mark.parametrize("name", ["easychar-idioms", "chengyu"])
def test_idioms_are_hard_whatever_their_characters(name):
    assert score(name, "hsk") > 5.5 and score(name, "cn-grade") > 4.5


def test_a_hard_poem_is_not_far_easier_than_a_childrens_classic():
    assert score("denggao", "cn-grade") > score("simaguang", "cn-grade") - 1


@pytest.mark.parametrize(
    ("scale", "marked"), [("hsk", []), ("hsk-2021", ["超市", "苹果"]), ("hsk-2.0", ["超市"])]
)
def test_each_edition_marks_by_its_own_list(scale, marked):
    found = explained("我去超市买苹果。", scale, target="1")
    assert [word["text"] for word in found["words"]] == marked


@pytest.mark.parametrize("messages", ["en", "zh"])
@pytest.mark.parametrize("scale", ["hsk", "cn-grade"])
def test_a_reason_quotes_no_word_that_the_text_lacks(scale, messages):
    reasons = explained(case("long-easy"), scale, "2", messages)["reasons"]
    quoted = {word for reason in reasons for word in re.findall("“(.+?)”", reason["text"])}
    # The level that it is compared with is quoted too.
    assert reasons and len([word for word in quoted if word not in case("long-easy")]) == 1


def test_with_the_marked_words_replaced_a_text_reaches_its_target():
    text = case("waimai")
    changes = explained(text, target="3")["changes"]
    for word in changes["replace"]:
        text = text.replace(word, "东西")
    for sentence in changes["split"]:
        opening = sentence["text"][:4]
        text = re.sub(f"{re.escape(opening)}[^。]*", lambda m: m[0].replace("，", "。"), text)
    assert changes["reached"] and explained(text)["score"] < 3.5


def test_one_word_of_its_subject_does_not_lift_a_lesson_by_a_level():
    lesson = case("hsk2").replace("手表", "蜻蜓")
    assert 0 < explained(lesson)["score"] - score("hsk2", "hsk") < 0.5
