import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fpt.languages.zh.sentences import PIECE_CHARACTERS, paragraphs, pieces, sentences

TO_ASCII = str.maketrans("。？！，；", ".?!,;")


def marked(text):
    """With / between clauses and | between sentences."""
    return "|".join("/".join(s) for line in paragraphs(text) for s in sentences(line))


@pytest.mark.parametrize(
    "expected",
    [
        "天黑了，/风停了；/走吧。|好吗？|好！|那么……|没写完",
        "天黑了,/风停了;/走吧.|好吗?|好!|那么...|没写完",
        "他说：“走吧。”|“真的？！”|（是的。）",
        "“好！”，/他说。",
        "……他走了。。。",
        "圆周率是3.14，/有1,000人，/编号1,/2号.|今年是2020.|完了.",
        "1.先看a.com吧.|J.K.罗琳和Mr. Li用Python.|好",
        "他写道：We went home.| It rained.",
        "？！",
    ],
)
def test_where_sentences_and_clauses_end(expected):
    assert marked(expected.replace("/", "").replace("|", "")) == expected


def test_a_straight_quote_stays_with_the_words_that_it_encloses():
    assert marked('他来了."走吧.""好."') == "他来了.|“走吧.”|“好.”"


def test_paragraphs_are_lines_and_keep_only_the_spaces_between_latin_words():
    assert paragraphs("\u3000我 去 New  York 了\r\n \n#好") == ["我去New York了", "#好"]


@settings(derandomize=True, deadline=None)
@given(st.text("天地人。？！，；“”", min_size=1))
def test_ascii_punctuation_gives_the_same_sentences_and_clauses(text):
    assert marked(text.translate(TO_ASCII)) == marked(text).translate(TO_ASCII)


@settings(derandomize=True, deadline=None)
@given(st.text("天a1A.。,，…”!) ", min_size=1))
def test_no_character_is_lost_and_no_clause_is_empty(text):
    clauses = [clause for sentence in sentences(text) for clause in sentence]
    assert "".join(clauses) == text
    assert all(clauses)


def test_long_runs_are_cut_after_a_pause_or_else_at_the_limit():
    assert PIECE_CHARACTERS == 500
    assert list(map(len, pieces("天" * 1200))) == [500, 500, 200]
    assert list(map(len, pieces(("天" * 149 + "，") * 5))) == [3 * 150, 2 * 150]
