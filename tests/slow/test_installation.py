"""A real installation into an empty environment, and the whole demo from it."""

import subprocess
import venv

import pandas as pd
import pytest
from examples import ROOT
from workflow_project import Study


def pip(programs, *arguments):
    subprocess.run([programs / "python", "-I", "-m", "pip", "--quiet", *arguments], check=True)


def started(programs, folder):
    subprocess.run([programs / "python", "-I", programs / "fpt", "init", folder], check=True)
    return Study(folder, programs)


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installation")
    venv.create(folder / "env", with_pip=True)
    programs = folder / "env/bin"
    pip(programs, "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    pinned = ["--constraint", ROOT / "constraints.txt"]
    pip(programs, "install", "--no-compile", *pinned, f"{next(folder.glob('*.whl'))}[study]")
    return programs


def test_from_the_wheel_the_demo_runs(programs, tmp_path):
    study = started(programs, tmp_path / "study")
    assert "results/demo/report.html" in study.run("fpt", "run")
    scores = pd.read_parquet(study.folder / "results/demo/scores.parquet")
    assert set(scores["protocol"]) == {"few_shot", "in_domain", "cross_domain"}
    assert set(scores["status"]) == {"ok"}
    assert "Nothing to be done" in study.run("fpt", "run")


def test_an_extra_that_is_missing_is_named_before_any_job(programs, tmp_path):
    study = started(programs, tmp_path / "study")
    message = study.refusal("fpt", "run", "--config", "grid={methods: [setfit]}")
    assert "`setfit` extra" in message and not (study.folder / "results").exists()


def test_from_a_git_url_a_study_runs_and_features_are_computed(programs, quick, tmp_path):
    """This installs the last commit, and not the working tree."""
    pip(programs, "uninstall", "--yes", "fpt")
    # Python 3.11's own pip wants a host.
    pip(programs, "install", f"fpt[study] @ git+file://localhost{ROOT}")
    study = started(programs, tmp_path / "study")
    assert "report_page" in study.run("fpt", "run", "--dry-run")
    study.make_quick().run("fpt", "run")
    assert study.outcome()[0] == quick.outcome()[0]
    assert "easy/fact-bones" in study.run("fpt", "features", "corpora/few")
