"""Stored rows and tables must be made again when the rules behind them change."""

import shutil

import pytest
from examples import ROOT

from fpt import fingerprint


def edit(tmp_path, monkeypatch, file, old, new):
    package = shutil.copytree(fingerprint.PACKAGE, tmp_path / "fpt")
    path = package / file
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    monkeypatch.setattr(fingerprint, "PACKAGE", package)


def script(name):
    return fingerprint.fingerprint((ROOT / "workflow/scripts/corpora.py", name))


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("cleaning/notes.py", "†‡", "†"),
        ("languages/en/non_prose.py", "needed", "wanted"),
        ("languages/zh/phonetics.py", "uang", "wang"),
    ],
)
def test_other_cleaning_rules_mean_new_corpora(tmp_path, monkeypatch, file, old, new):
    before = script("read")
    edit(tmp_path, monkeypatch, file, old, new)
    assert script("read") != before


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [("languages/en/sentences.py", "approx", "ca"), ("languages/zh/sentences.py", "回答", "答")],
)
def test_other_splitting_means_new_tables(tmp_path, monkeypatch, file, old, new):
    before = script("extract_features")
    edit(tmp_path, monkeypatch, file, old, new)
    assert script("extract_features") != before
