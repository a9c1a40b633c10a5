"""Hybrid+: the ngram model, and the pull towards near levels."""

from dataclasses import replace

import numpy as np
import pytest
from examples import sample, untrained
from sklearn.feature_extraction.text import TfidfVectorizer

from fpt.methods.hybrid.plus import NgramModel, pulled_together

NOTHING = sample(0, 0)


def random_texts(rng, count, alphabet, length=40):
    return ["".join(rng.choice(list(alphabet), length)) for _ in range(count)]


def test_the_ngram_model_is_ridge_regression_on_tf_idf():
    rng = np.random.default_rng(0)
    texts = random_texts(rng, 30, "山水日月火木") + random_texts(rng, 30, "山水日月之乎")
    levels, new = np.repeat([0, 1, 2], 20), random_texts(rng, 5, "山水火之者")
    found = NgramModel.fit(texts, levels, "zh", seed=0)[0].scores(new, "zh")

    options = {"analyzer": "char", "min_df": 3, "sublinear_tf": True}
    parts = [TfidfVectorizer(ngram_range=(n, n), **options).fit(texts) for n in (1, 2)]
    rows, new_rows = (np.hstack([p.transform(t).toarray() for p in parts]) for t in (texts, new))
    is_above = np.array([[0, 0], [1, 0], [1, 1]])[levels]
    centred = rows - rows.mean(0)
    weights = np.linalg.solve(centred.T @ centred + np.eye(rows.shape[1]) / 2, centred.T @ is_above)
    expected = (new_rows - rows.mean(0)) @ weights + is_above.mean(0)
    np.testing.assert_allclose(found, expected, atol=0.02)


def test_the_forest_learns_from_ngram_scores_that_did_not_see_the_level():
    rng = np.random.default_rng(1)
    texts = random_texts(rng, 200, [chr(0x4E00 + n) for n in range(60)], length=100)
    levels = rng.permutation(np.arange(200) % 2)
    ngram, held_out = NgramModel.fit(texts, levels, "zh", seed=0)
    assert np.corrcoef(ngram.scores(texts, "zh")[:, 0], levels)[0, 1] > 0.9
    assert abs(np.corrcoef(held_out[:, 0], levels)[0, 1]) < 0.2


def test_it_reads_a_level_from_words_at_the_end_of_a_long_text():
    def worded(examples):
        endings = ["cat sat", "river bank", "fiscal policy"]
        texts = ["so it goes on " * 200 + endings[level] for level in examples.levels]
        base = np.full((len(examples), 3), 1 / 3)
        return replace(examples, texts=texts, features=np.ones((len(examples), 2)), base=base)

    method, test = untrained("hybrid_plus", trees=20), worded(sample(10, 12))
    method.fit(worded(sample(0, 10)), NOTHING, replace(NOTHING, features=np.ones((0, 2))))
    assert method.predict_proba(test.without_levels()).argmax(1).tolist() == test.levels.tolist()


def test_the_pull_by_hand():
    # The mean is 1 and the variance 0.8, so each end is weighed by exp(-1 / 0.8).
    end = 0.4 * np.exp(-1.25)
    pulled = pulled_together(np.array([[0.4, 0.2, 0.4], [0, 1, 0]]), pull=1)
    np.testing.assert_allclose(pulled, [np.array([end, 0.2, end]) / (2 * end + 0.2), [0, 1, 0]])


@pytest.mark.parametrize("levels", [2, 3, 12])
def test_the_pull_keeps_probabilities_and_has_no_direction(levels):
    given = np.random.default_rng(levels).dirichlet(np.full(levels, 0.1), 200)
    np.testing.assert_allclose(pulled_together(given, 0), given)
    for pull in (1.5, 100):
        pulled = pulled_together(given, pull)
        np.testing.assert_allclose(pulled.sum(axis=1), 1)
        np.testing.assert_allclose(
            pulled_together(given[:, ::-1], pull)[:, ::-1], pulled, atol=1e-6
        )
