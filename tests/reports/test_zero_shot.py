import pandas as pd
import pytest
from examples import study
from reports.stored import rows_of

from fpt.files import write_json
from fpt.formats.parquet import write_parquet
from fpt.languages.extraction import feature_table
from fpt.study.reports.tables.zero_shot import dale_chall, zero_shot_scores, zero_shot_tables
from fpt.study.reports.targets import zero_shot_file
from fpt.study.runs.plan import Plan

EASY = "I have a cat. My cat is big. It is black and white. We play in the garden every day."
HARD = (
    "Notwithstanding the ostensibly conciliatory rhetoric, the negotiations, which had been "
    "predicated upon reciprocal concessions, culminated in an acrimonious and protracted impasse."
)


def test_dale_chall_counts_neither_names_nor_inflections_as_hard():
    # One word in eight is hard: 0.1579 × 12.5 + 0.0496 × 8 + 3.6365.
    texts = ["The children saw Johansson in the ominous house.", "The cats ran."]
    found = dale_chall(texts, pd.Series([8.0, 3]).to_numpy())
    assert found == pytest.approx([6.00705, 0.1488])


def scored(tmp_path, monkeypatch, name, levels, texts, stored=()):
    monkeypatch.chdir(tmp_path)
    grid = {"zero_shot": [name], "on_request": ["llama_70b"]}
    plan = Plan(study(grid=grid, corpora={name: {"levels": levels}}))
    answers = pd.DataFrame({"id": list(map(str, range(len(stored)))), "score": stored})
    write_parquet(answers, plan.results.signal(name, "stored_llama_70b"))
    ids, given = list(map(str, range(len(texts)))), [level for level, _ in texts]
    corpus = pd.DataFrame({"id": ids, "text": [text for _, text in texts]})
    corpus["level"] = pd.Categorical(given, levels, ordered=True)
    features = feature_table(corpus.set_index("id")["text"], "en", "difficulty_v3")
    roles = ["test"] * (len(ids) - 1) + ["train"]
    write_parquet(corpus, plan.results.corpus(name))
    write_parquet(features.reset_index(), plan.results.features(name, "difficulty_v3"))
    write_parquet(pd.DataFrame({"id": ids, "role": roles}), plan.results.split(name, "partition"))
    write_json(zero_shot_file(plan), rows := zero_shot_scores(plan))
    return {row["signal"]: row for row in rows}, zero_shot_tables(plan)


def test_levels_are_compared_where_the_corpus_has_the_scales(tmp_path, monkeypatch):
    # The scale gives A1 and C2. The last text is not of the test partition.
    texts = [("A2", EASY), ("B2+", HARD), ("B2+", HARD), ("B1", HARD)]
    rows, (ranks, levels) = scored(tmp_path, monkeypatch, "tsar", ["A2", "B1", "B2+"], texts)
    assert list(rows) == ["cefr", "us-grade", "Flesch–Kincaid", "Dale–Chall", "Length"]
    assert "accuracy" not in rows["us-grade"] and rows["cefr"]["by_level"] == {"A2": 0, "B2+": 1}
    assert [cell.text for cell in levels.blocks[0][0][2:6]] == ["66.7", "0.0", "50.0", "100.0"]
    assert len(rows_of(ranks)) == 5 and rows["cefr"]["spearman"] == 1


def test_a_scale_is_not_scored_on_what_it_was_fitted_on(tmp_path, monkeypatch):
    texts = [("simple", EASY), ("original", HARD), ("simple", EASY)]
    rows, _ = scored(tmp_path, monkeypatch, "swipe", ["simple", "original"], texts)
    assert list(rows) == ["Flesch–Kincaid", "Dale–Chall", "Length"]


def test_scores_stored_for_some_texts_are_compared_on_those_alone(tmp_path, monkeypatch):
    # Length ranks the first three in order, and the fourth against it.
    texts = [
        ("A1", "Go home."),
        ("B1", EASY),
        ("C1", f"{HARD} {HARD}"),
        ("C2", "Go."),
        ("A1", EASY),
    ]
    levels = ["A1", "A2", "B1", "B2", "C1", "C2"]
    ranks, exact = scored(tmp_path, monkeypatch, "readmepp", levels, texts, [1, 3, 2, None, 9])[1]
    assert ranks.header[1:] == ["ReadMe++", "ReadMe++, 3 texts"] and len(rows_of(exact)) == 1
    assert [[cell.text for cell in row[1:]] for row in ranks.blocks[1][-2:]] == [
        ["–", "0.50"],
        ["-0.20", "1.00"],
    ]
