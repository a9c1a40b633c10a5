"""Real installations with no extra, and the commands that then add one.

Those from a git URL install the last commit, and not the working tree.
"""

import os
import subprocess
import sys
import venv

import pytest
from examples import ROOT
from workflow_project import Study

from fpt.corpora.sources import SAMPLE

GIT_URL = f"git+file://{ROOT}"
PINS = dict.fromkeys(("PIP_CONSTRAINT", "UV_CONSTRAINT"), str(ROOT / "constraints.txt"))
# As pip and as uv name them.
PLATFORMS = {
    "win_amd64": "x86_64-pc-windows-msvc",
    "macosx_13_0_x86_64": "x86_64-apple-darwin",
    "macosx_13_0_arm64": "aarch64-apple-darwin",
}


def run(command, folder, *, fails=False, **variables):
    """In a shell, as a user would. Everything that it installs or stores stays in `folder`."""
    env = os.environ | {
        "PYTHONPATH": "",
        "FPT_CACHE": str(folder / "cache"),
        **dict.fromkeys(("PIPX_BIN_DIR", "UV_TOOL_BIN_DIR"), str(folder / "bin")),
        **dict.fromkeys(("PIPX_HOME", "PIPX_MAN_DIR", "UV_TOOL_DIR"), str(folder / "tools")),
        "UV_PYTHON": sys.executable,
        **variables,
    }
    # uv reads none of pip's settings, which may name a CPU build of torch.
    for own, pips in (("UV_FIND_LINKS", "PIP_FIND_LINKS"), ("SSL_CERT_FILE", "PIP_CERT")):
        if pips in env:
            env.setdefault(own, env[pips])
    done = subprocess.run(command, shell=True, cwd=folder, env=env, capture_output=True, text=True)
    assert bool(done.returncode) == fails, done.stderr
    return done.stderr if fails else done.stdout


@pytest.fixture(scope="module")
def tools(tmp_path_factory):
    """A folder with pipx, uv and fpt's source archive, and the wheel that is built from that."""
    folder = tmp_path_factory.mktemp("tools")
    venv.create(folder, with_pip=True)
    run("bin/pip install pipx==1.21.8 uv==0.13.15 build", folder)
    run(f"bin/python -m build --outdir . {ROOT}", folder)
    return folder


def check_grading(folder):
    for language, scale in (("en", "cefr"), ("zh", "hsk")):
        grades = run(f"bin/fpt grade --scale {scale} {SAMPLE / language / 'easy'}", folder)
        assert "fact-" in grades
    assert not (folder / "cache/downloads").exists()


def check_extra(folder, **variables):
    """The command that fpt prints must leave a working study."""
    refusal = run("bin/fpt init study", folder, fails=True)
    assert refusal.count("\n") == 1
    run(refusal.partition("with: ")[2], folder, PIP_COMPILE="0", **PINS, **variables)
    plan = run("bin/fpt init study && cd study && ../bin/fpt run --dry-run 2>&1", folder)
    assert "Preset: demo" in plan
    check_grading(folder)


def test_from_the_source_archive_it_is_small_and_then_runs_a_study(tools, quick, tmp_path):
    venv.create(tmp_path, with_pip=True)
    run(f"bin/pip install {tools}/fpt-*.tar.gz", tmp_path)
    size = sum(path.lstat().st_size for path in (tmp_path / "lib").rglob("*") if path.is_file())
    print(f"Installed, with pip and compiled bytecode: {size / 1e6:.0f} MB")
    assert size <= 700e6
    check_grading(tmp_path)

    # A model of the first release still fetches its word norms.
    released = ROOT / "tests/released"
    old = f"bin/fpt grade {released}/79aed79/models/en-ordinal {released}/texts/en.csv"
    grades = run(old, tmp_path, FPT_CACHE=str(tmp_path / "norms")).splitlines()
    expected = (released / "79aed79/models/en-ordinal.grades.csv").read_text().splitlines()
    assert [row.split(",")[:3] for row in grades] == [row.split(",")[:3] for row in expected]
    check_extra(tmp_path)
    study = Study(tmp_path / "study", tmp_path / "bin").make_quick()
    study.run("snakemake", "--cores", "2", "--resources=gpu=2", "all")
    assert study.outcome()[0] == quick.outcome()[0]


@pytest.mark.parametrize("tool", ["uv tool", "pipx"])
def test_from_a_git_url_a_tool_installs_it_and_then_an_extra(tools, tmp_path, tool):
    path = f"{tools / 'bin'}{os.pathsep}{os.environ['PATH']}"
    variables = {"PATH": path, "PIPX_DEFAULT_BACKEND": "pip"}
    run(f"{tool} install '{GIT_URL}'", tmp_path, **variables)
    check_grading(tmp_path)
    check_extra(tmp_path, **variables)


@pytest.mark.parametrize("platform", PLATFORMS)
def test_everything_that_it_needs_has_a_wheel(tools, tmp_path, platform):
    wheels = f"--only-binary :all: --platform {platform} --python-version 3.13"
    run(f"{tools}/bin/pip download {wheels} {tools}/fpt-*.whl", tmp_path)
    # pip leaves out what is required only on the other system, so uv checks too.
    for python in ("3.11", "3.12", "3.13"):
        target = f"--python-platform {PLATFORMS[platform]} --python-version {python}"
        project = ROOT / "pyproject.toml"
        run(f"{tools}/bin/uv pip compile --only-binary :all: {target} {project}", tmp_path)
