import numpy as np
import pytest
import torch
from examples import study

from fpt.neural.classifier import Inputs
from fpt.neural.pretrained import load_pretrained
from fpt.neural.pretraining import WindowScorer, centred_error, pretrain, spread_windows

TINY = study().encoders["bert_tiny"]


def test_a_long_text_is_read_in_evenly_spread_windows():
    assert [w.tolist() for w in spread_windows(np.arange(12), 2, 2)] == [[2, 3], [8, 9]]
    assert [w.tolist() for w in spread_windows(np.arange(5), 4, 9)] == [[0, 1, 2], [3, 4]]
    assert [w.tolist() for w in spread_windows(np.arange(0), 4, 9)] == [[]]


def test_the_loss_ignores_a_corpuss_offset():
    levels = torch.tensor([0.0, 1, 2])
    assert centred_error(levels + 7, levels) == 0
    assert centred_error(torch.zeros(3), levels) == 1  # (1 + 0 + 1) / 2


@pytest.mark.parametrize("cue", ["words", "features"])
def test_pretraining_teaches_both_the_encoder_and_its_prompt(cue):
    levels = np.array([0, 1] * 4)
    ids = [np.full(4, 2000 + level * (cue == "words")) for level in levels]
    features = ((2 * levels[:, None] - 1) * (cue == "features")).astype(np.float32)
    torch.manual_seed(0)
    model = WindowScorer(load_pretrained(TINY), torch.tensor([2000, 2001]), 1, 2)
    pretrain(model, [Inputs(ids, features, levels)], steps=40, window=4, rate=1e-3)
    easy, hard = model.measure([[ids[0]], [ids[1]]], features[:2])[:, 0]
    assert hard - easy == pytest.approx(2, abs=0.6)  # The levels' deviation is 0.5.
