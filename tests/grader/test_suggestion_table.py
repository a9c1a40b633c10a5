"""The study's measure of `fpt suggest`."""

import numpy as np
import pandas as pd
from examples import study

from fpt.corpora.reading import read_corpus
from fpt.features.computing import feature_rows
from fpt.formats.parquet import write_parquet
from fpt.languages import get_language
from fpt.study.reports.tables import suggestions
from fpt.study.runs.plan import Plan


def test_it_learns_from_train_and_scores_only_the_scored_texts(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(suggestions, "_PILES", 2)
    plan = Plan(study(grid={"corpora": ["sample_en"]}))
    corpus = read_corpus(plan.study.corpora["sample_en"], tmp_path)
    features = get_language("en").feature_set("difficulty_v3")
    table = pd.DataFrame(feature_rows(list(corpus["text"]), features), columns=features.columns)
    roles = np.where(np.arange(len(corpus)) % 4, "train", "test")
    write_parquet(table.assign(id=corpus["id"]), plan.results.features("sample_en", features.key))
    write_parquet(corpus[["id"]].assign(role=roles), plan.results.split("sample_en", "partition"))

    def cells(corpus):
        write_parquet(corpus, plan.results.corpus("sample_en"))
        return [[cell.text for cell in row] for row in suggestions.suggestion_table(plan).blocks[0]]

    ten, twenty, forty = cells(corpus)
    assert min(map(float, ten[2:6] + twenty[2:6])) > 66
    assert forty[1:] == ["40", *"–" * 5]  # A pile has 30 texts.
    # With the scored texts' levels all moved up one, the same answers are wrong.
    moved = corpus["level"].map({"easy": "medium", "medium": "hard", "hard": "easy"})
    wrong = corpus.assign(level=corpus["level"].mask(roles == "test", moved.astype(str)))
    assert max(map(float, cells(wrong)[1][2:6])) < 34
