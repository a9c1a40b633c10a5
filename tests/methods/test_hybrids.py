"""The hybrid paper's graders."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from examples import fitted, sample, study, untrained
from sklearn.ensemble import RandomForestClassifier
from transformers import AutoModel, AutoTokenizer

from fpt.downloads.encoders import encoder_folder
from fpt.errors import FptError
from fpt.methods.contract import Examples
from fpt.neural.pretrained import Pretrained
from fpt.neural.sentence_vectors import mean_sentence_vectors
from fpt.settings.methods import EncoderSettings

TINY = study().encoders["bert_tiny"]
NOTHING = sample(0, 0)


def test_the_forest_is_scikit_learns_on_the_features_and_the_soft_labels():
    train, test = sample(0, 6), sample(8, 12)
    method = untrained("hybrid_soft", trees=20, seed=3)
    method.fit(train, NOTHING, NOTHING)

    def columns(examples):
        scores = (examples.features - train.features.mean(0)) / train.features.std(0)
        return np.hstack([scores, examples.base])

    forest = RandomForestClassifier(20, random_state=3).fit(columns(train), train.levels)
    np.testing.assert_allclose(method.predict_proba(test), forest.predict_proba(columns(test)))


def test_the_variance_threshold_is_on_the_training_texts_range():
    train = sample(0, 4)
    # Scaled to 0..1: one outlier in twelve has variance 11/144, and an even split 1/4.
    features = np.column_stack([np.eye(12)[0] * 1000, np.arange(12) % 2 / 1000])
    kept = []
    for threshold in (0.07, 0.08):
        method = untrained("linguistic_svm", variance_threshold=threshold)
        method.fit(
            replace(train, features=features), NOTHING, replace(NOTHING, features=features[:0])
        )
        kept.append(method.kept)
    assert kept == [[0, 1], [1]]


def test_a_texts_vector_is_the_mean_of_its_sentences_mean_states():
    folder = encoder_folder(TINY)
    model, tokenizer = AutoModel.from_pretrained(folder), AutoTokenizer.from_pretrained(folder)

    def vector(*sentences):
        inputs = [tokenizer(sentence, return_tensors="pt") for sentence in sentences]
        with torch.no_grad():
            return np.mean([model(**each).last_hidden_state[0].mean(0) for each in inputs], axis=0)

    texts = ["It cost 3.5 pounds. Why?\nA title", "下雨了。“走吧！”他说"]
    expected = [
        vector("It cost 3.5 pounds.", "Why?", "A title"),
        vector("下雨了。", "“走吧！”", "他说"),
    ]
    found = mean_sentence_vectors(Pretrained(TINY), texts, "float32")
    np.testing.assert_allclose(found, expected, atol=1e-4)


def test_the_neural_model_keeps_its_last_epoch_at_twice_the_encoders_rate():
    method, dev = untrained("neural", training={"epochs": 4, "patience": 1}), sample(3, 5)
    misleading = replace(dev, levels=(dev.levels + 1) % 3)
    method.fit(sample(0, 3), misleading, NOTHING)
    of_truth = method.predict_proba(dev)[np.arange(len(dev)), misleading.levels]
    assert len(method.details["curve"]) == 4
    assert -np.log(of_truth).mean() == pytest.approx(method.details["curve"][-1]["dev_loss"], 1e-5)
    assert method.peak_rate == 2 * TINY.learning_rate


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return self.path.touch, ()


def test_an_encoder_without_safetensors_is_read_for_its_tensors_and_runs_no_code(tmp_path):
    model = AutoModel.from_pretrained(encoder_folder(TINY))
    model.config.save_pretrained(tmp_path)
    AutoTokenizer.from_pretrained(encoder_folder(TINY)).save_pretrained(tmp_path)
    torch.save(model.state_dict(), tmp_path / "pytorch_model.bin")
    own = EncoderSettings(
        name=str(tmp_path), weights="pytorch_model.bin", learning_rate=TINY.learning_rate
    )
    test = sample(8, 9)
    np.testing.assert_array_equal(
        fitted("neural", encoder=own).predict_proba(test), fitted("neural").predict_proba(test)
    )

    torch.save({"trap": Trap(tmp_path / "ran")}, tmp_path / "pytorch_model.bin")
    with pytest.raises(FptError, match="Cannot load the encoder"):
        Pretrained(own)
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("lengths", [(3, 30), (3, 30, 40)])
@pytest.mark.parametrize(("corpus", "unit"), [("sample_en", "word "), ("sample_zh", "字")])
def test_length_alone_finds_levels_however_they_are_spaced(corpus, unit, lengths):
    levels = np.repeat(np.arange(len(lengths)), 200)
    examples = Examples([unit * lengths[n] for n in levels], np.zeros((len(levels), 0)), levels)
    method = untrained("length_logistic", corpus=corpus)
    method.fit(examples, NOTHING, NOTHING)
    np.testing.assert_array_equal(method.predict_proba(examples).argmax(axis=1), levels)
