"""An encoder is never pre-trained on what it is scored on."""

from dataclasses import replace

import pandas as pd
import pytest
from examples import study

from fpt.errors import FptError
from fpt.methods.catalogue import language_recipes
from fpt.settings.pretraining import encoder_signal
from fpt.study.pretraining import planning
from fpt.study.pretraining.corpora import pretraining_corpora
from fpt.study.settings.recipes import recipes

PLUS = study(preset="plus")


def pretraining(settings, corpus):
    recipe = recipes(settings, "fpt_plus", corpus)[0]
    return encoder_signal(recipe, settings.corpora[corpus].language).pretraining


@pytest.mark.parametrize(
    ("corpus", "expected"),
    [
        ("readmepp", ("open_texts", "cefr_sp", "swipe")),
        ("cefr_sp", ("open_texts", "swipe")),
        ("cmer5", ("mainland_textbooks",)),
        ("mainland", ()),  # It holds the same files.
    ],
)
def test_the_scored_corpus_is_left_out(corpus, expected):
    found = pretraining(PLUS, corpus)
    assert found.corpora == expected
    assert (corpus in found.held_out) == bool(expected)


def test_the_target_of_a_transfer_is_left_out():
    domains = {"pairs": [["readmepp", "cefr_sp"]], "methods": ["fpt_plus"]}
    found = pretraining(study(preset="plus", domains=domains), "readmepp")
    assert found.corpora == ("open_texts", "swipe")


def test_a_text_that_overlaps_a_held_out_one_is_dropped(monkeypatch):
    monkeypatch.setattr("fpt.study.pretraining.corpora.anchor_corpora", lambda settings: [])
    story = "one fine day a small red hen found a grain of wheat in the yard"
    texts = [f"Listen. {story.upper()}!", "A hen found wheat.", "Agriculture preceded literacy."]
    own = pd.DataFrame({"text": texts, "level": pd.Categorical([0, 0, 1])})
    settings = replace(pretraining(PLUS, "cefr_sp"), corpora=("swipe",))
    tables = {name: pd.DataFrame({"text": [story]}) for name in settings.held_out} | {"swipe": own}
    (kept,) = pretraining_corpora(settings, tables)
    assert (kept.texts, kept.levels.tolist()) == (texts[1:], [0, 1])


def test_corpora_share_an_encoder_and_a_language_has_its_own_settings():
    found = {pretraining(PLUS, corpus) for corpus in PLUS.grid.corpora}
    assert sorted((each.language, each.steps) for each in found) == [("en", 240), ("zh", 1000)]
    assert planning.outside_corpora(PLUS) == [
        "open_texts",
        "cefr_sp",
        "swipe",
        "mainland_textbooks",
    ]


def test_the_demo_and_a_grader_need_no_corpus():
    assert planning.outside_corpora(study()) == []
    (recipe,) = language_recipes(PLUS, "fpt_plus", "en")
    assert encoder_signal(recipe, "en").pretraining.corpora == ()


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"select": [{"window": 8}]}, "fixed before any example"),
        ({"settings": {"pretraining_corpora": ["swpe"]}}, "swipe"),
        ({"settings": {"by_language": {"en": {"windws": 2}}}}, "windows"),
    ],
)
def test_a_slip_in_the_settings_is_named(entry, message):
    with pytest.raises(FptError, match=message):
        pretraining(study(preset="plus", methods={"fpt_plus": entry}), "readmepp")
