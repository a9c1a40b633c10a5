"""`fpt.formulas` and `fpt grade --formulas`, against counts that were made by hand."""

from math import sqrt

import pytest
from grading import command, labelled, printed_table
from pytest import approx

import fpt
from fpt.errors import FptError

# The(1) well-known(2) doctor(2) visited(3) Johansson(3) in(1) 1995(1).
# She(1) didn't(2) like(1) his(1) ominous(3) little(2) tables(2).
TEXT = "The well-known doctor visited Johansson in 1995. She didn't like his ominous little tables."
WORDS, SYLLABLES, LETTERS, CHARACTERS = 14, 25, 74, 78


def test_every_formula_and_count():
    assert fpt.formulas(TEXT) == approx(
        {
            "flesch_reading_ease": 206.835 - 1.015 * 7 - 84.6 * SYLLABLES / WORDS,
            "flesch_kincaid_grade": 0.39 * 7 + 11.8 * SYLLABLES / WORDS - 15.59,
            "smog_index": 1.043 * sqrt(3 * 30 / 2) + 3.1291,
            "gunning_fog": 0.4 * (7 + 100 / WORDS),
            "coleman_liau_index": 0.0588 * 100 * LETTERS / WORDS - 0.296 * 200 / WORDS - 15.8,
            "automated_readability_index": 4.71 * CHARACTERS / WORDS + 0.5 * 7 - 21.43,
            "dale_chall_readability_score": 0.1579 * 100 / WORDS + 0.0496 * 7 + 3.6365,
            "lix": 7 + 100 * 4 / WORDS,
            "sentence_count": 2,
            "lexicon_count": WORDS,
            "syllable_count": SYLLABLES,
            "char_count": CHARACTERS,
            "letter_count": LETTERS,
            "polysyllabcount": 3,  # visited, Johansson, ominous
            "long_word_count": 4,  # and well-known
            "difficult_words": 1,  # ominous
            "complex_word_count": 1,  # ominous
        }
    )


def test_dale_chall_adds_no_constant_for_familiar_words():
    found = fpt.formulas("The happiest babies were running and baking nicely.")
    assert found["dale_chall_readability_score"] == approx(0.0496 * 8)


def test_what_is_not_prose_is_not_counted():
    marked = TEXT.replace("1995.", "1995.[12]") + "\n\n```\nimport antigravity\n```"
    assert fpt.formulas(marked) == fpt.formulas(TEXT)


def test_an_abbreviation_ends_no_sentence():
    found = fpt.formulas("Dr. Lee paid $3.50 in the U.S. today.")
    assert (found["sentence_count"], found["lexicon_count"]) == (1, 8)


@pytest.mark.parametrize("text", ["", "12 + 3", None, "今天天气很好，我们去公园玩。"])
def test_a_text_without_english_words_is_refused(text):
    with pytest.raises(FptError):
        fpt.formulas(text)


def test_the_table_has_them_for_english_alone(tmp_path):
    (tmp_path / "a.txt").write_text(TEXT, "utf-8")
    (tmp_path / "b.txt").write_text(labelled(0, 1, "zh")["text"][0], "utf-8")
    table, expected = printed_table(command("grade", tmp_path, "--formulas")), fpt.formulas(TEXT)
    assert table.loc[0, list(expected)].to_dict() == approx(expected)
    assert table.loc[1, list(expected)].isna().all()
    for __ in range(2):  # Such a table is an earlier output, which may be replaced.
        command("grade", tmp_path / "a.txt", "--formulas", "-o", tmp_path / "out.csv")
