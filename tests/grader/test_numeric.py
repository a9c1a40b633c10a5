"""Numbers as labels."""

import json

import numpy as np
import pytest
import statsmodels.api as sm
from grading import as_table, command, fitted, labelled, printed_table
from sklearn.base import is_regressor

import fpt
from fpt.errors import FptError
from fpt.grading.model.numeric import Calibration, band_bounds, bands_of

SCORES = np.array([0.2, 1.1, 1.9, 2.4, 2.2, 3.5, 3.1])
VALUES = np.array([310.0, 420, 700, 640, 810, 1100, 930])


def measured(start=0, stop=5):
    """Near 400, 800 and 1200, and no two alike."""
    table = labelled(start, stop, names=[400, 800, 1200])
    return table.assign(level=table["level"] + 7 * np.arange(len(table)) - 50)


def test_the_interval_is_a_regressions_prediction_interval():
    line, new = Calibration.fit(SCORES, VALUES, [310, 600, 900, 1100]), np.array([-1.0, 2.0])
    ols = sm.OLS(VALUES, sm.add_constant(SCORES)).fit().get_prediction(sm.add_constant(new))
    expected = ols.summary_frame(alpha=0.1)[["mean", "obs_ci_lower", "obs_ci_upper"]]
    assert line.intervals(new) == pytest.approx(expected.to_numpy())
    # With the interval's ends as edges, the bands have 5%, 90% and 5%.
    line = Calibration.fit(SCORES, VALUES, [0, *expected.to_numpy()[1, 1:], 2000])
    assert line.probabilities(new)[1] == pytest.approx([0.05, 0.9, 0.05])


def test_the_estimate_leaves_each_text_out_of_its_own_line():
    bounds = [310, 700, 1100]
    found = Calibration.fit(SCORES, VALUES, bounds).held_out(SCORES, VALUES)
    for row, own in enumerate(found):
        others = Calibration.fit(np.delete(SCORES, row), np.delete(VALUES, row), bounds)
        assert own == pytest.approx(others.intervals(SCORES[[row]])[0])


@pytest.mark.parametrize("seed", range(20))
def test_every_band_has_an_example(seed):
    random = np.random.default_rng(seed)
    values = random.exponential(10.0 ** random.integers(-3, 5), random.integers(6, 60))
    values = np.append(values.round(random.integers(0, 5)), [0, -1])
    bounds = band_bounds(values)
    assert set(bands_of(values, bounds)) == set(range(len(bounds) - 1))


def test_edges_are_round_numbers():
    assert band_bounds(np.array([-2.56, -1.9, -1.31, -0.72, 0.4, 0.9])) == [-2.56, -1, 0.9]


def test_from_the_sheet_to_values_and_their_errors(tmp_path):
    table, new, model = measured(), measured(5, 9), tmp_path / "model"
    lexiles = table.assign(level=[*(f"{value}L" for value in table["level"][:-1]), "hard"])
    result = command("train", as_table(lexiles, tmp_path / "in"), "-o", model, "--numeric")
    assert result.exit_code == 3 and "'hard' is not a number" in result.stderr
    assert "Mean error" in result.stdout
    assert json.loads((model / "model.json").read_text())["format"] == 2

    grades = printed_table(command("grade", model, as_table(new, tmp_path / "new")))
    assert list(grades)[-4:] == ["value", "value_low", "value_high", "warnings"]
    errors = (grades["value"] - new["level"]).abs()
    assert errors.mean() < 0.6 * (new["level"] - table["level"].mean()).abs().mean()
    scores = json.loads(command("evaluate", model, tmp_path / "new.jsonl", "--json").stdout)
    assert scores["mae"] == pytest.approx(errors.mean())
    assert scores["correlation"] == pytest.approx(np.corrcoef(grades["value"], new["level"])[0, 1])
    assert (
        scores["coverage"]
        == new["level"].between(*grades.T.loc[["value_low", "value_high"]].to_numpy()).mean()
    )

    grader = fpt.Grader.load(model)
    assert is_regressor(grader) and grader.score(new["text"], new["level"]) > 0.5
    assert grader.predict(new["text"]) == pytest.approx(grades["value"])
    # A text's band is the one that holds its value.
    edges = grader._model.card.numeric.bounds[1:-1]
    assert list(grades["level"]) == [
        grader.levels_[sum(v >= e for e in edges)] for v in grades["value"]
    ]


def test_a_target_may_be_any_number_even_where_higher_is_easier():
    table = measured()
    grader, text = fitted(table.assign(level=-table["level"]), numeric=True), table["text"][12]
    value = round(grader.predict([text])[0])

    def changes(gap, **own):
        return grader.explain([text], target=value + gap, **own)[0]["changes"]

    harder, easier = changes(-2), changes(200)
    assert harder["reached"] and easier["reached"] and harder["score"] < easier["score"]
    assert not harder["split"] and (easier["replace"] or easier["split"])
    # The harder target asks only for coverage, so readers who know its words need no change.
    known = changes(-2, known=harder["replace"])
    assert known["reached"] and not known["replace"] and not known["split"]


def test_scores_without_the_option_get_a_hint(tmp_path):
    source = as_table(measured(), tmp_path / "in")
    assert "--numeric" in command("train", source, "-o", tmp_path / "model").stderr
    with pytest.warns(UserWarning, match="numeric=True"):
        fitted(measured())


def test_too_few_numbers_are_refused():
    with pytest.raises(FptError, match="at least 6 different texts"):
        fitted(measured(0, 1), numeric=True)
