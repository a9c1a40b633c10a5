"""The regression around prior directions, against the textbook's forms."""

import numpy as np
import pytest
from scipy.stats import multivariate_normal
from scipy.stats import t as student

from fpt.features.feature_set import Direction, LengthPrior
from fpt.methods.ordinal.length_model import LengthModel
from fpt.methods.ordinal.regression import averaged, direction_among, posterior

RANDOM = np.random.default_rng(0)
ROWS = RANDOM.normal(size=(12, 3))
ROWS -= ROWS.mean(axis=0)
TARGET = ROWS[:, 0] + RANDOM.normal(0, 0.3, 12)


def test_the_posterior_and_its_evidence_are_those_of_a_gaussian_process():
    priors = [(np.array([1.0, 0, 0]), np.diag([0.5, 0.1, 0.1])), (np.zeros(3), np.eye(3))]
    found, expected = [], []
    for mean, covariance in priors:
        kernel = ROWS @ covariance @ ROWS.T + 0.4**2 * np.eye(12)
        fit = posterior(mean, covariance, ROWS, TARGET)
        step = covariance @ ROWS.T @ np.linalg.solve(kernel, TARGET - ROWS @ mean)
        assert fit.weights == pytest.approx(mean + step)
        found.append(fit.log_evidence)
        expected.append(multivariate_normal(ROWS @ mean, kernel).logpdf(TARGET))
    assert found[0] - found[1] == pytest.approx(expected[0] - expected[1])


def test_the_examples_choose_the_direction_that_fits_against_its_odds():
    fit, shares = averaged(list(np.eye(3)[:2]), [1, 20], 0, ROWS, TARGET)
    assert shares[0] > 0.99 and fit.weights[0] > 0.8 and fit.weights[2] == 0


def test_directions_that_fit_alike_keep_their_odds():
    _, shares = averaged([np.eye(3)[0]] * 2, [1, 3], 0.25, ROWS, TARGET)
    assert shares == pytest.approx([0.25, 0.75])


def test_a_directions_parts_count_by_their_shares_and_not_by_their_weights():
    rows = np.array([[1.0, 1], [1, -1], [-1, 1], [-1, -1]])
    both = Direction("both", 1, [(3, {"a": 100}), (4, {"b": 0.01})])
    assert direction_among(both, ["a", "b"], rows) == pytest.approx([0.6, 0.8])


def lengths_model():
    lengths = np.expm1([5.0, 5, 6, 6])
    return LengthModel.fit(lengths, np.array([0, 0, 1, 1]), 2, LengthPrior(0.5, 0.3, 50))


def test_trust_in_a_length_is_worked_out_from_its_chance_of_being_whole():
    model = lengths_model()
    deviation = (4 * 0.3**2 / 6) ** 0.5
    assert (model.centres, model.deviation) == (pytest.approx([5, 6]), pytest.approx(deviation))
    density = student.pdf(0.55 / deviation, 15) / deviation
    expected = (density / (density + 1 / 6) - 0.3) / 0.4
    assert 0 < expected < 1
    assert model.trust(np.expm1([5.45]), np.array([[0, 1]])) == pytest.approx([expected])


def test_only_a_length_within_the_examples_range_is_trusted():
    easy = np.array([[1, 0]] * 4)
    assert lengths_model().trust(np.expm1([3, 5, 6, 9]), easy).tolist() == [0, 1, 1, 0]


def test_only_a_text_shorter_than_the_examples_is_less_sure():
    model = lengths_model()
    found = model.widening(np.array([10, model.median, 5000]))
    assert found == pytest.approx([6 / (1 + 50 / model.median), 1, 1])
