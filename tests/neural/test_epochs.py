import math

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import softmax

from fpt.neural.epochs import Keeper, with_dev_scores
from fpt.settings.methods import TrainingSettings

# Guessing has a loss of 1.
ROWS = [
    (1.00, 0.99, 0.70, 0.6, 0.1),
    (0.95, 0.90, 0.90, 0.3, 0.9),
    (0.85, 0.80, 0.95, 0.3, 0.2),
    (0.60, 1.00, 0.75, 0.3, 0.3),
    (0.40, 1.20, 0.78, 0.3, 0.4),
    (0.20, 1.50, 0.85, 0.4, 0.5),
    (0.10, 1.90, 0.80, 0.4, 0.5),
    (0.02, 2.50, 0.82, 0.4, 0.5),
]
NAMES = ("train_loss", "dev_loss", "dev_tempered_loss", "dev_accuracy", "dev_qwk")
CURVE = [{"epoch": n, **dict(zip(NAMES, row, strict=True))} for n, row in enumerate(ROWS, 1)]


@pytest.mark.parametrize(
    ("keep", "epochs", "kept"),
    [
        *[("learnt", 8, 7), ("learnt", 5, 4), ("learnt", 3, 3)],
        *[("best", 8, 3), ("accuracy", 8, 1), ("qwk", 8, 2), ("last", 8, 8)],
    ],
)
def test_the_epoch_to_keep(keep, epochs, kept):
    assert Keeper(TrainingSettings(keep=keep), 1.0, 20).kept(CURVE[:epochs])["epoch"] == kept


def test_enough_dev_texts_overrule_the_preference_for_a_fitted_epoch():
    # Epoch 4 is better than epoch 7 by 0.05 a text, and ln 20 is 2.996.
    kept = [Keeper(TrainingSettings(), 1.0, texts).kept(CURVE)["epoch"] for texts in (59, 60)]
    assert kept == [7, 4]


@pytest.mark.parametrize(
    ("training", "last"),
    [
        ({}, 8),
        ({"patience": 1}, 5),
        ({"epochs": 2}, 2),
        ({"keep": "best", "patience": 3}, 6),
        ({"keep": "best"}, None),
        ({"keep": "last", "patience": 1}, None),
    ],
)
def test_when_a_run_stops(training, last):
    ended = (
        n for n in range(9) if Keeper(TrainingSettings(**training), 1.0, 20).is_over(CURVE[:n])
    )
    assert next(ended, None) == last


def test_guessing_goes_by_the_levels_shares():
    def chance_loss(levels):
        return Keeper.of(TrainingSettings(), levels, levels).chance

    assert chance_loss(np.array([0, 2, 4] * 3)) == pytest.approx(math.log(3))
    assert chance_loss(np.array([0, 0, 1, 2])) == pytest.approx(1.5 * math.log(2))


@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.floats(0.5, 12))
def test_many_dev_texts_find_the_true_temperature(temperature):
    generator = np.random.default_rng(0)
    logits = generator.normal(0, 2, (3000, 4))
    levels = generator.multinomial(1, softmax(logits, axis=1)).argmax(1)
    epoch = with_dev_scores(CURVE[0], torch.tensor(logits * temperature), levels)
    assert epoch["temperature"] == pytest.approx(temperature, rel=0.1)


def test_a_few_right_answers_do_not_make_a_model_certain():
    epoch = with_dev_scores(CURVE[0], 2 * torch.eye(3), np.arange(3))
    assert epoch["temperature"] > 0.8
