"""A model's folder: replacing one, and opening one that is damaged, newer or a stranger's."""

import errno
import json
import sys
from dataclasses import asdict

import pytest
from grading import fitted, labelled, usual_grader

import fpt
from fpt.errors import FptError
from fpt.grading.model.choices import recipes_for

METHOD = "learnt-1/method/method.json"
TINY = asdict(recipes_for("ft", "en", "bert_tiny").alternatives[0].encoder)


@pytest.fixture
def folder(tmp_path):
    usual_grader().save(tmp_path / "model")
    return tmp_path / "model"


def edit(path, keys, value):
    whole = part = json.loads(path.read_bytes())
    *outer, last = keys.split(".")
    for key in outer:
        part = part[key]
    part[last] = value(part[last]) if callable(value) else value
    path.write_text(json.dumps(whole))


def test_training_again_replaces_the_model_and_keeps_other_files(folder):
    (folder / "grades.csv").write_text("mine")
    fitted(labelled(names=[1, 2, 3])).save(folder)
    assert list(fpt.Grader.load(folder).levels_) == [1, 2, 3]
    assert {p.name for p in folder.iterdir()} == {
        "README.md",
        "grades.csv",
        "learnt-2",
        "model.json",
    }


@pytest.mark.parametrize(
    "step", ["fpt.methods.ordinal.method.Ordinal.save", "fpt.grading.model.saving.write_json"]
)
def test_an_interrupted_save_leaves_the_old_model_or_nothing(folder, monkeypatch, step):
    def full_disk(*arguments):
        raise OSError("No space left on device")

    monkeypatch.setattr(step, full_disk)
    for destination in (folder, folder.with_name("new")):
        with pytest.raises(OSError, match=f"holds .*{destination.name} is full") as raised:
            fitted(labelled(names=[1, 2, 3])).save(destination)
        assert raised.value.errno == errno.ENOSPC
    assert list(fpt.Grader.load(folder).levels_) == ["easy", "medium", "hard"]
    assert list(folder.parent.iterdir()) == [folder]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("essay.txt", "Mine."),
        ("model.json", '{"format": "layers-model"}'),
        ("model.json", '{"format": 1, "learnt": ".."}'),
        ("model.json", '{"format": 3, "learnt": "learnt-1"}'),
    ],
)
def test_a_folder_that_is_not_a_model_is_left_alone(tmp_path, name, content):
    (tmp_path / name).write_text(content)
    for destination in (tmp_path, tmp_path / name):
        with pytest.raises(FptError, match="is not a model"):
            usual_grader().save(destination)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, content)]


@pytest.mark.parametrize(
    ("file", "keys", "value", "message"),
    [
        ("model.json", "format", 3, "newer fpt"),
        (METHOD, "format", 3, "newer fpt"),
        ("model.json", "learnt", "../other", "damaged"),
        ("model.json", "card", None, "damaged"),
        ("model.json", "card.levels", lambda levels: levels[::-1], "damaged"),
        ("model.json", "card.language", "zh", "damaged"),
        ("model.json", "card.example_scores", [[1], [], [3]], "damaged"),
        (METHOD, "state.weights", lambda weights: weights[1:], "damaged"),
        (METHOD, "state.weights", lambda weights: [float("nan")] * len(weights), "damaged"),
        (METHOD, "state.level_means", [], "damaged"),
        (METHOD, "state.examples", [[0, 1]], "damaged"),
        (METHOD, "setup.columns", lambda columns: columns[::-1], "other features"),
        (METHOD, "setup.columns", lambda columns: columns[1:], "other features"),
        (METHOD, "setup.recipe.kind", "endpoint_chat", "does not grade with"),
        (METHOD, "setup.recipe.kind", "local_chat", "does not grade with"),
        (METHOD, "setup.recipe.kind", "setfit", "does not grade with"),
        (METHOD, "setup.recipe.encoder", TINY | {"weights": "pytorch_model.bin"}, "may not use"),
        (METHOD, "setup.recipe.encoder", TINY | {"name": "someone/else"}, "may not use"),
        (METHOD, "setup.recipe.encoder", TINY | {"revision": "main"}, "may not use"),
        (METHOD, "setup.recipe.encoder", TINY | {"name": "/no/such/folder"}, "needs its encoder"),
    ],
)
def test_an_altered_model_is_refused_in_one_line(folder, file, keys, value, message):
    edit(folder / file, keys, value)
    with pytest.raises(FptError, match=message) as refusal:
        fpt.Grader.load(folder)
    assert "\n" not in str(refusal.value)


@pytest.mark.parametrize("file", ["model.json", METHOD])
def test_a_cut_or_missing_file(folder, file):
    (folder / file).write_bytes((folder / file).read_bytes()[:200])
    with pytest.raises(FptError, match="damaged"):
        fpt.Grader.load(folder)
    (folder / file).unlink()
    with pytest.raises(FptError, match=r"damaged|has no model\.json"):
        fpt.Grader.load(folder)


def test_a_model_cannot_bring_code_or_an_encoder(folder, monkeypatch):
    monkeypatch.chdir(folder)
    monkeypatch.setattr(sys, "path", list(sys.path))
    (folder / "brought.py").write_text("open('ran', 'w')")
    fpt.Grader.load(folder)
    assert str(folder) not in sys.path

    edit(folder / METHOD, "setup.recipe.encoder", TINY | {"name": str(folder / "learnt-1")})
    with pytest.raises(FptError, match="may not use"):
        fpt.Grader.load(folder)
    edit(folder / METHOD, "setup.recipe.kind", "brought:Method")
    with pytest.raises(FptError, match="does not grade with"):
        fpt.Grader.load(folder)
    assert not (folder / "ran").exists()
