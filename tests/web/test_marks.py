"""The editor's marks lie on the text as it was typed, though the cleaned text is graded."""

import pytest
from web.serving import PLAIN

from fpt.web.offsets import Offsets


def words_marked(server, text, scale):
    answer, units = server.post("/page/marks", text=text, scale=scale), text.encode("utf-16-le")
    spans = ((word["start"], word["end"]) for word in answer.json()["words"])
    return [units[2 * start : 2 * end].decode("utf-16-le") for start, end in spans]


@pytest.mark.parametrize(
    ("cleaned", "typed", "span", "expected"),
    [
        ("The cat", "  The \t cat", (4, 7), (8, 11)),
        ("A fine day", "A \ufb01ne day", (2, 6), (2, 5)),
        ("A caf\xe9", "A cafe\u0301", (2, 6), (2, 7)),
        ("A cat", "A \U0001f600 cat", (2, 5), (5, 8)),  # JavaScript counts the face twice.
        ("小猫", "小(xiǎo)猫(māo)", (1, 2), (7, 8)),
    ],
)
def test_offsets(cleaned, typed, span, expected):
    assert Offsets(cleaned, typed).in_browser(*span) == expected


def test_what_is_not_prose_has_no_marks(server):
    text = "The  cat 😀 sat down.[12] It likes https://example.org/the/sun the sun."
    expected = ["The", "cat", "sat", "down", "It", "likes", "the", "sun"]
    assert words_marked(server, text, "cefr") == expected


def test_pinyin_is_not_taken_for_another_language(server):
    text = "我(wǒ)爱(ài)猫(māo)，他(tā)爱(ài)狗(gǒu)。你(nǐ)呢(ne)？"
    assert "".join(words_marked(server, text, "hsk")) == "我爱猫他爱狗你呢"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("12 + 3", "no words"),
        ("Это очень хорошая книга.", "English or Chinese"),
        ("我们今天去学校。", "this scale is for English"),
        (PLAIN * 2_000, "up to 100,000 characters"),
    ],
    ids=range(4),
)
def test_a_text_that_cannot_be_graded(server, text, message):
    assert message in server.post("/page/marks", text=text, scale="cefr").json()["error"]
