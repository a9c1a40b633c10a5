"""The editor's marks lie on the text as it was typed, though the cleaned text is graded."""

import pytest
from web.serving import PLAIN, examples

from fpt.grading.texts.offsets import Offsets


def words_marked(server, text, scale, kind="words", **others):
    answer = server.post("/page/marks", text=text, scale=scale, **others)
    units, spans = text.encode("utf-16-le"), ((s["start"], s["end"]) for s in answer.json()[kind])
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
    expected = ["The", "cat", "sat down", "It", "likes", "the", "sun"]
    assert words_marked(server, text, "cefr") == expected


def test_what_is_not_counted_is_found_to_the_letter(server):
    text = (
        "Name: ____\n\nRead more at https://example.org/or or write to info@example.org for a map. "
        "The 😀 toads ______ the road at night, and people help them.\n\nSize\n\nIt is late.\n\n"
        "Questions\n1. Why do the toads cross?\n2. Who helps them?"
    )
    assert words_marked(server, text, "cefr", "left_out", asides=["Size"]) == [
        *("Name: ____", "https://example.org/or", "info@example.org", "______", "Size"),
        "Questions\n1. Why do the toads cross?\n2. Who helps them?",
    ]


def test_the_other_half_of_a_text_is_named_and_shown(server):
    french = "Les enfants sont allés à la rivière avec leur mère pour déjeuner."
    text = f"{PLAIN} {french}"
    assert words_marked(server, text, "cefr", "left_out") == [french]
    (warning,) = server.post("/page/marks", text=text, scale="cefr").json()["warnings"]
    assert "other languages" in warning


def test_nothing_is_too_hard_for_the_top_level(server):
    text = examples("en", "hard", 1)[0].read_text("utf-8")
    assert server.post("/api/grade", texts=[text]).json()[0]["score"] > 6.5  # Beyond C2.
    advice = {
        target: server.post("/page/advice", text=text, scale="cefr", target=target).json()
        for target in ("C1", "C2")
    }
    assert "already" not in advice["C1"]["summary"] and "already" in advice["C2"]["summary"]
    assert advice["C2"]["replace"] == advice["C2"]["split"] == []


def test_pinyin_is_not_taken_for_another_language(server):
    text = "我(wǒ)爱(ài)猫(māo)，他(tā)爱(ài)狗(gǒu)。你(nǐ)呢(ne)？"
    assert "".join(words_marked(server, text, "hsk")) == "我爱猫他爱狗你呢"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("12 + 3", "no words"),
        (" https://example.org/news/the-story ", "only an address"),
        ("Wǒ jiào Lǐ Míng. Wǒ shì xuésheng.", "pinyin"),
        ("wo shi zhongguo ren, ni hao ma", "pinyin"),
        ("Это очень хорошая книга.", "Russian"),
        ("我们今天去学校。", "this scale is for English"),
        (PLAIN * 2_000, "up to 100,000 characters"),
    ],
    ids=range(7),
)
def test_a_text_that_cannot_be_graded(server, text, message):
    assert message in server.post("/page/marks", text=text, scale="cefr").json()["error"]


def test_english_of_short_words_is_not_taken_for_pinyin(server):
    assert len(words_marked(server, "A man ran. He can sing a long song.", "cefr")) == 9
