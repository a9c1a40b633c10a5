"""Choosing training settings on dev."""

import pandas as pd
import pytest
from examples import study

from fpt.corpora.splits.few_shot import with_scored_side
from fpt.errors import FptError
from fpt.settings.corpus import PartitionSettings
from fpt.study.settings.recipes import recipes

CORPUS = pd.DataFrame({"id": [f"t{n}" for n in range(60)], "level": ["a", "b"] * 30})
SIDES = CORPUS[["id"]].assign(role=["train"] * 24 + ["dev"] * 12 + ["test"] * 24)


def counts(sides):
    return sides.merge(CORPUS).groupby(["role", "level"]).size().unstack().T.to_dict("list")


def test_scoring_on_dev_leaves_no_test_text_in_any_role():
    sides = with_scored_side(SIDES, CORPUS, PartitionSettings(score_on="dev"))
    was = SIDES.set_index("id")["role"][sides["id"]].tolist()
    assert set(zip(was, sides["role"], strict=True)) == {
        ("train", "train"),
        ("train", "dev"),
        ("dev", "test"),
    }
    assert counts(sides) == {"train": [8, 8], "dev": [4, 4], "test": [6, 6]}


def test_a_sample_of_the_scored_texts_does_not_depend_on_the_rows_order():
    settings = PartitionSettings(scored_per_level=5)
    sides = with_scored_side(SIDES, CORPUS, settings)
    assert counts(sides) == {"train": [12, 12], "dev": [6, 6], "test": [5, 5]}
    assert set(with_scored_side(SIDES[::-1], CORPUS, settings)["id"]) == set(sides["id"])


def test_select_may_change_training_settings():
    entry = {"select": [{"training": {"rate_factor": 3}}, {"training": {"epochs": 2}}]}
    found = recipes(study(methods={"ft": entry}), "ft", "sample_en")
    assert [(r.training.rate_factor, r.training.epochs) for r in found] == [(3, 20), (1, 2)]
    with pytest.raises(FptError, match="has no training"):
        study(methods={"ordinal": entry})


def test_a_chosen_rate_applies_to_its_encoder_only():
    chosen = study(methods={"ft": {"rate_factors": {"bert_tiny": 3}}})
    factors = [recipes(chosen, "ft", name)[0].training.rate_factor for name in chosen.grid.corpora]
    assert factors == [3, 1]


def test_a_setting_for_one_corpus_applies_there_only_and_in_the_search():
    entry = {"settings": {"pairs_per_step": 4}, "by_corpus": {"sentences_zh": {"max_steps": 7}}}
    search = study(methods={"setfit": entry}, grid={"methods": ["setfit"], "rate_factors": [3]})
    found = [recipes(search, "setfit_x3", name)[0].settings for name in search.grid.corpora]
    assert [(own["max_steps"], own["pairs_per_step"]) for own in found] == [(100, 4), (7, 4)]


@pytest.mark.parametrize(
    ("by_corpus", "cause"),
    [
        ({"sentences": {"max_steps": 7}}, "methods.setfit.by_corpus.*sentences"),
        ({"sentences_zh": {"steps": 7}}, "methods.setfit.by_corpus.sentences_zh.*steps"),
    ],
)
def test_a_mistake_in_the_settings_for_one_corpus_is_named(by_corpus, cause):
    with pytest.raises(FptError, match=cause):
        study(methods={"setfit": {"by_corpus": by_corpus}}, grid={"methods": ["setfit"]})


def test_every_method_that_trains_an_encoder_gets_the_same_search():
    search = study(grid={"methods": ["fpt", "ordinal", "setfit"], "rate_factors": [0.3, 10]})
    assert search.grid.methods == ("fpt_x0_3", "fpt_x10", "ordinal", "setfit_x0_3", "setfit_x10")
    assert recipes(search, "setfit_x10", "sample_en")[0].training.rate_factor == 10


@pytest.mark.parametrize("preset", ["rates", "fpt_variants"])
def test_the_presets_that_choose_settings_score_on_dev(preset):
    choosing = study(preset=preset)
    assert choosing.partition.score_on == "dev"
    assert not choosing.domains.corpora and not choosing.domains.pairs
