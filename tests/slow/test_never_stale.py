"""No result outlives the code behind it, and no job outlives its pipeline to any effect."""

import json
import os
import signal
import time
from contextlib import suppress

import pandas as pd
import pytest
from workflow_project import edit

from fpt.files import write_text

METHOD = """
import pathlib, time
import numpy as np


class Mine:
    def __init__(self, setup):
        self.waits = setup.recipe.settings.get("waits")

    def fit(self, train, dev, unlabelled):
        if self.waits:
            pathlib.Path("waiting").touch()
            while pathlib.Path("waiting").exists():
                time.sleep(0.1)

    def predict_proba(self, examples):
        from kit import answer

        return np.eye(2)[answer(examples.features.mean(axis=1) > 0.5).astype(int)]
"""


@pytest.fixture
def mine(study, tmp_path):
    write_text(study.folder / "mine.py", METHOD)
    write_text(study.folder / "kit/__init__.py", "from .rules import answer\n")
    write_text(study.folder / "kit/rules.py", "def answer(is_high):\n    return is_high\n")
    study.pretend_gpus(tmp_path / "gpus", "01")
    method = {"kind": "mine:Mine", "features": "hybrid", "shown_in": []}
    study.configure(methods={"mine": method}, grid={"methods": ["mine"], "seeds": 1})
    return study


def accuracy(study):
    return pd.read_parquet(study.results / "scores.parquet")["accuracy"].item()


def test_dvc_repro_notices_an_edit_to_what_ones_own_method_imports(mine):
    mine.commit()
    mine.run("dvc", "repro")
    mine.commit()
    before, runs = accuracy(mine), mine.stored_runs()
    assert "make_runs" not in mine.run("dvc", "repro")
    assert mine.run("git", "status", "--porcelain") == ""
    edit(mine.folder / "kit/rules.py", "return is_high", "return ~is_high")
    mine.run("dvc", "repro")
    assert mine.new_runs(runs) == ["few/mine/k2-draw0-seed0"]
    assert accuracy(mine) == 1 - before != before


def test_a_job_that_outlives_its_pipeline_writes_nothing_after_the_next_has_begun(mine):
    mine.configure(methods={"mine": {"settings": {"waits": True}}})
    killed = mine.start("fpt", "run", "train")
    try:
        while not (mine.folder / "waiting").exists():
            assert killed.poll() is None, killed.stdout.read()
            time.sleep(0.1)
        killed.kill()
        killed.wait()
        mine.configure(methods={"mine": {"settings": {"waits": False}}})
        mine.run("fpt", "run", "train")
        manifest = json.loads(mine.manifest("few/mine").read_bytes())
        (mine.folder / "waiting").unlink()
        killed.stdout.read()  # The job holds it open until it ends.
    finally:
        with suppress(ProcessLookupError):
            os.killpg(killed.pid, signal.SIGKILL)
    assert json.loads(mine.manifest("few/mine").read_bytes()) == manifest
    mine.run("fpt", "run", "scores")


def test_a_queued_job_of_an_earlier_pipeline_leaves_its_output_alone(study):
    """Snakemake starts anew on the compute node, in the environment that submitted the job."""
    (snapshot,) = study.folder.glob(".snakemake/fpt/*.json")
    study.env |= {"FPT_SNAPSHOT": str(snapshot), "FPT_PIPELINE": "an earlier one"}
    manifest = study.manifest("few/forest")
    written = manifest.stat().st_mtime_ns
    study.run("snakemake", manifest.relative_to(study.folder), "--force")
    assert manifest.stat().st_mtime_ns == written
