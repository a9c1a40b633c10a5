from dataclasses import replace

import numpy as np
import pytest
import torch
from examples import fitted, sample, untrained

from fpt.neural.passes import Passes

UNTRAINED = untrained("fpt_plus_tuned")
TEST = sample(10, 12, UNTRAINED)


def with_texts(texts):
    rows = len(texts)
    return replace(TEST, texts=texts, features=TEST.features[[0] * rows], levels=TEST.levels[:rows])


@pytest.fixture(scope="module")
def correcting():
    method = fitted("fpt_plus_tuned", training={"positions": 40})
    with torch.no_grad():
        method.model.head.weight.copy_(torch.linspace(-0.1, 0.1, method.hidden_size))
    return method


def test_it_starts_from_the_prior():
    method, prior = untrained("fpt_plus_tuned"), np.array([[0.2, 0.5, 0.3]] * 3)
    train = replace(sample(0, 1, method), base=prior)
    logits = Passes(method.start(train, train), "float32").logits(method.inputs(train))
    np.testing.assert_allclose(logits.softmax(1), prior, atol=1e-6)


def test_a_correction_that_does_not_help_on_dev_is_dropped(monkeypatch):
    def harmful(model, *_):
        model.head.weight.data.fill_(1)
        return [{"train_loss": 0.0, "dev_loss": 1e9}]

    monkeypatch.setattr("fpt.methods.encoder_method.train_classifier", harmful)
    method = fitted("fpt_plus_tuned")
    assert not method.details["corrects"]
    np.testing.assert_allclose(
        method.predict_proba(TEST), fitted("ordinal").predict_proba(TEST), atol=1e-5
    )


def test_the_encoder_moves_a_text_along_the_scale_and_cannot_single_out_a_level(correcting):
    method = correcting
    examples = replace(TEST, base=np.full((len(TEST), 3), 1 / 3))
    logits = Passes(method.model, "float32").logits(method.inputs(examples))
    steps = logits.diff(dim=1)
    assert steps.abs().min() > 1e-4
    torch.testing.assert_close(steps[:, 0], steps[:, 1], atol=1e-5, rtol=0)


def test_a_long_text_gets_the_mean_of_its_chunks(correcting):
    room = correcting.frame().room(correcting.pretrained, 40)
    parts = [" ".join([word] * room) for word in ("cat", "nevertheless", "molecule")]
    examples = replace(with_texts([*parts, " ".join(parts)]), base=np.full((4, 3), 1 / 3))
    *each, whole = Passes(correcting.model, "float32").logits(correcting.inputs(examples))
    assert not torch.allclose(each[0], each[2], atol=1e-3)
    torch.testing.assert_close(whole, torch.stack(each).mean(0), atol=1e-5, rtol=0)


def test_the_length_blind_mode_ignores_the_length_column():
    """Both are longer than the examples, since a shorter text's probabilities are widened."""
    method = fitted("fpt_plus_tuned", length_blind=True)
    method.model.head.weight.data.fill_(0.05)
    is_length = np.array(method.setup.columns) == "length"
    long, longer = (replace(TEST, features=np.where(is_length, n, TEST.features)) for n in (9, 450))
    np.testing.assert_array_equal(method.predict_proba(longer), method.predict_proba(long))
