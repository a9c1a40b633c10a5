import os
import tempfile
import threading

import pytest
import torch
from examples import sample, untrained

from fpt.neural import hardware
from fpt.neural.optimiser import Optimiser
from fpt.neural.passes import Passes


@pytest.fixture
def private_locks(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "4,7")


@pytest.mark.usefixtures("private_locks")
def test_each_job_takes_its_own_gpu_and_one_too_many_waits():
    got = []

    def third_job():
        with hardware.claim_gpu(["4", "7"]):
            got.append(os.environ["CUDA_VISIBLE_DEVICES"])

    third = threading.Thread(target=third_job)
    with hardware.claim_gpu(["4", "7"]):
        assert os.environ["CUDA_VISIBLE_DEVICES"] == "4"
        with hardware.claim_gpu(["4", "7"]):
            assert os.environ["CUDA_VISIBLE_DEVICES"] == "7"
            third.start()
            third.join(0.5)
            assert got == []
        third.join(30)
    assert got == ["7"]


@pytest.mark.usefixtures("private_locks")
def test_slurm_allocations_that_both_see_device_0_do_not_block_each_other(monkeypatch, tmp_path):
    monkeypatch.setenv("SLURM_JOB_ID", "1")
    with hardware.claim_gpu(["0"]):
        monkeypatch.setenv("SLURM_JOB_ID", "2")
        with hardware.claim_gpu(["0"]):
            assert len(list(tmp_path.glob("*.lock"))) == 2


@pytest.mark.parametrize(
    ("listed", "expected"), [("4, 7", ["4", "7"]), ("", []), ("-1", []), (None, ["0", "1", "2"])]
)
def test_visible_gpus_keep_the_ids_that_they_were_given(monkeypatch, listed, expected):
    monkeypatch.setattr(torch.backends.cuda, "is_built", lambda: True)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 3)
    monkeypatch.setattr(os, "environ", {} if listed is None else {"CUDA_VISIBLE_DEVICES": listed})
    assert hardware.visible_gpus() == expected


@pytest.mark.parametrize(
    ("capabilities", "expected"),
    [
        ({"avx2": True}, "float32"),
        ({"amx_bf16": True}, "bfloat16"),
        ({"avx512_bf16": True}, "bfloat16"),
    ],
)
def test_a_cpu_takes_bfloat16_only_if_it_has_it(monkeypatch, capabilities, expected):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: capabilities)
    assert hardware.resolve_precision("auto") == expected
    assert hardware.resolve_precision("float32") == "float32"


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA GPU")
def test_a_step_on_a_gpu_never_waits_for_the_device():
    method = untrained("fpt", calibration="batch")
    model, batch = method.start(sample(0, 3), sample(3, 6)), method.inputs(sample(0, 3))
    passes, optimiser = Passes(model, "auto"), Optimiser(model, method.recipe.training, 1e-4, 10)
    calibration, before = method.new_calibration(), model.head.words.weight.clone()
    torch.cuda.set_sync_debug_mode("error")
    try:
        passes.backward(batch)
        optimiser.step()
        calibration.after_batch(batch)
    finally:
        torch.cuda.set_sync_debug_mode("default")
    assert not torch.equal(model.head.words.weight, before)
