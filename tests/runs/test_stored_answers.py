"""Answers that a model gave elsewhere, as a method and as a base."""

import numpy as np
import pandas as pd
import pytest
from examples import study

from fpt.corpora.stored_answers import matched, read_answers
from fpt.errors import FptError
from fpt.study.runs import stored
from fpt.study.runs.single_run import RunTables, make_run
from fpt.study.settings.recipes import recipes

ARTICLE = "The river didn't rise that year, and the farmers who lived beside it were glad of that."
IDS = pd.Index(list("abcdefgh"), name="id")
CORPUS = pd.DataFrame(
    {"text": IDS, "level": pd.Categorical(["x", "y"] * 4, ordered=True), "language": "en"}, IDS
)
SPLIT = pd.DataFrame({"corpus": "c", "id": IDS, "role": ["train"] * 4 + ["test"] * 4})


def settings(tmp_path=".", **own):
    method = {"kind": "predictions", "settings": {"path": "p.csv"} | own}
    return study(methods={"theirs": method}, corpora_dir=str(tmp_path))


def run(columns, **own):
    found = recipes(settings(columns=list(columns), **own), "theirs", "sample_en")
    tables = RunTables.joined({"c": CORPUS}, [{"c": pd.DataFrame(columns, IDS)}], SPLIT, [])
    return make_run(found, tables, seed=0, turn=0)


def answers_of(made):
    tested = made.probabilities.query("role == 'test'")
    return tested[["p0", "p1"]].to_numpy().argmax(axis=1).tolist()


def test_a_copy_that_differs_a_little_is_matched_and_a_rewrite_is_not():
    rewrite, other = ARTICLE.replace("glad", "happy"), "Bees make honey from flowers all summer."
    corpus = pd.DataFrame({"id": list("abcd"), "text": [ARTICLE, rewrite, other, "Unseen."]})
    texts = [ARTICLE.replace("'", "").upper(), "Easy\nBees make honey from flowers all summer"]
    answers = pd.DataFrame({"s": [1.0, 2.0, 4.0]}, [*texts, texts[1]])
    found = matched(answers, corpus.assign(language="en"))["s"]
    np.testing.assert_array_equal(found, [1, np.nan, 3, np.nan])


def test_the_examples_cut_a_score_whichever_way_it_runs():
    made = run({"ease": [90, 10, 80, np.nan, 70, 30, 20, 60]})
    assert answers_of(made) == [0, 1, 1, 0] and made.record["labels"] == 3


def test_fixed_cuts_and_probabilities_need_no_example():
    unanswered = [np.nan] * 4
    made = run({"s": [*unanswered, 1, 2, 1.5, 1.4]}, cuts=[1.5])
    assert answers_of(made) == [0, 1, 1, 0] and made.record["labels"] == 0
    made = run({"x": [*unanswered, 3, 1, 1, 1], "y": [*unanswered, 1, 1, 3, 4]})
    assert made.probabilities["p1"].tolist() == [0] * 4 + [0.25, 0.5, 0.75, 0.8]


def test_missing_answers_give_a_status_and_no_score():
    made = run({"s": [1, 2, 1, 2, 1, 2, np.nan, 2]})
    assert made.probabilities is None and made.record["status"].startswith("1 of 4")


def test_a_method_learns_only_from_texts_that_its_base_answered():
    base = run({"s": [1, 2, np.nan, 2, 1, 2, 1, 2]}, cuts=[1.5]).probabilities
    tables = RunTables.joined({"c": CORPUS}, [], SPLIT, [base])
    assert tables.examples("train").texts == ["a", "b", "d"] and len(tables.examples("test")) == 4


def test_a_file_that_is_not_the_pinned_one_or_has_no_number_is_refused(tmp_path):
    (tmp_path / "p.csv").write_text("Text;S;s\nOne.;7;1,5\nTwo.;7;\n")
    assert read_answers([tmp_path / "p.csv"], "text", ["s"])["s"].fillna(-1).tolist() == [1.5, -1]
    own = settings(tmp_path, columns=["s"], content="other")
    with pytest.raises(FptError, match="not as it was pinned"):
        stored.checked_files(own, stored.settings_of(own, "theirs", "sample_en")[0])
    (tmp_path / "p.csv").write_text("text,s\nOne.,high\nTwo.,2\n")
    with pytest.raises(FptError, match="'high'"):
        read_answers([tmp_path / "p.csv"], "text", ["s"])
