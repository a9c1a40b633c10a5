import json
import shutil
from dataclasses import replace

import numpy as np
import pytest
from examples import sample, study, untrained

from fpt.downloads.encoders import encoder_folder
from fpt.errors import FptError

pytest.importorskip("setfit", reason="needs the setfit extra")


def test_it_tunes_the_encoder_for_its_capped_steps_and_stores_no_pickle(tmp_path):
    def probabilities(**settings):
        method = untrained("setfit", encoder=study().encoders["bert_tiny"], **settings)
        method.fit(sample(0, 1), sample(1, 2), sample(0, 0))
        return method, method.predict_proba(sample(0, 2))

    # Two texts at each of three levels make 12 unlike pairs, and as many like ones.
    whole, found = probabilities(pairs_per_step=8, learning_rate=1e-3, max_steps=None)
    capped, other = probabilities(pairs_per_step=8, learning_rate=1e-3, max_steps=2)
    assert (whole.details["steps"], capped.details["steps"]) == (3, 2)
    assert (whole.details["capped"], capped.details["capped"]) == (False, True)
    assert found.argmax(axis=1).tolist() == [0, 0, 1, 1, 2, 2]
    assert not np.allclose(found, other)
    with pytest.raises(FptError, match="pickle"):
        whole.save(tmp_path / "model")


def test_it_equals_the_library_on_its_own_modules(tmp_path, monkeypatch):
    # Without dropout, the two differ only in rounding.
    tiny = study().encoders["bert_tiny"]
    folder = shutil.copytree(encoder_folder(tiny), tmp_path / "encoder")
    config = json.loads((folder / "config.json").read_text())
    config |= {"hidden_dropout_prob": 0, "attention_probs_dropout_prob": 0}
    (folder / "config.json").write_text(json.dumps(config))
    encoder = replace(tiny, name=str(folder))

    def probabilities(rate):
        method = untrained(
            "setfit", encoder=encoder, training={"positions": 24}, learning_rate=rate
        )
        method.fit(sample(0, 2), sample(2, 3), sample(0, 0))
        return method.predict_proba(sample(0, 6))

    packed, barely_trained = probabilities(1e-3), probabilities(1e-9)
    monkeypatch.setattr("fpt.methods.setfit.is_covered", lambda config: False)
    assert abs(packed - barely_trained).max() > 0.05
    np.testing.assert_allclose(packed, probabilities(1e-3), atol=1e-3)


@pytest.mark.parametrize("is_packed", [True, False])
def test_it_computes_in_the_precision_that_its_run_records(is_packed, monkeypatch):
    monkeypatch.setattr("fpt.methods.setfit.is_covered", lambda config: is_packed)

    def probabilities(precision):
        training = {"positions": 24, "precision": precision}
        method = untrained("setfit", encoder=study().encoders["bert_tiny"], training=training)
        method.fit(sample(0, 1), sample(1, 2), sample(0, 0))
        return method.predict_proba(sample(0, 6))

    assert 1e-5 < abs(probabilities("bfloat16") - probabilities("float32")).max() < 0.02
