"""One model-written text in each language, with each kind of thing that is not prose added."""

from pathlib import Path

import pytest

from fpt.languages import get_language
from fpt.languages.detection import detect_language
from fpt.languages.prose import clean, prose_of
from fpt.languages.usability import warnings_about

CASES = Path(__file__).parents[1] / "cases" / "reading"


def read(name):
    return (CASES / f"{name}.txt").read_text("utf-8")


def lines(name):
    return "\n".join(filter(None, read(name).splitlines()))


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        ("cite-brackets", {"note marks"}),
        ("code-block", {"code"}),
        ("line-numbers-1", {"line numbers"}),
        ("numbered", {"list numbers"}),
        ("subtitles", {"subtitle times"}),
        ("underscores", {"emphasis marks"}),
        ("urls", {"addresses"}),
        ("worksheet", {"name lines", "questions"}),
    ],
)
def test_only_the_prose_remains(name, kinds):
    prose = prose_of(read(name))
    assert prose.text.split() == read("toads.clean").split()
    assert set(prose.left_out) == kinds
    assert warnings_about(prose.text, "en") == []


def test_a_wiki_page_keeps_its_heading():
    assert clean(read("wiki-markup")) == "Toads\n" + lines("toads.clean")


@pytest.mark.parametrize(
    "name",
    ["cite-brackets", "gaps-dots", "line-numbers-1", "lower-case", "numbered", "underscores"],
)
def test_the_fifteen_sentences_are_found(name):
    assert len(get_language("en").sentence_spans(clean(read(name)))) == 15


def test_a_text_with_pinyin_is_chinese():
    text = clean(read("zh-pinyin-brackets"))
    assert text == lines("frogs.clean")
    assert detect_language(text) == "zh"


def test_what_is_left_out_is_counted_in_characters():
    # Nine marks such as [1], and six such as [10].
    assert prose_of(read("cite-brackets")).left_out == {"note marks": 9 * 3 + 6 * 4}


@pytest.mark.parametrize("name", sorted(p.stem for p in CASES.glob("*.txt") if "gbk" not in p.stem))
def test_keep_all_leaves_nothing_out_and_a_second_cleaning_changes_nothing(name):
    kept = prose_of(read(name), keep_all=True)
    assert not kept.left_out
    assert list(filter(str.isalnum, kept.text)) == list(filter(str.isalnum, read(name)))
    assert prose_of(clean(read(name))) == (clean(read(name)), {})
