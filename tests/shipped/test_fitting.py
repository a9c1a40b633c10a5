"""Word weights, a scale's cuts, and passages that are found by their ratings."""

import numpy as np
import pandas as pd
import pytest

from fpt.corpora.rated import paragraph_hash, paragraphs_of, passage_span
from fpt.features.word_weights import term_values
from fpt.languages import get_language
from fpt.languages.extraction import without_learnt
from fpt.methods.ordinal.scales import load_scale
from fpt.study.shipped.fitting import fitted_scale
from fpt.study.shipped.graded import Graded
from fpt.study.shipped.word_weights import fit_word_weights


def test_a_word_that_recurs_counts_by_its_root_and_a_short_text_for_less():
    assert term_values({"a": 9, "b": 1}, 3).tolist() == [0.375, 0.125]


def test_a_texts_own_group_never_teaches_its_score():
    terms = [{"the": 1, f"own{n % 10}": 1, "hard" if n % 2 else "easy": 1} for n in range(100)]
    texts = pd.DataFrame({"group": np.arange(100) % 10, "length": 90, "weight": 1})
    texts["score"] = 4.0 * (texts["group"] % 2) + 10 * (texts["group"] == 0)
    weights, held_out = fit_word_weights(terms, texts, ["score"])
    assert weights.loc["own0", "score"] > weights.loc["own2", "score"] + 10
    assert held_out["score"][0] < 4


def test_cuts_lie_halfway_between_the_levels_however_many_texts_each_has():
    names = list(load_scale("cefr").method.setup.columns)
    levels = np.repeat(np.arange(6.0), [2, 2, 60, 60, 2, 2])
    features = pd.DataFrame(1.0, range(len(levels)), names)
    features["word_load"] = levels + np.tile([-0.4, 0.4], len(levels) // 2)
    rated = Graded(features, levels, "en", np.full(len(levels), 1 / len(levels)))
    method = fitted_scale("cefr", rated, columns=["word_load"])
    probes = features[:3].assign(word_load=[0.5, 2, 4.5]).to_numpy()
    assert method.positions(probes).tolist() == pytest.approx([0.5, 2, 4.5], abs=0.15)


def test_a_rated_passage_is_found_by_its_outer_paragraphs(tmp_path):
    (tmp_path / "book.txt").write_text("One ends.\n\nTwo goes on.\n\nThree, too!\n\nOne ends.\n")
    hashes = list(map(paragraph_hash, paragraphs_of(tmp_path / "book.txt")))
    assert passage_span(hashes, paragraph_hash("two goes on"), paragraph_hash("One ends")) == slice(
        1, 4
    )
    assert passage_span(hashes, paragraph_hash("Three too"), paragraph_hash("Two goes on")) is None


@pytest.mark.parametrize(
    ("language", "key", "corpus", "learnt"),
    [
        ("zh", "difficulty_v2", "mainland", {"school_year"}),
        ("zh", "difficulty_v3", "mainland_textbooks", {"school_year", "word_year", "text_year"}),
        ("zh", "difficulty_v3", "cmer5", set()),
        ("en", "difficulty_v3", "cefr_sp", {"learner_score", "native_score"}),
    ],
)
def test_a_corpus_is_scored_without_what_was_learnt_from_it(language, key, corpus, learnt):
    table = pd.DataFrame(1.0, [0], list(get_language(language).feature_set(key).columns))
    assert set(table.columns[without_learnt(table, language, key, corpus).loc[0] == 0]) == learnt
