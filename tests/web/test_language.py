import re

import pytest
from web.serving import PLAIN, examples

from fpt.cleaning.characters import count_han
from fpt.web.wording import REWORDED
from scripts.catalogues import source_messages


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("en-US,zh;q=0.8", "en"),
        ("en;q=0.5,zh-TW", "zh"),
        ("fr,zh;q=0.5,*;q=0.1", "zh"),
        ("fr,zh;q=0", "en"),
        ("", "en"),
    ],
)
def test_the_page_is_in_the_language_that_ranks_highest(server, accepted, language):
    page = server.ask("GET", "/", headers={"Accept-Language": accepted}).text
    assert f'<html lang="{language}">' in page


@pytest.mark.parametrize(("language", "text", "scale"), [("zh", "en", "cefr"), ("en", "zh", "hsk")])
def test_the_editor_explains_in_the_pages_language(server, language, text, scale):
    typed = examples(text, "hard", 1)[0].read_text("utf-8")
    marks = server.post("/page/marks", language, text=typed, scale=scale).json()
    assert {bool(count_han(said)) for said in marks["said"].values()} == {language == "zh"}


def test_errors_of_the_grader_and_of_a_worker_reach_the_page_in_chinese(server):
    error = server.post("/page/marks", "zh", text=PLAIN, scale="cefr", target="Z9").json()["error"]
    assert count_han(error) and "Z9" in error
    error = server.job("/page/read", "zh", files={"files": ("{a}.docx", b"no archive")})["error"]
    assert "{a}.docx" in error and "已损坏" in error


@pytest.mark.parametrize("part", REWORDED)
def test_each_of_the_pages_wordings_replaces_one_message(part):
    (replaced,) = (own.template for own in source_messages() if part in own.template)
    fields = (set(re.findall(r"{(\w+)", own)) for own in (REWORDED[part].id.template, replaced))
    assert next(fields) <= next(fields)


def test_a_program_chooses_the_language_of_its_reasons(server):
    asked = {"texts": [examples("en", "hard", 1)[0].read_text("utf-8")], "explain": True}
    (usual,) = server.post("/api/grade", "zh", **asked).json()
    (chinese,) = server.post("/api/grade", messages="zh", **asked).json()
    assert count_han(chinese["reasons"][0]["text"]) and not count_han(usual["reasons"][0]["text"])
