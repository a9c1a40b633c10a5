import pytest
from reports.stored import all_scores, stored_study

from fpt.reports.scores import headline_metrics


def test_a_row_for_each_run():
    scores = all_scores(stored_study(lambda run: {"right": 8}, methods=["hp"], k=[2], seeds=2))
    assert " ".join(scores.columns) == (
        "protocol corpus split k draw seed method encoder labels unlabelled status "
        "accuracy adjacent_accuracy f1 qwk seconds"
    )
    row = scores.iloc[1].tolist()
    assert row[:11] == ["few_shot", "one", "k2-draw0", 2, 0, 1, "hp", "tiny", 12, 7, "ok"]
    # The errors are 2 -> 0 and 0 -> 1. F1 is 3/4, 6/7 and 4/5 on 4, 3 and 3 texts. The squared
    # errors sum to 5, against 12.6 by chance.
    assert row[11:] == pytest.approx([0.8, 0.9, 0.3 + 1.8 / 7 + 0.24, 1 - 5 / 12.6, 1.5])


def test_metrics_are_means_of_complete_cells_only():
    def outcome(run):
        return {"status": "failed"} if (run.k, run.draw) == (2, 1) else {"right": 8 + 2 * run.draw}

    scores = all_scores(stored_study(outcome, methods=["hp"], k=[1, 2], draws=2))
    assert scores["accuracy"].isna().tolist() == [False, False, False, True]
    assert headline_metrics(scores) == {"one": {"hp": {"k1": {"accuracy": 0.9, "qwk": 0.8016}}}}
