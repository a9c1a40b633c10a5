"""What every method that is trained must do. The chat kinds meet it in tests/methods/chat."""

import json

import numpy as np
import pytest
from examples import fitted, sample, study, untrained

from fpt.errors import FptError
from fpt.methods.contract import Examples
from fpt.methods.kinds import KINDS

STUDY = study()
TRAINED = list(dict.fromkeys([*STUDY.grid.methods, *STUDY.domains.methods]))


def unseen(method):
    return sample(10, 14, method).without_levels()


@pytest.fixture(scope="module", params=TRAINED)
def named(request):
    return request.param, fitted(request.param)


def test_every_trained_kind_is_covered():
    """SetFit cannot be saved, and has tests of its own."""
    trained = {name for name, kind in KINDS.items() if kind.needs_examples}
    assert {STUDY.methods[name].kind for name in TRAINED} == trained - {"setfit"}


def test_probabilities(named):
    probabilities = named[1].predict_proba(unseen(named[1]))
    assert probabilities.shape == (12, 3) and (probabilities >= 0).all()
    np.testing.assert_allclose(probabilities.sum(axis=1), 1)
    assert (np.ptp(probabilities, axis=0).min() > 0) == (named[0] != "majority")
    assert named[1].predict_proba(sample(0, 0, named[1])).shape == (0, 3)


def test_a_text_is_graded_alike_alone_and_in_company(named):
    test = unseen(named[1])
    alone = Examples(test.texts[5:6], test.features[5:6], test.levels[5:6], test.base[5:6])
    together = named[1].predict_proba(test)
    np.testing.assert_allclose(named[1].predict_proba(alone), together[5:6], atol=1e-5)


def test_a_seed_gives_the_same_run_after_other_runs(named):
    name, first = named
    other, test = fitted(name, seed=1), unseen(first)
    np.testing.assert_array_equal(fitted(name).predict_proba(test), first.predict_proba(test))
    if "curve" in first.details:
        assert other.details["curve"] != first.details["curve"]
    if first.setup.recipe.encoder and first.details.get("corrects", True):
        assert not np.allclose(other.predict_proba(test), first.predict_proba(test))


def test_saving_and_loading(named, tmp_path):
    method, folder = named[1], tmp_path / "model"
    method.save(folder)
    assert {path.suffix for path in folder.rglob("*.*")} <= {".json", ".safetensors"}
    loaded = type(method).load(folder)
    assert loaded.setup == method.setup
    test = unseen(method)
    np.testing.assert_array_equal(loaded.predict_proba(test), method.predict_proba(test))

    description = folder / "method.json"
    description.write_text(json.dumps(json.loads(description.read_text()) | {"format": 99}))
    with pytest.raises(FptError, match="newer fpt"):
        type(method).load(folder)


def test_dev_and_unlabelled_texts_may_be_lacking(named):
    method = untrained(named[0], training={"epochs": 1})
    method.fit(sample(0, 1, method), sample(0, 0, method), sample(0, 0, method))
    np.testing.assert_allclose(method.predict_proba(unseen(method)).sum(axis=1), 1)
