"""The wheel, in an environment that borrows our dependencies but cannot see the checkout."""

import shutil
import subprocess
import sys
import sysconfig
import venv

import pytest
from examples import ROOT
from workflow_project import Study, append

from fpt.cli.study import init, run
from fpt.errors import FptError


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    pip = [sys.executable, "-m", "pip"]
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
    venv.create(folder / "an env", symlinks=True)
    programs = folder / "an env/bin"
    install = [
        "--python",
        programs / "python",
        "install",
        "--no-deps",
        "--no-index",
        "--ignore-installed",
    ]
    subprocess.run([*pip, *install, *folder.glob("*.whl")], check=True)
    # A folder that a .pth file names is searched, but its own .pth files are not read.
    (packages,) = folder.glob("an env/lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return programs


def test_a_study_runs_outside_the_checkout_and_dvc_versions_it(programs, quick, tmp_path):
    subprocess.run([programs / "fpt", "init", "a study"], cwd=tmp_path, check=True)
    study = Study(tmp_path / "a study", programs)
    study.env["PATH"] += f":{sysconfig.get_path('scripts')}"
    assert "an env" in study.run("python", "-c", "import fpt; print(fpt.__file__)")
    # A clone's results, whose code the wheel must know for its own.
    for name in ("results", ".snakemake"):
        shutil.copytree(quick.folder / name, study.folder / name)
    study.manifest("few/forest").unlink()
    output = study.make_quick().run("dvc", "repro")
    assert "already stored" in (study.results / "logs/runs/few/forest.log").read_text()
    assert "read_corpus" not in output and study.outcome() == quick.outcome()
    assert "few.forest.k2.accuracy" in study.run("dvc", "metrics", "show")
    assert "Nothing to be done" in study.run("fpt", "run", "--resources", "gpu=4", "--", "all")
    assert "easy/fact-bones" in study.run("fpt", "features", "corpora/few")


def test_snakemake_runs_a_new_folder_and_dvc_notices_a_change_of_the_installed_fpt(
    programs, tmp_path
):
    installed = shutil.copytree(next(programs.parent.glob("lib/*/*/fpt")), tmp_path / "lib/fpt")
    subprocess.run([programs / "fpt", "init", "study"], cwd=tmp_path, check=True)
    study = Study(tmp_path / "study", programs).make_quick()
    study.env["PATH"] += f":{sysconfig.get_path('scripts')}"
    study.env["PYTHONPATH"] = str(installed.parent)
    study.configure(grid={"methods": ["forest"], "seeds": 1})
    assert study.planned() == study.planned("all")
    study.run("snakemake", "--cores", "4", "--resources=gpu=4", "all")
    runs = study.stored_runs()
    study.run("dvc", "repro")
    assert len(runs) == 1 and study.new_runs(runs) == []

    append(installed / "methods/hybrid/classifiers.py", "print()\n")
    study.run("dvc", "repro")
    assert study.new_runs(runs) == ["few/forest/k2-draw0-seed0"]
    (study.folder / "Snakefile").unlink()  # An earlier `fpt init` wrote none.
    assert "Nothing to be done" in study.run("fpt", "run")


def test_init_overwrites_nothing_and_may_be_repeated(tmp_path):
    init(tmp_path)
    init(tmp_path)
    (tmp_path / "params.yaml").write_text("mine")
    (tmp_path / "dvc.yaml").unlink()
    with pytest.raises(FptError, match=r"params\.yaml exists already"):
        init(tmp_path)
    assert (tmp_path / "params.yaml").read_text() == "mine"
    assert not (tmp_path / "dvc.yaml").exists()


def test_run_outside_a_study_says_how_to_start_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(FptError, match="fpt init DIR"):
        run()
