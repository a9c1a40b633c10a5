"""Four runs on a machine with GPUs, which a stand-in for torch's CUDA build pretends to be."""

import json
import sys

import pytest
from examples import ROOT
from workflow_project import TOGETHER, Study


@pytest.mark.parametrize(("gpus", "jobs_per_gpu"), [("2357", 1), ("25", 2)])
def test_four_runs_at_once_share_the_devices_evenly(study, tmp_path, gpus, jobs_per_gpu):
    study.pretend_gpus(tmp_path, gpus)
    (study.folder / "together.py").write_text(TOGETHER)
    together = {"kind": "together:Together", "features": "hybrid", "settings": {"runs": 4}}
    study.configure(
        job_size="run",
        jobs_per_gpu=jobs_per_gpu,
        methods={"together": together},
        grid={"methods": ["together"], "seeds": 4},
    )
    study.run("snakemake", "--cores", "4", f"--resources=gpu={len(gpus)}", "train")
    records = study.results.glob("runs/few/together/*/run.json")
    devices = sorted(json.loads(path.read_text())["device"] for path in records)
    assert devices == [f"cuda:{number} (pretended)" for number in sorted(gpus * jobs_per_gpu)]


def test_without_a_gpu_make_test_gpu_says_so_and_fails():
    project = Study(ROOT)
    project.env["CUDA_VISIBLE_DEVICES"] = ""
    message = project.refusal("make", "test-gpu", f"PYTHON={sys.executable}", "ARGS=")
    assert "finds no CUDA GPU" in message and "ARGS=--cpu" in message
