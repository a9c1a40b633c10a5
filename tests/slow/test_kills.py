"""Twenty kills at random moments. The command that started the pipeline resumes it."""

import os
import random
import shutil
import signal
import time
from contextlib import suppress

import psutil
import pytest
from workflow_project import FEW, QUICK, clone
from workflow_server import Publisher

from fpt.downloads import cache_folder
from fpt.languages import get_language

# Kills the whole pipeline when a script has written a file, and is about to put it in place.
KILL_IN_WRITING = """
import os, sys

def hook(event, arguments):
    if event == "os.rename" and ".partial-" in str(arguments[0]):
        if os.environ["KILL_IN"] in sys.argv:
            os.killpg(0, 9)

sys.addaudithook(hook)
"""


@pytest.fixture(scope="module")
def slow_publisher(tmp_path_factory):
    server = Publisher(tmp_path_factory.mktemp("publisher"))
    server.seconds = 2
    yield server
    server.close()


def unstarted(folder, publisher):
    """A study whose corpus is not downloaded, and none of whose features is cached."""
    study = clone(folder / "study")
    study.configure(
        corpora={"few": FEW | {"download": publisher.download}},
        methods={"forest": QUICK["methods"]["forest"] | {"features": "fpt"}},
        grid=QUICK["grid"] | {"methods": ["ft", "svm", "forest"], "seeds": 3},
        job_size="corpus",
    )
    get_language("en").feature_set("fpt").prepare()
    shutil.copytree(
        cache_folder() / "downloads",
        folder / "cache/downloads",
        ignore=shutil.ignore_patterns("zh_*"),
    )
    study.env["FPT_CACHE"] = str(folder / "cache")
    return study


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory, slow_publisher):
    study = unstarted(tmp_path_factory.mktemp("undisturbed"), slow_publisher)
    study.run("snakemake")
    return study.outcome()


def kill(study, when, *arguments, after=0):
    """Start the pipeline, and kill it and its jobs `after` seconds once `when(process)` holds."""
    process = study.start("snakemake", *arguments)
    try:
        while not when(process):
            assert process.poll() is None, process.stdout.read()
            time.sleep(0.02)
        time.sleep(after)
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
    output, _ = process.communicate()
    assert process.returncode == -signal.SIGKILL and "Error" not in output, output


def has_worked(process, script, seconds):
    """By the script's own processor time, which a busy machine does not stretch."""
    for child in psutil.Process(process.pid).children(recursive=True):
        with suppress(psutil.Error):
            if script in child.cmdline():
                return sum(child.cpu_times()[:2]) >= seconds
    return False


@pytest.mark.parametrize("seed", range(5))
def test_four_kills_change_no_score_and_repeat_no_run(tmp_path, slow_publisher, undisturbed, seed):
    study, chance = unstarted(tmp_path, slow_publisher), random.Random(seed)

    requests = slow_publisher.requests
    kill(study, lambda _: slow_publisher.requests > requests, after=chance.uniform(0, 1.5))
    assert not (study.folder / "corpora/few").exists()

    seconds = chance.uniform(0.5, 3)
    kill(study, lambda process: has_worked(process, "corpora:extract_features", seconds))
    assert not (study.results / "features/fpt/few.parquet").exists()

    runs = chance.randint(1, 4)
    kill(study, lambda _: len(study.stored_runs()) >= runs, after=chance.uniform(0, 0.1))
    finished = study.stored_runs()
    assert not study.manifest("few").exists()

    (tmp_path / "sitecustomize.py").write_text(KILL_IN_WRITING)
    doomed = study.at(study.folder)
    script = ["training:make_runs", "reports:scores", "reports:table", "reports:page"][seed % 4]
    doomed.env |= {"PYTHONPATH": str(tmp_path), "KILL_IN": script}
    kill(doomed, lambda process: process.poll() is not None)
    assert list(study.results.rglob(".partial-*"))
    study.new_runs(finished)
    finished = study.stored_runs()

    study.run("snakemake")
    study.new_runs(finished)
    assert study.outcome() == undisturbed
    assert not list(study.folder.rglob(".partial-*"))


def test_a_killed_download_of_an_encoder_or_of_norms_is_resumed(tmp_path):
    study = clone(tmp_path / "study").make_quick()
    study.env |= {"HF_HUB_CACHE": str(tmp_path / "hub"), "FPT_CACHE": str(tmp_path / "cache")}
    for name, begun in [
        ("encoder-bert_tiny", "hub/*/blobs/*"),
        ("features-fpt-en", "cache/downloads/.partial-*"),
    ]:
        marker = f"results/tiny/downloads/{name}.txt"
        kill(study, lambda _, begun=begun: any(tmp_path.glob(begun)), marker)
        assert not (study.folder / marker).exists()
        study.run("snakemake", marker)
    names = {path.name for path in tmp_path.glob("hub/*/snapshots/*/*") if path.exists()}
    assert names == {"config.json", "model.safetensors", "vocab.txt"}
    assert "easy/fact-bones" in study.run("fpt", "features", "corpora/few")
