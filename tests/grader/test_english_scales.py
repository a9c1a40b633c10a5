"""The English scales on the texts that people try first. None of these was fitted on."""

import warnings
from functools import cache

import numpy as np
import pandas as pd
import pytest
from examples import ROOT
from grading import LEVELS, as_table, command, fitted, labelled

from fpt import Grader

CASES = ROOT / "tests/cases/grading"


def case(name):
    return (CASES / f"en/{name}.txt").read_text("utf-8")


@cache
def graded(name, scale="cefr"):
    with warnings.catch_warnings(action="ignore"):
        return Grader.builtin(scale).grade([case(name)]).iloc[0]


@pytest.mark.parametrize(
    ("name", "levels"),
    [
        ("finance", "B1 B2"),
        ("phrasal", "B2 C1 C2"),
        ("inversion", "B2 C1 C2"),
        ("law-short", "C1 C2"),
        ("health-terse", "C1 C2"),
        ("health-caps", "C2"),
        ("health-padded", "C1 C2"),
        ("rare-short2", "C2"),
    ],
)
def test_a_learners_level(name, levels):
    assert graded(name)["level"] in levels.split()


def test_a_native_childs_grade():
    for name in ("cat-mat", "cvc", "picture-animals"):
        assert graded(name, "us-grade")["level"] in ("K", "1", "2")
    assert graded("finance", "us-grade")["score"] > 5.5


def test_kindergartens_score_is_0():
    table = Grader.builtin("us-grade").grade([*labelled(0, 3)["text"], case("cvc")])
    numbers = table["level"].replace("K", "0").astype(int)
    assert (table["score"].round().clip(0, 12) == numbers).all()


@pytest.mark.parametrize("twin", ["health-caps", "health-padded"])
def test_capitals_and_pleasantries_move_a_text_by_less_than_a_level(twin):
    assert abs(graded(twin)["score"] - graded("health-hard")["score"]) < 1


def test_words_in_no_order_are_named_and_ordinary_texts_are_not():
    assert "do not make sentences" in graded("word-salad")["warnings"]
    openings = [text.partition(". ")[0] + "." for text in labelled(0, 20)["text"]]
    for scale in ("cefr", "us-grade"):
        with warnings.catch_warnings(action="ignore"):
            assert (Grader.builtin(scale).grade(openings)["warnings"] != "").mean() <= 0.05


def test_among_sentences_of_one_length_a_short_hard_one_is_hard():
    grader = fitted(pd.read_csv(CASES / "sentences.csv"))
    long_easy = "I like my big red bag and I like my new blue hat and I go to school with my dog."
    assert grader.predict(["Austerity exacerbates malaise.", long_easy]).tolist() == [
        "hard",
        "easy",
    ]


def test_two_odd_examples_do_not_reverse_the_scale():
    easier, harder = case("a2-email"), case("b1-article")
    with pytest.warns(UserWarning, match="too few to be sure"):
        grader = Grader(levels=["K", "G3"]).fit([harder, easier], ["K", "G3"])
    assert grader.predict([case("law")]).tolist() == ["G3"]


def test_two_plainly_reversed_examples_do():
    grader = Grader(levels=[10, 90]).fit([case("law"), case("cvc")], [10, 90])
    assert grader.predict([case("health-hard"), case("a2-email")]).tolist() == [10, 90]


def test_unlabelled_texts_count_only_if_they_span_the_scale():
    few, pile = labelled(0, 2), labelled(2, 40)
    alone = fitted(few).predict_proba(pile["text"])
    with pytest.warns(UserWarning, match=f"{len(pile)} texts without a level helped"):
        helped = Grader().fit(few["text"], few["level"], unlabelled=pile["text"])
    assert not np.allclose(helped.predict_proba(pile["text"]), alone)
    hard = pile.loc[pile["level"] == "hard", "text"]
    with pytest.warns(UserWarning, match="were not used"):
        same = Grader().fit(
            few["text"], few["level"], [*hard, *(f"{own} So it is." for own in hard)]
        )
    np.testing.assert_allclose(same.predict_proba(pile["text"]), alone)


def test_many_rows_without_a_level_are_not_skipped(tmp_path):
    table = as_table(pd.concat([labelled(0, 2), labelled(2, 40).assign(level="")]), tmp_path / "t")
    result = command("train", table, "-o", tmp_path / "model", "--levels", ",".join(LEVELS))
    assert result.exit_code == 0 and "helped to place the levels" in result.stderr
