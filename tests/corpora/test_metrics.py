import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import cohen_kappa_score, f1_score

from fpt.corpora.metrics import score


def test_by_hand_with_a_level_that_never_occurs():
    found = score(np.array([0, 0, 1, 3]), np.array([0, 1, 1, 1]), levels=4)
    # F1 is 2/3, 1/2 and 0 at levels 0, 1 and 3. Squared errors sum to 5; by chance, to
    # (2 * 3 + 1 * 1 + 1 * 21) / 4 = 7.
    expected = {"accuracy": 0.5, "adjacent_accuracy": 0.75, "f1": 11 / 24, "qwk": 1 - 5 / 7}
    # Recall is 1/2, 1 and 0 at the three levels that occur.
    assert found == pytest.approx({**expected, "balanced_accuracy": 1.5 / 3})


@pytest.mark.parametrize("levels", [2, 5, 12])
def test_against_scikit_learn(levels):
    true, predicted = np.random.default_rng(levels).integers(levels, size=(2, 25))
    found, scale = score(true, predicted, levels), range(levels)
    f1 = f1_score(true, predicted, labels=scale, average="weighted", zero_division=0)
    qwk = cohen_kappa_score(true, predicted, labels=scale, weights="quadratic")
    assert (found["f1"], found["qwk"]) == pytest.approx((f1, qwk))


def test_no_answer_is_never_right_nor_adjacent():
    found = score(np.array([0, 1, 2, 2]), np.array([-1, -1, -1, 2]), levels=3)
    assert found["accuracy"] == found["adjacent_accuracy"] == 0.25


@pytest.mark.parametrize(
    ("model", "published"),
    [
        ("bert-base-chinese", [0.303, 0.618, 0.273, 0.759]),
        ("chinese-bert-wwm", [0.308, 0.627, 0.280, 0.755]),
        ("chinese-roberta-wwm-ext", [0.293, 0.599, 0.256, 0.731]),
        ("chinese-macbert-large", [0.333, 0.644, 0.307, 0.768]),
    ],
)
def test_the_hybrid_papers_predictions_give_its_table_3(corpora_dir, model, published):
    rows = pd.read_csv(corpora_dir / "mainland-predictions" / "predictions.csv")
    folds = rows[rows["model"] == model].groupby("fold")
    scores = [score(f["gold"].to_numpy() - 1, f["predicted"].to_numpy() - 1, 12) for _, f in folds]
    columns = ["accuracy", "adjacent_accuracy", "f1", "qwk"]
    assert pd.DataFrame(scores)[columns].mean().round(3).tolist() == published
