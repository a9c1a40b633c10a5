"""The JSON API gives the command line's answers."""

import json

import pytest
from grading import command
from web.serving import PLAIN, examples


def from_command(tmp_path, texts, *options):
    source, output = tmp_path / "texts.jsonl", tmp_path / "grades.json"
    source.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
    command("grade", source, "-o", output, *options)
    return json.loads(output.read_bytes())


def test_the_scales(server):
    scales = {own["name"]: own for own in server.ask("GET", "/api/scales").json()}
    assert scales.keys() >= {"cefr", "us-grade", "hsk", "cn-grade"}
    assert scales["cefr"]["levels"] == ["A1", "A2", "B1", "B2", "C1", "C2"]
    assert (scales["hsk"]["language"], scales["hsk"]["kind"]) == ("zh", "built-in")


@pytest.mark.parametrize(
    ("language", "count", "body", "options"),
    [
        ("en", 1, {}, []),
        ("zh", 1, {"target": 3, "explain": True}, ["--target", "3", "--explain"]),
        # This many go to a worker.
        ("en", 11, {"scale": "us-grade"}, ["--scale", "us-grade"]),
    ],
)
def test_grades_are_those_of_the_command(server, tmp_path, language, count, body, options):
    paths = examples(language, "easy", count) + examples(language, "medium", count)
    texts = [path.read_text("utf-8") for path in paths]
    answer = server.post("/api/grade", texts=texts, **body)
    assert answer.json() == from_command(tmp_path, texts, *options)


@pytest.mark.parametrize(
    ("body", "status", "message"),
    [
        ({}, 400, "texts: Field required"),
        ({"texts": PLAIN}, 400, "texts: Input should be a valid array"),
        ({"texts": [PLAIN], "scales": "hsk"}, 400, "scales: Extra inputs"),
        ({"texts": [PLAIN] * 10_001}, 400, "at most 10000"),
        ({"texts": [PLAIN, " "]}, 400, "'2': It is empty"),
        ({"texts": [PLAIN], "scale": "hsk"}, 400, "in English, not Chinese"),
        ({"texts": [PLAIN], "scale": "lexile"}, 404, "There is no scale 'lexile'"),
        ({"texts": [PLAIN], "target": "D1"}, 400, "Use one of: A1, A2"),
        ({"texts": ["a" * 5_000_001]}, 400, "the limit is 5,000,000"),
        ({"texts": ["a" * 32_000_000]}, 413, "too much to send at once"),
    ],
)
def test_a_refusal_says_why(server, body, status, message):
    answer = server.post("/api/grade", **body)
    assert answer.status_code == status
    assert message in answer.json()["error"]


@pytest.mark.parametrize("data", [b"", b'{"texts": [', b"\xff", b'{"texts": ["\\ud800"]}'])
def test_damaged_json_is_refused(server, data):
    headers = {"Content-Type": "application/json"}
    answer = server.ask("POST", "/api/grade", data=data, headers=headers)
    assert (answer.status_code, list(answer.json())) == (400, ["error"])


def test_a_wrong_address_names_the_right_ones_in_the_readers_language(server):
    answer = server.ask("GET", "/api/grade", headers={"Accept-Language": "zh-CN,zh;q=0.9"})
    assert answer.status_code == 405
    assert "没有这个网址" in answer.json()["error"]
