import numpy as np
import pytest
import torch
from examples import sample, untrained

from fpt.neural.dropout import Dropout

COUNT = 1_000_003
ONES = torch.ones(COUNT)


def test_rate_and_mean():
    torch.manual_seed(0)
    dropped = Dropout(0.1)(ONES)
    assert (dropped == 0).double().mean().item() == pytest.approx(0.1, abs=4 * 0.3 / COUNT**0.5)
    assert dropped.max().item() == pytest.approx(1 / 0.9, rel=1e-4)


def test_masks_are_independent_across_calls_modules_and_neighbours():
    torch.manual_seed(0)
    first, second = Dropout(0.1), Dropout(0.1)
    masks = [module(ONES).numpy() for module in (first, first, second, second, first)]
    masks += [np.roll(masks[0], shift) for shift in (1, 2, 3, 4, 512)]
    correlations = np.corrcoef(masks) - np.eye(len(masks))
    assert np.abs(correlations).max() < 4.5 / COUNT**0.5


def test_torchs_seed_decides_the_masks():
    def mask(seed):
        torch.manual_seed(seed)
        return Dropout(0.1)(ONES[:1000])

    assert torch.equal(mask(1), mask(1))
    assert not torch.equal(mask(1), mask(2))


def test_adding_to_a_residual_is_the_same_dropout():
    values, residual = torch.randn(2, 100)
    torch.manual_seed(0)
    expected = residual + Dropout(0.3)(values)
    torch.manual_seed(0)
    torch.testing.assert_close(Dropout(0.3).add_to(residual, values), expected)


def test_the_encoder_drops_where_bert_does_and_only_in_training(monkeypatch):
    method = untrained("ft")
    model, inputs = method.start(sample(0, 1), sample(0, 1)), method.inputs(sample(0, 1))
    if model.device.type != "cpu":
        pytest.skip("a GPU takes torch's own dropout")
    calls, kept = [], Dropout.kept
    monkeypatch.setattr(Dropout, "kept", lambda self, x: calls.append(self.rate) or kept(self, x))
    model.eval()(inputs)
    assert calls == []
    model.train()(inputs[np.array([0])])
    # The embeddings, then in each of two layers: attention weights, its output, the MLP's output.
    assert calls == [0.1] * 7
