import math

import numpy as np
import pytest
import torch
from examples import sample, untrained
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics.pairwise import cosine_similarity

from fpt.neural import calibration
from fpt.neural.calibration import level_similarity, list_mle, similarities


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ([0.3] * 5, math.log(120)),
        ([1, 0.5, 0, -0.5, -1], 2.78879),
        ([0.2, 0.9, 0.4, -0.1, 0.3], 4.56457),
    ],
)
@pytest.mark.parametrize("rows", [[0, 1, 2, 3, 4], [3, 0, 4, 2, 1]])
def test_list_mle_of_one_column_in_any_row_order(scores, expected, rows):
    column, target = torch.tensor(scores)[rows, None], torch.arange(5.0, 0, -1)[rows, None]
    assert list_mle(column, target).item() == pytest.approx(expected, abs=1e-5)


def test_each_column_follows_its_own_order():
    scores, target = torch.tensor([[1.0, 1.0], [0.0, 0.0]]), torch.eye(2)
    expected = [math.log(1 + 1 / math.e), math.log(1 + math.e)]
    assert list_mle(scores, target).tolist() == pytest.approx(expected)


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.lists(st.integers(0, 4), min_size=1, max_size=12), st.integers(0, 99))
def test_similarity_is_the_mean_cosine_over_all_pairs(levels, seed):
    levels = np.array(levels)
    vectors = np.random.default_rng(seed).normal(size=(len(levels), 5)).astype(np.float32)
    cosines, present = cosine_similarity(vectors), np.unique(levels)
    expected = [[cosines[levels == m][:, levels == n].mean() for n in present] for m in present]
    found = level_similarity(torch.from_numpy(vectors), levels)
    np.testing.assert_allclose(found, expected, atol=1e-5)


def test_calibration_lowers_its_loss_and_changes_the_mlp_alone():
    method = untrained("fpt")
    model, train = method.start(sample(0, 3), sample(3, 6)), method.inputs(sample(0, 3))

    def loss():
        raw, embedded = similarities(model.prompt, train)
        return list_mle(embedded, raw).mean().item()

    before, loss_before = {n: p.clone() for n, p in model.named_parameters()}, loss()
    method.new_calibration().after_epoch(train)
    changed = {name for name, p in model.named_parameters() if not torch.equal(p, before[name])}
    assert changed == {name for name in before if name.startswith("prompt.")}
    assert loss() < loss_before
    assert all(p.grad is None for p in model.parameters())


@pytest.mark.parametrize(
    ("schedule", "texts_per_step"),
    # Two epochs over nine texts, in batches of eight and one. One text is one level: no step.
    [("epoch", [9] * 10), ("batch", [8, 8]), ("none", [])],
)
def test_schedules(monkeypatch, schedule, texts_per_step):
    seen = []

    def counted(prompt, inputs):
        seen.append(len(inputs))
        return similarities(prompt, inputs)

    method = untrained("fpt", calibration=schedule)
    monkeypatch.setattr(calibration, "similarities", counted)
    method.fit(sample(0, 3), sample(3, 5), sample(5, 8))
    assert seen == texts_per_step
