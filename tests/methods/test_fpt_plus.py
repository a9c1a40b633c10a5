from dataclasses import replace

import numpy as np
import pytest
from examples import fitted, sample, untrained

from fpt.errors import FptError
from fpt.methods.contract import Examples
from fpt.methods.fpt_plus.method import FptPlus
from fpt.methods.fpt_plus.signals import joined

SIGNALS = ("encoder_score", "encoder_state_0", "encoder_state_1")
ORDINAL = untrained("ordinal")
TRAIN, DEV, TEST = (sample(*span, ORDINAL) for span in [(0, 3), (3, 5), (10, 14)])


def with_signals(examples, **signals):
    columns = [signals.get(name, np.zeros(len(examples))) for name in SIGNALS]
    return replace(examples, features=np.column_stack([examples.features, *columns]))


def in_the_study(informative, **settings):
    """Fitted on columns as the study passes them. One signal equals the level."""
    setup = untrained("fpt_plus", **settings).setup
    method = FptPlus(replace(setup, columns=(*setup.columns, *SIGNALS)))
    train, dev = (with_signals(part, **{informative: part.levels}) for part in (TRAIN, DEV))
    method.fit(train, dev, train.take(np.zeros(0, int)))
    return method


def expected_levels(method, name, values):
    """Of one middling text, as a signal alone changes."""
    text = TEST.take(np.full(len(values), 5))
    return method.predict_proba(with_signals(text, **{name: np.array(values)})) @ np.arange(3)


@pytest.mark.parametrize("blind", [False, True])
def test_with_no_weight_on_a_signal_it_is_ordinal(blind):
    method = in_the_study("encoder_score", encoder_share=0, length_blind=blind)
    np.testing.assert_allclose(
        method.predict_proba(with_signals(TEST, encoder_score=TEST.levels)),
        fitted("ordinal", length_blind=blind).predict_proba(TEST),
        atol=1e-9,
    )


def test_it_is_ordinal_too_where_the_examples_run_slightly_the_wrong_way():
    odd, none = replace(TRAIN.take(np.arange(2)), levels=np.array([0, 2])), TRAIN.take(np.arange(0))
    ordinal, setup = untrained("ordinal"), untrained("fpt_plus", encoder_share=0).setup
    method = FptPlus(replace(setup, columns=(*setup.columns, *SIGNALS)))
    ordinal.fit(odd, none, none)
    method.fit(*map(with_signals, (odd, none, none)))
    assert method.details["doubtful"]
    np.testing.assert_allclose(
        method.predict_proba(with_signals(TEST)), ordinal.predict_proba(TEST), atol=1e-9
    )


@pytest.mark.parametrize(
    ("name", "setting"),
    [
        ("encoder_score", "encoder_share"),
        ("encoder_state_1", "state_correction"),
    ],
)
def test_a_signal_counts_only_if_its_setting_gives_it_weight(name, setting):
    low, high = expected_levels(in_the_study(name, **{setting: 1}), name, [-2, 4])
    assert high > low + 1e-3
    assert np.ptp(expected_levels(in_the_study(name, **{setting: 0}), name, [-2, 4])) == 0


def test_a_signal_takes_its_share_from_the_language_and_leaves_length_alone():
    # Language, length and the signal are uncorrelated, and each has variance 1.
    rows = np.array([[1, 1, 1], [1, -1, -1], [-1, 1, -1], [-1, -1, 1]], float)
    found = joined(np.array([0.6, 0.8]), np.array([True, False]), [0.75], rows)
    # (1, 0.75) has length 1.25, so at length 0.6 it is (0.48, 0.36).
    np.testing.assert_allclose(found, [0.48, 0.8, 0.36])


def test_a_signal_that_reads_part_of_a_text_gets_that_part_of_its_share():
    setup = untrained("fpt_plus", encoder_share=0.5).setup
    method = FptPlus(replace(setup, columns=(*setup.columns, *SIGNALS)))
    train = with_signals(TRAIN)
    train.features[:, setup.columns.index("length")] = 768
    method.fit(train, train, train)
    # The encoder reads 3 windows of 64 tokens.
    assert method.ordinal.signals.shares == [0.125]


def test_the_studys_method_is_saved_without_an_encoder(tmp_path):
    method, test = in_the_study("encoder_score"), with_signals(TEST, encoder_score=TEST.levels)
    method.save(tmp_path / "model")
    assert not list(tmp_path.rglob("*.safetensors"))
    loaded = FptPlus.load(tmp_path / "model")
    np.testing.assert_array_equal(loaded.predict_proba(test), method.predict_proba(test))


def test_a_graders_encoder_reads_the_text_and_is_pretrained_once(monkeypatch, tmp_path):
    method = fitted("fpt_plus")
    texts = [
        "The cat sat on the mat.",
        "Notwithstanding, epistemic parsimony constrains inference.",
    ]
    easy, hard = method.encoder.measure(texts, TEST.features[[5, 5]], 1)[:, 0]
    assert easy != hard
    both = Examples(texts, TEST.features[[5, 5]], TEST.levels[:2])
    assert not np.array_equal(*method.predict_proba(both))

    monkeypatch.setattr("fpt.methods.fpt_plus.encoder.pretrain", None)
    np.testing.assert_array_equal(
        fitted("fpt_plus").predict_proba(both), method.predict_proba(both)
    )

    method.save(tmp_path / "model")
    (tmp_path / "model/reader/weights.safetensors").write_bytes(b"cut short")
    with pytest.raises(FptError, match="is damaged"):
        FptPlus.load(tmp_path / "model")


def test_the_first_feature_set_is_refused():
    setup = untrained("fpt_plus").setup
    with pytest.raises(FptError, match="needs the difficulty_v3 features"):
        FptPlus(replace(setup, recipe=replace(setup.recipe, features="difficulty")))
