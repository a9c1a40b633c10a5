"""A file with more than prose in it is graded like its twin, which has the prose alone."""

from pathlib import Path

import pytest
from grading import usual_grader

from fpt.errors import FptError
from fpt.grading.api import read
from fpt.languages import get_language

CASES = Path(__file__).parents[1] / "cases" / "reading"
APART = (".clean.txt", ".csv", ".tsv", "README.md", "english-gbk.txt", "zh-vertical.pdf")
NAMES = sorted(path.name for path in CASES.iterdir() if not path.name.endswith(APART))
# One has no capitals, and the other has gaps where its twin has words.
WORDED_OTHERWISE = ("lower-case.txt", "gaps-dots.txt")


def twin(name):
    own = CASES / f"{Path(name).stem}.clean.txt"
    return own if own.exists() else CASES / f"{'frogs' if name[:3] == 'zh-' else 'toads'}.clean.txt"


@pytest.mark.parametrize("name", NAMES)
def test_a_file_has_its_twins_words_sentences_and_score(name):
    found, clean = read(CASES / name), read(twin(name))
    text, expected = found.prose.item(), clean.prose.item()
    sentences = get_language(clean.language).sentence_spans
    assert found.language == clean.language
    assert len(sentences(text)) == len(sentences(expected))
    assert found.notes[0].warnings == ()
    if name not in WORDED_OTHERWISE:
        assert text.split() == expected.split()
    if name != "gaps-dots.txt":
        scores = usual_grader(clean.language).grade([text, expected])["score"]
        assert scores[0] == pytest.approx(scores[1], abs=0.1)


def test_vertical_chinese_is_refused_with_its_cause():
    with pytest.raises(FptError, match="vertical columns"):
        read(CASES / "zh-vertical.pdf")


def test_english_from_a_chinese_windows():
    expected = read(twin("english-gbk.txt")).prose.item()
    assert read(CASES / "english-gbk.txt", encoding="gbk").prose.item() == expected
    assert "--encoding gbk" in read(CASES / "english-gbk.txt").warnings[0]


def test_semicolons_in_a_table_of_one_column():
    assert list(read(CASES / "one-column.csv").prose) == [
        "The rain stopped; we went out.",
        "The bus was late; nobody minded.",
        "It was dark; the shop was shut.",
    ]


def test_a_speech_that_runs_over_three_rows_is_named():
    with pytest.raises(FptError, match=r"quotation mark before 'I am going.* joins 3 rows"):
        read(CASES / "open-quote.tsv", labelled=True)


def test_a_table_without_a_header():
    texts = read(CASES / "no-header.tsv", labelled=True, text_column="1", level_column="2")
    assert list(texts.levels) == ["1", "1", "2", "2"]
    assert texts.prose["1"] == "The dog ran to the gate."
    with pytest.raises(FptError, match="name or number with --text-column"):
        read(CASES / "no-header.tsv", labelled=True)
