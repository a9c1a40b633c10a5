import pytest

from fpt.methods.chat.replies import named_level
from fpt.methods.contract import NO_LEVEL

CASES = {
    ("easy", "medium", "hard"): {
        "easy": "easy",
        " **Hard.**\n": "hard",
        '{"level": "MEDIUM"}': "medium",
        "Medium. It is harder than an easy text.": "medium",
        "Easy, really easy": "easy",
        "It is not easy but hard": "hard",
        "Medium: neither easy nor hard": "medium",
        "<think>easy?</think>hard": "hard",
        "<think>It may be easy": None,
        "It isn't very hard.": None,
        "easy or medium": None,
        "easy, medium, hard": None,
        "I am uneasy, and hardly know.": None,
        "": None,
    },
    ("1", "2", "10"): {
        "10": "10",
        "Level 1.": "1",
        "第２级": "2",
        "2 out of 10": "2",
        "1-2": None,
        "1.2": None,
        "2.5": None,
        "0.1": None,
        "12": None,
        "A1": None,
    },
    ("1-2", "3-4", "10-12"): {
        "Grades 10–12": "10-12",
        "1 to 2": "1-2",
        "3至4年级": "3-4",
        "11-2": None,
        "1-20": None,
        "1": None,
    },
    ("A1", "A2", "B1"): {"b1": "B1", "等级是A2。": "A2", "A1/A2": None, "A12": None},
    ("A", "B"): {"This is a B text": "B", "a.": "A", "a text": None},
    ("easy", "very easy", "not easy"): {
        "Very-easy": "very easy",
        "easy": "easy",
        "not easy": "not easy",
    },
    ("B1", "B1+", "(C)"): {"B1+": "B1+", "B1": "B1", "(c)": "(C)"},
    ("易", "中", "难"): {
        "难": "难",
        "这篇中文文章的难度为：易。": "易",
        "中等难度": "中",
        "不难，很容易": "易",
        "难度很高": None,
        "易、中、难": None,
    },
    ("难度一", "难度二"): {"难度二": "难度二"},
}


@pytest.mark.parametrize(
    ("levels", "reply", "expected"),
    [(levels, *case) for levels, cases in CASES.items() for case in cases.items()],
)
def test_the_level_that_a_reply_names(levels, reply, expected):
    assert named_level(reply, levels) == (levels.index(expected) if expected else NO_LEVEL)
