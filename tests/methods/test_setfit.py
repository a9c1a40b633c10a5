import numpy as np
import pytest
from examples import sample, study, untrained

from fpt.errors import FptError

pytest.importorskip("setfit", reason="needs the setfit extra")


def test_it_tunes_the_encoder_for_its_capped_steps_and_stores_no_pickle(tmp_path):
    def probabilities(**settings):
        method = untrained("setfit", encoder=study().encoders["bert_tiny"], **settings)
        method.fit(sample(0, 1), sample(1, 2), sample(0, 0))
        return method, method.predict_proba(sample(0, 2))

    # Two texts at each of three levels make 12 unlike pairs, and as many like ones.
    whole, found = probabilities(pairs_per_step=8, learning_rate=1e-3)
    capped, other = probabilities(pairs_per_step=8, learning_rate=1e-3, max_steps=2)
    assert (whole.details["steps"], capped.details["steps"]) == (3, 2)
    assert found.argmax(axis=1).tolist() == [0, 0, 1, 1, 2, 2]
    assert not np.allclose(found, other)
    with pytest.raises(FptError, match="pickle"):
        whole.save(tmp_path / "model")
