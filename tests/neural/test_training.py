import gc
from dataclasses import replace

import numpy as np
import psutil
import pytest
import torch
from examples import fitted, sample, study, untrained

from fpt.errors import FptError
from fpt.neural.passes import Passes


@pytest.mark.parametrize("keep", ["best", "learnt"])
def test_the_model_ends_at_the_kept_epoch_and_its_temperature(keep):
    training = {"epochs": 30, "keep": keep, "rate_factor": 0.3}
    method, dev = untrained("fpt", training=training), sample(3, 5)
    misleading = replace(dev, levels=(dev.levels + 1) % 3)  # so that learning makes dev worse
    method.fit(sample(0, 3), misleading, sample(5, 8))

    curve = method.details["curve"]
    kept = curve[method.details["epoch"] - 1]
    assert kept["epoch"] < len(curve) < 30
    assert (kept["train_loss"] < 0.3) == method.details["learnt"] == (keep == "learnt")
    of_truth = method.predict_proba(dev)[np.arange(len(dev)), misleading.levels]
    assert -np.log(of_truth).mean() == pytest.approx(kept["dev_tempered_loss"], rel=1e-5)


def test_a_diverging_loss_is_reported():
    with pytest.raises(FptError, match="Lower the encoder's learning_rate"):
        fitted("ft", encoder=replace(study().encoders["bert_tiny"], learning_rate=1e30))


def test_bfloat16_stays_near_float32():
    logits = {}
    for precision in ("float32", "bfloat16"):
        method = untrained("fpt")
        model = method.start(sample(0, 1), sample(1, 3))
        passes, inputs = Passes(model, precision), method.inputs(sample(0, 1))
        logits[precision] = passes.logits(inputs)
        passes.backward(inputs)
        assert all(
            p.grad.dtype == torch.float32 and p.grad.isfinite().all() for p in model.parameters()
        )
    assert 0 < (logits["float32"] - logits["bfloat16"]).abs().max() < 0.1


class TestRunningOutOfMemory:
    def passes(self, room):
        method = untrained("hp")
        model, inputs = method.start(sample(0, 3), sample(0, 3)), method.inputs(sample(0, 3))
        for module in model.modules():
            if hasattr(module, "rate"):
                module.rate = 0
        calls = []

        def refuse(module, arguments):
            # The very first call passes, so that a failure finds gradients already gathered.
            calls.append(sum(map(len, arguments[0].ids)))
            if len(calls) > 1 and calls[-1] > room:
                raise torch.OutOfMemoryError

        model.register_forward_pre_hook(refuse)
        passes = Passes(model, "float32")
        passes.piece_tokens = 160
        return model, passes, inputs

    def test_smaller_pieces_give_the_same_gradient(self):
        gradients = []
        for room in (1000, 50):
            model, passes, inputs = self.passes(room)
            passes.backward(inputs)
            gradients.append([parameter.grad for parameter in model.parameters()])
        assert passes.piece_tokens < 160
        torch.testing.assert_close(*gradients, atol=1e-5, rtol=1e-4)

    def test_a_text_that_cannot_fit_is_reported(self):
        _, passes, inputs = self.passes(room=5)
        with pytest.raises(FptError, match="One text alone does not fit"):
            passes.backward(inputs)


def test_memory_stays_flat_over_many_runs():
    def after(runs):
        for seed in range(runs):
            fitted("fpt", seed=seed, training={"epochs": 1})
        gc.collect()
        tensors = sum(type(item) in (torch.Tensor, torch.nn.Parameter) for item in gc.get_objects())
        return tensors, psutil.Process().memory_info().rss

    (tensors_before, before), (tensors_after, grown) = after(4), after(24)
    assert tensors_after <= tensors_before
    # Keeping just each run's weights would add 24 times 3 MB.
    assert grown - before < 40e6
