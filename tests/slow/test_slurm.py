"""`dvc repro` through a real Slurm of one node, with two pretended GPUs and no network."""

import json
import re
import sys
import tempfile
from pathlib import Path

import pytest
import yaml
from examples import study as settings
from workflow_project import FEW, QUICK, TOGETHER, clone, edit
from workflow_sandbox import sandbox, slurm
from workflow_server import publish_few

from fpt.downloads.encoders import check_encoder
from fpt.languages import get_language

METHOD = """
import os, pathlib, subprocess, time
import numpy as np


class Hungry:
    def __init__(self, setup):
        self.seed = setup.seed

    def fit(self, train, dev, unlabelled):
        # As if edited while the later jobs wait in the queue.
        pathlib.Path("params.yaml").write_text("no settings at all")
        job = subprocess.check_output(["scontrol", "show", "job", os.environ["SLURM_JOB_ID"]])
        if b"MinMemoryNode=8000M" in job:
            os.kill(os.getpid(), 9)  # as the kernel would
        pathlib.Path(f"started-{self.seed}").touch()
        for _ in range(1200):
            if len(list(pathlib.Path().glob("started-*"))) == 2:
                break
            time.sleep(0.1)
        self.details = {"given": os.environ["CUDA_VISIBLE_DEVICES"]}

    def predict_proba(self, examples):
        return np.full((len(examples), 2), 0.5)
"""


@pytest.fixture(scope="module")
def inside():
    check_encoder(settings().encoders["bert_tiny"])
    get_language("en").feature_set("fpt").prepare()
    # A socket's path must be short.
    with (
        tempfile.TemporaryDirectory() as folder,
        sandbox() as launcher,
        slurm(launcher, Path(folder)),
    ):
        yield launcher


def on_cluster(study, inside):
    """The shipped profile with its partitions, changed only for a Slurm that keeps no accounts."""
    path = study.folder / "profiles/slurm/config.yaml"
    edit(path, "# slurm-partition-config", "slurm-partition-config")
    profile = yaml.safe_load(path.read_bytes())
    profile |= {"slurm-status-command": "squeue", "slurm-init-seconds-before-status-checks": 2}
    path.write_text(yaml.safe_dump(profile))
    study.launcher = inside
    study.env["SNAKEMAKE_PROFILE"] = "profiles/slurm"
    return study


def submitted(study):
    """Each of the study's jobs as Slurm knows it: its rule and wildcards, and what it asked for."""
    lines = study.run("scontrol", "--oneliner", "show", "job").splitlines()
    jobs = [dict(re.findall(r"(\w+)=(\S+)", line)) for line in lines]
    return sorted(
        tuple(map(job.get, ("Comment", "MinMemoryNode", "TimeLimit", "TresPerJob", "Partition")))
        for job in jobs
        if job.get("WorkDir") == str(study.folder)
    )


def test_dvc_repro_downloads_here_and_computes_there(inside, tmp_path):
    study = on_cluster(clone(tmp_path / "study"), inside)
    archive, download = publish_few(tmp_path / "publisher")
    (tmp_path / "few.tar.gz").write_bytes(archive)
    study.configure(
        corpora={
            "few": FEW | {"download": download | {"archive": "http://127.0.0.1:8000/few.tar.gz"}}
        },
        methods={"forest": QUICK["methods"]["forest"] | {"features": "fpt"}},
        grid=QUICK["grid"] | {"methods": ["hp", "forest"]},
    )
    study.commit()
    server = study.start(sys.executable, "-m", "http.server", "-b", "127.0.0.1", "-d", tmp_path)
    try:
        study.run("dvc", "repro")
    finally:
        server.kill()
    assert len(study.stored_runs()) == 4 and (study.results / "report.html").exists()
    assert "Nothing to be done" in study.run("snakemake")
    jobs = {name: asked for name, *asked in submitted(study)}
    assert not [name for name in jobs if "fetch" in name]
    assert jobs["rule_make_runs_wildcards_few_hp"] == ["8000M", "00:40:00", "gres:gpu:1", "gpu"]
    assert jobs["rule_make_runs_wildcards_few_forest"] == ["4000M", "00:24:00", None, "standard"]
    assert jobs["rule_scores"] == ["2000M", "00:15:00", None, "standard"]


def test_a_job_that_runs_out_of_memory_is_retried_with_more_on_a_gpu_of_its_own(inside, study):
    (study.folder / "hungry.py").write_text(METHOD)
    study.configure(
        job_size="run",
        methods={"hungry": {"kind": "hungry:Hungry", "features": "hybrid"}},
        grid={"methods": ["hungry"]},
    )
    on_cluster(study, inside).run("snakemake", "train")
    asked = [(memory, limit) for _, memory, limit, *_ in submitted(study)]
    assert asked == [("16000M", "01:00:00"), ("8000M", "00:30:00")] * 2
    records = study.results.glob("runs/few/hungry/*/run.json")
    assert sorted(json.loads(path.read_bytes())["given"] for path in records) == ["0", "1"]


def test_a_job_of_many_runs_makes_several_at_once_on_its_one_gpu(inside, study):
    (study.folder / "together.py").write_text(TOGETHER)
    together = {"kind": "together:Together", "features": "hybrid", "settings": {"runs": 2}}
    study.configure(
        jobs_per_gpu=2, methods={"together": together}, grid={"methods": ["together"], "seeds": 3}
    )
    on_cluster(study, inside).run("snakemake", "train", "--cores", "2")
    assert [asked for _, *asked in submitted(study)] == [
        ["16000M", "00:50:00", "gres:gpu:1", "gpu"]
    ]
    assert len(json.loads(study.manifest("few/together").read_bytes())["runs"]) == 3


def test_an_encoder_that_has_left_the_cache_is_sought_before_any_job(inside, study, tmp_path):
    study.configure(grid={"methods": ["hp"]})
    study.run("snakemake", "prepare")
    study.env["HF_HUB_CACHE"] = str(tmp_path / "emptied")
    assert "Cannot fetch the encoder" in on_cluster(study, inside).refusal("snakemake", "train")
    assert submitted(study) == []
