"""The order of the levels survives scikit-learn, and one that the examples contradict is named."""

import warnings

import numpy as np
import pytest
from grading import LEVELS, as_folder, command, labelled
from sklearn.ensemble import VotingClassifier
from sklearn.model_selection import cross_val_predict

from fpt import Grader
from fpt.errors import FptError
from fpt.grading.model.training import suggested_order

TABLE = labelled(0, 6)
TEXTS = TABLE["text"]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("names", [LEVELS, [30, 10, 20], [1, 2, 3]])
def test_numbered_labels_give_what_the_names_do(names):
    labels, grader = labelled(0, 6, names=names)["level"], Grader(levels=names)
    probabilities = cross_val_predict(grader, TEXTS, labels, cv=2, method="predict_proba")
    by_name = cross_val_predict(grader, TEXTS, labels, cv=2)
    assert np.sort(names)[probabilities.argmax(1)].tolist() == by_name.tolist()
    voting = VotingClassifier([("one", grader)], voting="soft").fit(TEXTS, labels)
    expected = grader.fit(TEXTS, labels).predict_proba(TEXTS)
    np.testing.assert_allclose(voting.predict_proba(TEXTS), expected)


def test_numbers_that_could_stand_for_several_of_the_levels_are_refused():
    grader = Grader(levels=[*LEVELS, "expert"])
    with pytest.raises(FptError, match="only the levels that occur"):
        cross_val_predict(grader, TEXTS, TABLE["level"], cv=2, method="predict_proba")


def test_without_levels_the_scrambled_order_is_named():
    with pytest.warns(UserWarning, match="suggest 0 < 2 < 1"):
        cross_val_predict(Grader(), TEXTS, TABLE["level"], cv=2, method="predict_proba")


def test_the_command_names_it_too(tmp_path):
    examples = as_folder(labelled(0, 3, "zh"), tmp_path / "examples")
    said = command("train", examples, "-o", tmp_path / "m", "--levels", "medium,easy,hard").stderr
    assert "suggest easy < medium < hard" in said


def test_a_scale_that_runs_backwards_is_no_contradiction():
    with warnings.catch_warnings(action="error"):
        Grader(levels=LEVELS[::-1]).fit(TEXTS, TABLE["level"])


def test_levels_that_only_overlap_are_seldom_said_to_contradict():
    generator, levels = np.random.default_rng(0), np.repeat(np.arange(5), 3)
    draws = (0.5 * levels + generator.normal(size=15) for _ in range(500))
    assert sum(suggested_order(scores, levels) is not None for scores in draws) <= 5
