"""The study's other methods as graders, on a small encoder and with brief training."""

import shutil

import numpy as np
import pytest
from examples import study
from grading import fitted, labelled

import fpt
from fpt.downloads.encoders import encoder_folder
from fpt.errors import FptError
from fpt.grading.model import choices, fitting
from fpt.grading.model.sample import Sample

NEW = labelled(10, 11)["text"]


@pytest.fixture(autouse=True, scope="module")
def brief_training():
    brief = study(training={"epochs": 1, "positions": 32})
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(choices, "catalogue", lambda: brief)
        yield


@pytest.mark.parametrize(
    ("method", "per_level"),
    [
        ("formula", 1),
        ("fpt", 1),
        ("fpt_plus", 1),
        ("hp", 1),
        ("svm", 2),
        ("hybrid_out_of_fold", 2),
        ("hybrid_plus", 1),
    ],
)
def test_a_saved_model_grades_alike_and_each_text_by_itself(method, per_level, tmp_path):
    grader = fitted(labelled(0, per_level), method=method)
    grader.save(tmp_path)
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert {path.suffix for path in files} <= {".json", ".md", ".safetensors"}
    loaded = fpt.Grader.load(tmp_path)
    assert (loaded.method, loaded.encoder) == (method, None if method == "formula" else "bert_tiny")
    alone = np.concatenate([loaded.predict_proba([text]) for text in NEW])
    np.testing.assert_array_equal(alone, grader.predict_proba(NEW))


def test_an_encoder_in_a_folder_must_stay_as_it_was(tmp_path):
    tiny = choices.recipes_for("ft", "en", "bert_tiny").alternatives[0].encoder
    own = shutil.copytree(encoder_folder(tiny), tmp_path / "own")
    fitted(labelled(0, 1), method="ft", encoder=own).save(tmp_path / "model")
    assert fpt.Grader.load(tmp_path / "model").predict(NEW).shape == (3,)
    (own / "model.safetensors").unlink()
    (own / "model.safetensors").write_bytes(b"other weights")
    with pytest.raises(FptError, match="has changed"):
        fpt.Grader.load(tmp_path / "model")


class Parrot:
    """Sure of the texts that it was trained on. With template 2, it knows the others too."""

    def __init__(self, setup):
        self.knows_all = setup.recipe.settings.get("template") == 2

    def fit(self, train, dev, unlabelled):
        self.train, self.dev = train, dev

    def predict_proba(self, examples):
        known = [self.knows_all or text in self.train.texts for text in examples.texts]
        sure = np.eye(2)[[int(text[0]) for text in examples.texts]]
        return np.where(np.array(known)[:, None], sure, 0.5)


def parrot(monkeypatch, name, counts):
    monkeypatch.setattr("fpt.methods.selection.method_class", lambda kind: Parrot)
    levels = np.repeat([0, 1], counts)
    texts = [f"{level} text {number}" for number, level in enumerate(levels)]
    tables = dict.fromkeys(["fpt", "hybrid", "difficulty"], np.zeros((len(texts), 1)))
    design = choices.recipes_for(name, "en")
    return fitting.fit(design, Sample(texts, levels, "en", tables), ("a", "b"))


@pytest.mark.parametrize(
    ("name", "counts", "dev"),
    [
        ("ft", [10, 2], [0, 0, 1]),
        ("ft", [10, 1], []),
        ("neural", [10, 2], []),  # It keeps its last epoch.
        ("hybrid_sentences", [10, 2], []),
        ("ordinal", [10, 2], []),
    ],
)
def test_only_a_method_that_stops_early_loses_texts_to_dev(monkeypatch, name, counts, dev):
    method = parrot(monkeypatch, name, counts).method
    assert method.dev.levels.tolist() == dev
    assert (
        len({*method.train.texts, *method.dev.texts}) == len(method.train) + len(dev) == sum(counts)
    )


def test_select_keeps_the_best_on_dev_or_else_the_first(monkeypatch):
    assert parrot(monkeypatch, "hp", [3, 3]).setup.recipe.settings["template"] == 2
    assert parrot(monkeypatch, "hp", [1, 1]).setup.recipe.settings["template"] == 1


def test_out_of_fold_answers_come_from_a_base_that_has_not_seen_the_text(monkeypatch):
    seen = parrot(monkeypatch, "hybrid_soft", [3, 1]).method.train.base
    unseen = parrot(monkeypatch, "hybrid_out_of_fold", [3, 1]).method.train.base
    assert seen.max(axis=1).tolist() == [1, 1, 1, 1]
    assert unseen.max(axis=1).tolist() == [0.5, 0.5, 0.5, 1]
