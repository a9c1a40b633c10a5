"""packages/fpt-grader, without installing it. tests/slow installs it."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
import venv
from importlib import metadata
from pathlib import Path

import pandas as pd
import pytest
from examples import ROOT
from grading import labelled, usual_grader
from packaging.requirements import Requirement

from fpt.errors import FptError
from fpt.installation import full_source, switch_command
from fpt.light_parquet import write_table
from fpt.parquet import read_parquet
from fpt.texts import tables

FULL, LIGHT = (
    tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))["project"]
    for folder in (ROOT, ROOT / "packages/fpt-grader")
)
OFFLINE = """
import sys

def refuse(event, arguments):
    # waitress parses its default address even when it is handed a socket.
    if event == "socket.getaddrinfo" and arguments[0] not in ("127.0.0.1", "0.0.0.0"):
        raise SystemExit(f"It looked for {arguments[0]}.")

sys.addaudithook(refuse)
"""


def test_the_two_packages_agree():
    assert set(LIGHT["dependencies"]) - set(FULL["dependencies"]) == {"arro3-io>=0.9"}
    assert all(LIGHT[key] == FULL[key] for key in ("license", "requires-python", "scripts"))
    assert "CC-BY-SA-4.0" in FULL["license"]


def needed(requirements, found):
    for requirement in map(Requirement, requirements):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            installed = metadata.distribution(requirement.name)
            if installed.name not in found:
                found[installed.name] = installed
                needed(installed.requires or [], found)
    return found


def light_python(folder):
    """An environment of links to what the light package requires, which cannot reach a network."""
    venv.create(folder, symlinks=True)
    (packages,) = folder.glob("lib/*/site-packages")
    for installed in needed(LIGHT["dependencies"], {}).values():
        for name in {file.parts[0] for file in installed.files} - {"..", "__pycache__"}:
            if not (packages / name).exists():
                (packages / name).symlink_to(installed.locate_file(name))
    (packages / "fpt").symlink_to(ROOT / "src/fpt")
    (packages / "sitecustomize.py").write_text(OFFLINE)
    (record := packages / "fpt_grader-0.dist-info").mkdir()
    (record / "METADATA").write_text("Name: fpt-grader\nVersion: 0\n")
    (record / "direct_url.json").write_text('{"url": "file:///clone/packages/fpt-grader"}')
    return folder / "bin/python"


def test_it_grades_trains_and_serves_offline_and_names_the_command_for_more(tmp_path):
    python, examples = light_python(tmp_path / "env"), labelled()
    examples.to_csv(tmp_path / "examples.csv", index=False)
    examples.to_parquet(tmp_path / "examples.parquet")
    (tmp_path / "page.html").write_text(f"<nav>Home</nav><p>{examples['text'][0]}</p>", "utf-8")
    shutil.copytree(ROOT / "tests/released/models/en-linguistic", tmp_path / "linguistic")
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
    move = f"{python} -m pip uninstall -y fpt-grader && {python} -m pip install file:///clone"
    assert [message.rpartition(": ")[2] for message in found["refusals"]] == [move] * 4
    assert not (tmp_path / "cache/downloads").exists()


@pytest.mark.parametrize(
    ("origin", "source"),
    [
        ({"url": "file:///r", "vcs_info": {"vcs": "git", "commit_id": "a1"}}, "git+file:///r@a1"),
        ({"url": "file:///fpt_grader-1/fpt_grader-1-x.whl"}, "file:///fpt_grader-1/fpt-1-x.whl"),
        ({"url": "file:///r/packages/fpt-grader"}, "file:///r"),
        ({}, "PATH_TO_A_CLONE_OF_FPT"),
    ],
)
def test_the_whole_package_is_taken_from_where_the_light_one_was(origin, source):
    assert full_source(origin) == source


@pytest.mark.parametrize(
    ("mark", "tool"), [("pipx_metadata.json", "pipx"), ("uv-receipt.toml", "uv tool")]
)
def test_the_command_uses_the_tool_that_installed_it(tmp_path, monkeypatch, mark, tool):
    (tmp_path / mark).touch()
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    assert switch_command("a b", "uv") == f'{tool} uninstall fpt-grader && {tool} install "a b"'


def test_both_parquet_libraries_read_a_table_alike(tmp_path, monkeypatch):
    path, columns = tmp_path / "t.parquet", ["id", "text", "level"]
    table = {"id": ["007", "b"], "text": ["好", None], "level": pd.array([3, None], "Int64")}
    pd.DataFrame(table).astype({"text": "category"}).set_index("id").to_parquet(path)
    expected = tables.read_columns(path, columns)
    monkeypatch.setattr(tables, "find_spec", lambda name: None)
    assert tables.read_columns(path, columns).equals(expected)
    monkeypatch.setattr(tables, "MAX_TABLE_BYTES", 100_000)
    pd.DataFrame({"text": ["a" * 1_000] * 200}).to_parquet(path)
    with pytest.raises(FptError, match="limit"):
        tables.read_columns(path, ["text"])
    path.write_bytes(path.read_bytes()[:-20])
    with pytest.raises(FptError, match="cannot be read as a table"):
        tables.read_columns(path, columns)


def test_a_table_that_the_light_package_writes_comes_back_whole(tmp_path):
    table = pd.DataFrame({"id": ["007", None], "n": [1, 2], "x": [0.1, None], "ok": [True, False]})
    write_table(table, tmp_path / "t.parquet")
    assert read_parquet(tmp_path / "t.parquet").equals(table)
