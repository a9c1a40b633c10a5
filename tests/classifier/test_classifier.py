import json
import pickle
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import torch
from examples import LEVELS, sample, untrained
from sklearn.base import clone
from sklearn.model_selection import cross_val_predict

import fpt
from fpt import FPTClassifier
from fpt.errors import FptError
from fpt.languages.prose import clean
from fpt.methods.contract import Examples

pytestmark = pytest.mark.filterwarnings("ignore:The model has not learnt")
TRAIN, DEV, TEST = sample(0, 3), sample(3, 5), sample(10, 13)


def tiny(**options):
    brief = {"epochs": 2, "positions": 64, "precision": "float32"}
    return FPTClassifier("bert_tiny", **brief | options)


def names(examples, labels=LEVELS):
    return [labels[level] for level in examples.levels]


def answers(classifier):
    return classifier.predict_proba(TEST.texts, TEST.features)


@pytest.fixture(scope="module")
def fitted():
    return tiny().fit(TRAIN.texts, names(TRAIN), TRAIN.features)


def test_with_no_features_it_is_the_studys_fpt():
    def measured(examples):
        features = fpt.extract_features(examples.texts, processes=1).to_numpy()
        return Examples(list(map(clean, examples.texts)), features, examples.levels)

    method, rest = untrained("fpt"), sample(5, 7)
    method.fit(measured(TRAIN), measured(DEV), measured(rest))
    classifier = tiny(learning_rate=method.peak_rate)
    classifier.fit(TRAIN.texts, names(TRAIN), dev=(DEV.texts, names(DEV)), unlabelled=rest.texts)
    assert list(classifier.classes_) == ["easy", "hard", "medium"]
    expected = method.predict_proba(measured(TEST))[:, [0, 2, 1]]
    np.testing.assert_array_equal(classifier.predict_proba(TEST.texts), expected)


def test_unordered_labels_are_learnt_from_a_data_frame_in_cross_validation():
    examples = sample(0, 8)
    frame = pd.DataFrame(examples.features[:, :20]).assign(text="Some words.")
    labels = np.array(names(examples, ("red", "green", "blue")))
    classifier = tiny(epochs=20, learning_rate=3e-4, dev_share=0, prompt_length=5)
    found = cross_val_predict(classifier, frame, labels, cv=2, method="predict_proba")
    assert np.mean(np.array(["blue", "green", "red"])[found.argmax(1)] == labels) > 0.8


def test_texts_with_features_of_ones_own_are_not_cleaned(fitted):
    with_address, without = (
        fitted.predict_proba([text], TEST.features[:1])
        for text in ("Read this https://example.org/win now.", "Read this now.")
    )
    assert not np.allclose(with_address, without)


def test_named_features_are_matched_by_name():
    train, test = (pd.DataFrame(e.features[:, :3], columns=list("abc")) for e in (TRAIN, TEST))
    classifier = tiny().fit(TRAIN.texts, TRAIN.levels, train)
    expected = classifier.predict_proba(TEST.texts, test.to_numpy())
    np.testing.assert_array_equal(classifier.predict_proba(TEST.texts, test[list("cab")]), expected)
    with pytest.raises(FptError, match="not the 3"):
        classifier.predict(TEST.texts, test.rename(columns={"a": "z"}))


@pytest.mark.parametrize(
    ("options", "changes", "message"),
    [
        ({"epochs": 0}, {}, "epochs is 0"),
        ({"templates": "No mask:"}, {}, r"\[MASK\] exactly once"),
        ({"settings": {"calibraton": "none"}}, {}, "Did you mean 'calibration'"),
        ({"method": "ordinal"}, {}, "unknown method"),
        ({"method": "fpt_ordinal"}, {"labels": names(TRAIN, ("red", "green", "blue"))}, "levels="),
        ({"random_state": -1}, {}, "random_state is -1"),
        ({}, {"dev": (DEV.texts,)}, "dev must be"),
        ({}, {"labels": ["a"] * 9}, "fewer than two"),
        ({}, {"labels": ["a", "b"]}, "9 texts and 2 labels"),
        ({}, {"features": TRAIN.features[1:]}, "9 texts and 8 rows"),
        ({}, {"features": TRAIN.features * np.nan}, "finite"),
        ({}, {"features": TRAIN.texts}, "table of numbers"),
        ({}, {"dev": (DEV.texts, DEV.levels)}, "features of your own"),
        ({}, {"dev": (DEV.texts, DEV.levels + 1, DEV.features)}, "the label 3"),
    ],
)
def test_a_mistake_is_named(options, changes, message):
    given = {"texts": TRAIN.texts, "labels": TRAIN.levels, "features": TRAIN.features}
    with pytest.raises(FptError, match=message):
        tiny(**options).fit(**given | changes)


def test_features_that_it_was_fitted_with_are_not_replaced_by_the_papers(fitted):
    with pytest.raises(FptError, match="features of your own"):
        fitted.predict(TEST.texts)


def test_a_fifth_of_each_label_is_held_out_once_there_are_five(fitted):
    assert "dev_loss" not in fitted.history_[0]
    five = sample(0, 5)
    accuracy = tiny().fit(five.texts, five.levels, five.features).history_[0]["dev_accuracy"]
    assert round(accuracy * 3, 9) in (0, 1, 2, 3)


def test_a_model_that_has_not_learnt_says_so():
    with pytest.warns(UserWarning, match="not learnt"):
        tiny(learning_rate=1e-9).fit(TRAIN.texts, TRAIN.levels, TRAIN.features)


class Killed(Exception):
    pass


@pytest.mark.parametrize("options", [{}, {"lora_rank": 2}, {"method": "p_tuning"}])
def test_a_killed_training_goes_on_from_its_last_epoch_with_the_same_result(options, tmp_path):
    def fit(levels=TRAIN.levels, **more):
        classifier = tiny(epochs=5, keep="qwk", **options)
        dev = DEV.texts, DEV.levels, DEV.features
        return classifier.fit(TRAIN.texts, levels, TRAIN.features, dev=dev, **more)

    def kill(epoch):
        if epoch["epoch"] == 3:
            raise Killed

    with pytest.raises(Killed):
        fit(callback=kill, checkpoints=tmp_path)
    seen, whole = [], fit()
    resumed = fit(callback=seen.append, checkpoints=tmp_path)
    assert resumed.history_ == whole.history_ and seen == whole.history_[3:]
    np.testing.assert_array_equal(answers(resumed), answers(whole))
    fit(TRAIN.levels[::-1], callback=seen.append, checkpoints=tmp_path)
    assert seen[2]["epoch"] == 1, "another training took up the checkpoint"


@pytest.mark.parametrize("method", ["fpt", "fpt_ordinal", "hp", "p_tuning", "pf"])
def test_saving_and_opening(method, fitted, tmp_path):
    fitted.save_pretrained(tmp_path)
    FPTClassifier.from_pretrained(tmp_path)
    (tmp_path / "notes.md").write_text("Mine")
    classifier = tiny(method=method, random_state=1)
    classifier.fit(
        TRAIN.texts, names(TRAIN), TRAIN.features, dev=(DEV.texts, names(DEV), DEV.features)
    )
    classifier.save_pretrained(tmp_path)
    assert {path.suffix for path in tmp_path.iterdir()} == {".json", ".safetensors", ".md"}
    opened = FPTClassifier.from_pretrained(tmp_path)
    np.testing.assert_array_equal(answers(opened), answers(classifier))
    assert list(opened.classes_) == list(classifier.classes_)
    again = clone(opened).fit(
        TRAIN.texts, names(TRAIN), TRAIN.features, dev=(DEV.texts, names(DEV), DEV.features)
    )
    np.testing.assert_array_equal(answers(again), answers(classifier))


def test_it_can_be_sent_to_another_process(fitted):
    np.testing.assert_array_equal(answers(pickle.loads(pickle.dumps(fitted))), answers(fitted))
    assert TEST.texts[-1].encode() not in pickle.dumps(fitted)


def test_neither_a_callback_nor_the_caller_shares_its_random_numbers(fitted):
    before = torch.get_rng_state()
    tracked = tiny().fit(
        TRAIN.texts, names(TRAIN), TRAIN.features, callback=lambda _: torch.rand(1)
    )
    np.testing.assert_array_equal(answers(tracked), answers(fitted))
    assert torch.equal(torch.get_rng_state(), before)


@pytest.mark.parametrize("name", ["config.json", "model.safetensors", "adapter_config.json"])
def test_another_model_is_not_replaced(fitted, tmp_path, name):
    (tmp_path / name).write_text("{}")
    with pytest.raises(FptError, match="Name a new folder"):
        fitted.save_pretrained(tmp_path)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, "{}")]


def test_a_damaged_or_newer_folder_is_refused(fitted, tmp_path):
    fitted.save_pretrained(tmp_path / "whole")
    for name in (
        "model.safetensors",
        "fpt.safetensors",
        "method.json",
        "config.json",
        "tokenizer.json",
    ):
        copy = shutil.copytree(tmp_path / "whole", tmp_path / name)
        (copy / name).write_bytes((copy / name).read_bytes()[:-9])
        with pytest.raises(FptError, match=r"damaged|Cannot load"):
            FPTClassifier.from_pretrained(copy)
    (copy / "method.json").write_text(json.dumps({"format": 99}))
    with pytest.raises(FptError, match="newer"):
        FPTClassifier.from_pretrained(copy)


class Empty(fpt.NeuralMethod):
    pass


class Contrary(fpt.NeuralMethod):
    """It learns the next level, from a head of its own and with the soft tokens last."""

    def loss(self, logits, levels):
        return super().loss(logits, (levels + self.recipe.settings["shift"]) % 3)

    def head(self):
        return torch.nn.Bilinear(self.hidden_size, self.feature_count, self.level_count)

    def layout(self):
        return "[CLS][TEXT][SOFT] So [MASK]."


def test_an_empty_subclass_is_fpt(fitted):
    own = tiny(method=Empty).fit(TRAIN.texts, names(TRAIN), TRAIN.features)
    np.testing.assert_array_equal(answers(own), answers(fitted))


def test_the_hooks_decide_what_is_learnt_and_opening_imports_no_class(tmp_path):
    own = tiny(method=Contrary, settings={"shift": np.int64(1)}, epochs=12, learning_rate=3e-4)
    own.fit(TRAIN.texts, TRAIN.levels, TRAIN.features).save_pretrained(tmp_path)
    assert own.score(TRAIN.texts, (TRAIN.levels + 1) % 3, TRAIN.features) == 1
    with pytest.raises(FptError, match="Pass that class"):
        FPTClassifier.from_pretrained(tmp_path)
    opened = FPTClassifier.from_pretrained(tmp_path, method=Contrary)
    np.testing.assert_array_equal(answers(opened), answers(own))


@pytest.mark.parametrize(
    "value", [{1}, len, Path("a"), [{"deep": object()}], {1: 2}, np.array([1j])]
)
def test_settings_that_are_not_json_are_refused(value):
    with pytest.raises(FptError, match="not JSON"):
        tiny(method=Contrary, settings={"shift": value}).fit(
            TRAIN.texts, TRAIN.levels, TRAIN.features
        )


def with_hooks(**hooks):
    return tiny(method=type("Own", (fpt.NeuralMethod,), hooks))


@pytest.mark.parametrize(
    ("hooks", "message"),
    [
        ({"head": lambda self: torch.nn.Linear(self.hidden_size, 2)}, "each of the 3 levels"),
        ({"loss": lambda self, logits, levels: logits[:, 0]}, "their mean"),
        (
            {"prepare": lambda self, train: setattr(self, "w", torch.nn.Linear(1, 1))},
            "self.w would",
        ),
    ],
)
def test_a_hook_that_cannot_work_is_named(hooks, message):
    with pytest.raises(FptError, match=message):
        with_hooks(**hooks).fit(TRAIN.texts, TRAIN.levels, TRAIN.features)


def test_a_class_that_has_changed_takes_up_no_checkpoint(tmp_path):
    seen = []
    for loss in (
        lambda self, logits, levels: logits.mean(),
        lambda self, logits, levels: logits.std(),
    ):
        own = with_hooks(loss=loss)
        own.fit(
            TRAIN.texts, TRAIN.levels, TRAIN.features, callback=seen.append, checkpoints=tmp_path
        )
    assert [epoch["epoch"] for epoch in seen] == [1, 2, 1, 2]


def test_fpt_ordinal_places_a_text_between_the_levels_that_it_has_seen():
    levels = np.array([0, 0, 1, 1, 2, 2])
    classifier = tiny(method="fpt_ordinal", learning_rate=1e-9, levels=["z", "a", "m"])
    classifier.fit(["Words."] * 6, np.array(["z", "a", "m"])[levels], levels[:, None] + 0.5)
    found = classifier.predict_proba(["Words."] * 2, [[1.0], [2.5]])
    # The columns are a, m and z, and the logits -2 times the squared distances.
    expected = np.exp(-2 * np.array([[0.5, 1.5, 0.5], [1, 0, 2]]) ** 2)
    np.testing.assert_allclose(found, expected / expected.sum(1, keepdims=True), atol=1e-4)
