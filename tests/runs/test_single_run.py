import numpy as np
import pandas as pd
import pytest

from fpt.errors import FptError
from fpt.methods import selection as fitting
from fpt.methods.contract import NoResult
from fpt.settings.methods import Recipe, TrainingSettings
from fpt.study.runs.single_run import RunTables, make_run

IDS = list("abcdefg")
ROWS = pd.MultiIndex.from_product([["c"], IDS])
ROLES = ["train", "train", "dev", "dev", "test", "test", "unlabelled"]
LEVELS = pd.Categorical(["z", "a"] * 3 + ["z"], ["z", "a"], ordered=True)
MATERIAL = RunTables(
    corpus=pd.DataFrame({"text": IDS, "level": LEVELS, "language": "en"}, index=ROWS),
    features=pd.DataFrame(index=ROWS),
    split=pd.DataFrame({"corpus": "c", "id": IDS, "role": ROLES}),
)


class Scripted:
    """Gives the harder level the probability that its settings list for each text."""

    def __init__(self, setup):
        self.answers, self.details = setup.recipe.settings, {"turn": setup.turn}

    def fit(self, train, dev, unlabelled):
        self.details["seen"] = [part.levels.tolist() for part in (train, dev, unlabelled)]

    def predict_proba(self, examples):
        if "status" in self.answers:
            raise NoResult(self.answers["status"])
        harder = np.array([self.answers.get(text, 0.5) for text in examples.texts])
        return np.column_stack([1 - harder, harder])


@pytest.fixture
def run(monkeypatch):
    monkeypatch.setattr(fitting, "method_class", lambda kind: Scripted)
    common = {"kind": "x:X", "encoder": None, "training": TrainingSettings(), "templates": ()}
    return lambda *scripts: make_run(
        [Recipe(**common, settings=script) for script in scripts], MATERIAL, seed=2, turn=3
    )


def test_select_goes_by_dev_accuracy_then_likelihood_and_never_by_test(run):
    best_on_test = {"c": 0.51, "d": 1.0, "e": 0.0, "f": 1.0}
    unsure, sure = {"c": 0.45, "d": 0.55}, {"c": 0.4, "d": 0.6, "e": 0.9, "f": 0.1}
    probabilities, record, _ = run(best_on_test, sure, unsure)
    assert record["recipe"]["settings"] == sure
    assert probabilities["p1"].tolist() == [0.5, 0.5, 0.4, 0.6, 0.9, 0.1]


def test_a_method_sees_levels_in_the_corpuss_order_and_none_for_unlabelled_texts(run):
    record = run({}).record
    assert record["seen"] == [[0, 1], [0, 1], [-1]]
    assert (record["levels"], record["labels"], record["turn"]) == (("z", "a"), 4, 3)


def test_a_run_may_end_with_a_status(run):
    probabilities, record, _ = run({"status": "prompt_too_long"})
    assert (probabilities, record["status"]) == (None, "prompt_too_long")


def test_probabilities_that_are_not_numbers_are_refused(run):
    with pytest.raises(FptError, match="must return finite numbers"):
        run({"e": np.nan})


def test_negative_probabilities_are_refused(run):
    with pytest.raises(FptError, match=r"returned -0\.2, and a probability cannot be negative"):
        run({"e": -0.2})


def test_majority_answers_the_commonest_level_of_the_training_partition():
    recipe = Recipe(kind="majority", encoder=None, training=TrainingSettings(), templates=())
    probabilities, record, _ = make_run([recipe], MATERIAL, seed=0, turn=0)
    # The shots are one of each level, and the rest of the partition is one of the first.
    np.testing.assert_allclose(probabilities[["p0", "p1"]], [[2 / 3, 1 / 3]] * 6)
    assert record["labels"] == 3
