"""The default grader on real sentences: length counts only where it is evidence."""

from functools import cache

import numpy as np
import pandas as pd
import pytest
from examples import ROOT, study
from hypothesis import given, settings
from hypothesis import strategies as st

from fpt.corpora.metrics import level_ranges
from fpt.corpora.reading import read_corpus
from fpt.languages.extraction import feature_table
from fpt.methods.contract import Examples, Setup
from fpt.methods.ordinal.method import Ordinal
from fpt.methods.ordinal.scales import anchors, load_scale
from fpt.study.settings.recipes import recipes

CASES = ROOT / "tests/cases/grading"
CONTRACT = (CASES / "contract.txt").read_text(encoding="utf-8").strip()
NOTHING = Examples([], np.zeros((0, 0)), np.zeros(0, np.int64))


def table(texts, language="en"):
    return feature_table(pd.Series(texts), language, "difficulty_v3")


def fitted(texts, levels, method="ordinal", corpus="sample_en"):
    language = study().corpora[corpus].language
    features, names = table(texts, language), tuple(map(str, range(max(levels) + 1)))
    recipe = recipes(study(), method, corpus)[0]
    model = Ordinal(Setup(recipe=recipe, levels=names, language=language, columns=tuple(features)))
    model.fit(Examples(texts, features.to_numpy(), np.array(levels)), NOTHING, NOTHING)
    return model


@cache
def passages(level):
    known = anchors("cefr")
    return list(known["text"][known["level"] == level])


@cache
def of_articles(method="ordinal"):
    """The harder articles are longer too, as in a publisher's series."""
    sizes = {"A2": 5, "B1": 7, "B2": 10}
    texts = ["\n".join(passages(n)[at::4][:size]) for n, size in sizes.items() for at in range(4)]
    return fitted(texts, [0] * 4 + [1] * 4 + [2] * 4, method)


def test_a_short_hard_text_is_graded_on_its_language():
    features = table([CONTRACT, *passages("C1")[:10]]).to_numpy()
    assert not of_articles().length_trust(features).any()
    assert of_articles().positions(features).min() > 1.5


def test_a_long_easy_text_is_too():
    features = table(["\n".join(passages("A1") + passages("A2"))]).to_numpy()
    assert of_articles().length_trust(features) == [0] and of_articles().positions(features) < 0.5


def test_length_counts_for_texts_like_the_examples():
    texts = ["\n".join(passages("B1")[-count:]) for count in (7, 10)]
    features = table(texts).to_numpy()
    model, at = of_articles(), of_articles().setup.columns.index("length")
    assert model.length_trust(features).min() > 0.5
    assert np.diff(model.contributions(features)[:, at]) > 0.1
    assert of_articles("ordinal_blind").length_trust(features) is None


def test_length_is_no_evidence_where_the_harder_examples_are_shorter():
    model = fitted(
        [
            "My dog is big. He likes to run in the park. We play with a red ball.",
            "Although the river looks calm, it can flood the village after a week of heavy rain.",
            "The committee's reluctance to intervene exacerbated an already precarious situation.",
        ],
        [0, 1, 2],
    )
    easy = "I have a cat. It is small and black. It likes milk and fish. We play in the garden. "
    assert model.positions(table([easy, easy * 2]).to_numpy()).max() < 0.5


def test_the_same_language_gets_a_wider_range_in_a_shorter_text():
    features = np.repeat(table(["\n".join(passages("B1")[-7:])]).to_numpy(), 2, axis=0)
    model = of_articles("ordinal_blind")
    features[1, model.setup.columns.index("length")] = 8
    low, high = level_ranges(model.predict_proba(Examples(["", ""], features, np.zeros(2))))
    assert np.diff(model.positions(features)) == 0 and np.diff(high - low) > 0


@given(st.integers(0, 47), st.integers(1, 14), st.sampled_from(["A1", "B1", "C2"]))
@settings(max_examples=25, deadline=None, derandomize=True)
def test_contributions_add_up_to_a_position_that_rounds_to_the_level(start, count, level):
    model, features = of_articles(), table(["\n".join(passages(level)[start:][:count])]).to_numpy()
    (position,) = model.positions(features)
    assert model.contributions(features).sum() + model.constant == pytest.approx(position)
    probabilities = model.predict_proba(Examples([""], features, np.zeros(1)))
    assert probabilities.argmax() == np.clip(round(position), 0, 2)


def test_a_saved_model_weighs_length_as_before(tmp_path):
    features = table([CONTRACT, "\n".join(passages("B1")[-5:])]).to_numpy()
    of_articles().save(tmp_path / "saved")
    examples = Examples(["", ""], features, np.zeros(2))
    loaded = Ordinal.load(tmp_path / "saved").predict_proba(examples)
    assert loaded == pytest.approx(of_articles().predict_proba(examples))


def test_a_scale_that_runs_backwards_is_mirrored():
    texts = [*passages("A2")[:3], *passages("B2")[:3]]
    forward, backward = fitted(texts, [0] * 3 + [1] * 3), fitted(texts, [1] * 3 + [0] * 3)
    features = table([CONTRACT, passages("B1")[0]]).to_numpy()
    assert backward.details["reversed"] and not forward.details["reversed"]
    assert backward.positions(features) == pytest.approx(1 - forward.positions(features))


def test_schoolbooks_choose_the_schoolbooks_prior(corpora_dir):
    texts = read_corpus(study().corpora["mainland_cmer"], corpora_dir).groupby("level").head(8)
    model = fitted(list(texts["text"]), list(texts["level"].cat.codes), corpus="cmer5")
    shares = model.details["priors"]
    assert shares["schoolbooks"] + shares["schoolbooks and length"] > 0.9


@pytest.mark.parametrize("corpus", ["school_readers", "cefr_sp", "swipe", "mainland"])
def test_a_prior_never_comes_from_the_corpus_that_it_is_scored_on(corpus):
    (recipe,) = recipes(study(), "ordinal", corpus)
    scale = load_scale("hsk" if corpus == "mainland" else "cefr")
    with_it, without = (
        scale.method.difficulty_set.prior(200, out) for out in (None, recipe.settings["leave_out"])
    )
    assert with_it.blind != without.blind and "school_year" not in without.deviations
    assert recipes(study(), "ordinal", "onestopenglish")[0].settings["leave_out"] is None


@pytest.mark.parametrize("scale", ["hsk", "cn-grade"])
def test_a_younger_brother_makes_a_text_hardly_harder(scale):
    text = (CASES / "easy-chinese.txt").read_text(encoding="utf-8").strip()
    features = table([text, text.replace("弟弟", "朋友")], "zh").to_numpy()
    with_him, with_a_friend = load_scale(scale).method.positions(features)
    assert with_him < min(with_a_friend + 0.25, 1.5)
