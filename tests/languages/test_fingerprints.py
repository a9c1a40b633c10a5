"""Stored rows and tables must be made again when the rules behind them change."""

import shutil
from importlib import metadata

import pytest
from examples import ROOT

from fpt import fingerprint
from fpt.languages import get_language


def edit(tmp_path, monkeypatch, file, old, new):
    package = shutil.copytree(fingerprint.PACKAGE, tmp_path / "fpt")
    path = package / "languages" / file
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    monkeypatch.setattr(fingerprint, "PACKAGE", package)


def script(name):
    return fingerprint.fingerprint(ROOT / "workflow" / "scripts" / name)


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("nonprose/marks.py", "†‡", "†"),
        ("english/non_prose.py", "needed", "wanted"),
        ("chinese/pinyin.py", "uang", "wang"),
    ],
)
def test_other_cleaning_rules_mean_new_corpora(tmp_path, monkeypatch, file, old, new):
    before = script("read_corpus.py")
    edit(tmp_path, monkeypatch, file, old, new)
    assert script("read_corpus.py") != before


@pytest.mark.parametrize(
    ("language", "file", "old", "new"),
    [("en", "english/sentences.py", "approx", "ca"), ("zh", "chinese/splitting.py", "回答", "答")],
)
def test_other_splitting_means_new_rows(tmp_path, monkeypatch, language, file, old, new):
    key = get_language(language).feature_set("difficulty").cache_key
    before = key(), script("extract_features.py")
    edit(tmp_path, monkeypatch, file, old, new)
    assert key() != before[0] and script("extract_features.py") != before[1]


def test_another_release_of_sentencex_means_new_rows(monkeypatch):
    key, version = get_language("en").feature_set("difficulty").cache_key, metadata.version
    before = key()
    monkeypatch.setattr(metadata, "version", lambda n: "0" if n == "sentencex" else version(n))
    assert key() != before
