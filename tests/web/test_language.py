import pytest
from web.serving import PLAIN, examples

from fpt.cleaning.characters import count_han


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
    files = server.upload({"{a}.docx": b"no archive", "b.txt": b""})
    error = server.finish("/page/piles", language="zh", files=files)["error"]
    assert "{a}.docx" in error and "已损坏" in error and "dropped" not in error


def test_a_program_chooses_the_language_of_its_reasons(server):
    asked = {"texts": [examples("en", "hard", 1)[0].read_text("utf-8")], "explain": True}
    (usual,) = server.post("/api/grade", "zh", **asked).json()
    (chinese,) = server.post("/api/grade", messages="zh", **asked).json()
    assert count_han(chinese["reasons"][0]["text"]) and not count_han(usual["reasons"][0]["text"])
