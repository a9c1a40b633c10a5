import pytest
from reports.stored import all_scores, stored_study

from fpt.study.reports.scores import headline_metrics, learning_curves


def test_a_row_for_each_run():
    outcome = {"right": 8, "excerpts": [0, 1, 1, 0]}
    scores = all_scores(stored_study(lambda run: outcome, methods=["hp"], k=[2], seeds=2))
    assert " ".join(scores.columns) == (
        "protocol corpus split k draw fold target size seed method encoder labels unlabelled "
        "status accuracy adjacent_accuracy f1 qwk coverage width excerpt_accuracy excerpt_qwk "
        "seconds device balanced_accuracy excerpt_balanced_accuracy dev_accuracy "
        "dev_balanced_accuracy dev_qwk capped texts features excerpt_coverage excerpt_width "
        "epoch train_loss learnt accuracy_jackknife balanced_accuracy_jackknife qwk_jackknife"
    )
    row = scores.to_csv(index=False).splitlines()[2]
    assert row.startswith("few_shot,one,k2-draw0,2,0,,,100,1,hp,tiny,12,7,ok,")
    assert ",1.5,cpu," in row
    # The levels' recalls are 3/4, 1 and 2/3; on the excerpts 1, 1 and 0.
    assert scores.loc[1, "balanced_accuracy"] == pytest.approx((3 / 4 + 1 + 2 / 3) / 3)
    assert scores.loc[1, "excerpt_balanced_accuracy"] == pytest.approx(2 / 3)
    # The errors are 2 -> 0 and 0 -> 1. F1 is 3/4, 6/7 and 4/5 on 4, 3 and 3 texts. The squared
    # errors sum to 5, against 12.6 by chance; on the excerpts, to 1 against 4.
    assert scores.loc[1, "accuracy":"excerpt_qwk"].tolist() == pytest.approx(
        [0.8, 0.9, 0.3 + 1.8 / 7 + 0.24, 1 - 5 / 12.6, 0.8, 1, 0.75, 0.75]
    )


def test_metrics_are_means_of_complete_cells_only():
    def outcome(run):
        return {"status": "failed"} if (run.k, run.draw) == (2, 1) else {"right": 8 + 2 * run.draw}

    scores = all_scores(stored_study(outcome, methods=["hp"], k=[1, 2], draws=2))
    assert scores["accuracy"].isna().tolist() == [False, False, False, True]
    assert scores["excerpt_accuracy"].isna().all()
    assert headline_metrics(scores) == {"one": {"hp": {"k1": {"accuracy": 0.9, "qwk": 0.8016}}}}


def test_domain_runs_have_means_but_no_learning_curve():
    def outcome(run):
        return {"right": {0: 6, 1: 10, None: 4}[run.fold] * run.size // 100}

    domains = {"pairs": [["one", "far"]], "methods": ["neural"], "sizes": [50]}
    scores = all_scores(stored_study(outcome, methods=["hp"], k=[4], domains=domains))
    assert set(scores["protocol"]) == {"few_shot", "in_domain", "cross_domain"}
    means = headline_metrics(scores)["one"]["neural"]
    assert {split: cell["accuracy"] for split, cell in means.items()} == {
        "folds-less-far-size50": 0.4,
        "to-far-size50": 0.2,
        "folds-less-far": 0.8,
        "to-far": 0.4,
    }
    header, row = learning_curves(scores).to_csv(index=False).splitlines()
    assert header == "corpus,method,k,accuracy,qwk"
    assert row.startswith("one,hp,4,0.4,")
