"""fpt with no extra, without installing it. tests/slow installs it."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
import venv
from importlib import metadata
from pathlib import Path

import pytest
from examples import ROOT
from grading import labelled, usual_grader
from packaging.requirements import Requirement

from fpt.extras import install_command
from fpt.formats.parquet import read_parquet

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
OFFLINE = """
import sys

def refuse(event, arguments):
    # waitress parses its default address even when it is handed a socket.
    if event == "socket.getaddrinfo" and arguments[0] not in ("127.0.0.1", "0.0.0.0"):
        raise SystemExit(f"It looked for {arguments[0]}.")

sys.addaudithook(refuse)
"""


def needed(requirements, found):
    for requirement in map(Requirement, requirements):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            installed = metadata.distribution(requirement.name)
            if installed.name not in found:
                found[installed.name] = installed
                needed(installed.requires or [], found)
    return found


def plain_python(folder):
    """An environment of links to what the plain package requires, which cannot reach a network."""
    venv.create(folder, symlinks=True)
    (packages,) = folder.glob("lib/*/site-packages")
    for installed in needed(PROJECT["dependencies"], {}).values():
        for name in {file.parts[0] for file in installed.files} - {"..", "__pycache__"}:
            if not (packages / name).exists():
                (packages / name).symlink_to(installed.locate_file(name))
    (packages / "fpt").symlink_to(ROOT / "src/fpt")
    (packages / "sitecustomize.py").write_text(OFFLINE)
    (record := packages / "fpt-0.dist-info").mkdir()
    (record / "METADATA").write_text("Name: fpt\nVersion: 0\n")
    (record / "direct_url.json").write_text('{"url": "file:///clone"}')
    return folder / "bin/python"


def test_it_grades_trains_and_serves_offline_and_names_the_command_for_more(tmp_path):
    python, examples = plain_python(tmp_path / "env"), labelled()
    examples.to_csv(tmp_path / "examples.csv", index=False)
    examples.to_parquet(tmp_path / "examples.parquet")
    (tmp_path / "page.html").write_text(f"<nav>Home</nav><p>{examples['text'][0]}</p>", "utf-8")
    shutil.copytree(ROOT / "tests/released/79aed79/models/en-linguistic", tmp_path / "linguistic")
    homes = dict.fromkeys(("FPT_CACHE", "XDG_DATA_HOME"), str(tmp_path / "cache"))
    done = subprocess.run(
        [python, Path(__file__).with_name("without_the_rest.py")],
        cwd=tmp_path,
        env=os.environ | homes | {"PYTHONPATH": ""},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    found = json.loads(done.stdout)

    expected = usual_grader().grade(examples["text"])
    grades = read_parquet(tmp_path / "grades.parquet")
    assert found["levels"] == grades["level"].tolist() == expected["level"].tolist()
    assert grades["score"].tolist() == pytest.approx(expected["score"].tolist())
    assert found["served"] and 'lang="zh"' in (tmp_path / "chinese.html").read_text("utf-8")
    extras = ["study", "neural", "neural", "neural"]
    assert [message.rpartition(": ")[2] for message in found["refusals"]] == [
        f'{python} -m pip install "fpt[{extra}] @ file:///clone"' for extra in extras
    ]
    assert not (tmp_path / "cache/downloads").exists()


@pytest.mark.parametrize(
    ("mark", "origin", "command"),
    [
        (
            "pipx_metadata.json",
            {"url": "file:///r", "vcs_info": {"vcs": "git", "commit_id": "a1"}},
            'pipx install --force "fpt[neural] @ git+file:///r@a1"',
        ),
        (
            "uv-receipt.toml",
            {"url": "file:///r", "dir_info": {"editable": True}},
            'uv tool install --force -e "fpt[neural] @ file:///r"',
        ),
    ],
)
def test_an_extra_comes_from_where_fpt_did_by_the_same_tool(
    tmp_path, monkeypatch, mark, origin, command
):
    (tmp_path / mark).touch()
    (tmp_path / "direct_url.json").write_text(json.dumps(origin))
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    monkeypatch.setattr(metadata, "distribution", lambda name: metadata.PathDistribution(tmp_path))
    assert install_command("torch") == command
