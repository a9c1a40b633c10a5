"""What the grader shares with the study, and what its API promises its callers."""

import sys
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from grading import LEVELS, as_folder, labelled

from fpt.grading import api
from fpt.grading.model.choices import recipes_for
from fpt.grading.model.sample import Sample
from fpt.languages import get_language
from fpt.settings import LANGUAGES


def test_copies_share_a_fold():
    table = labelled(0, 5)
    texts = [*table["text"], *(text.upper() for text in table["text"])]
    folds = Sample(texts, np.tile(np.repeat([0, 1, 2], 5), 2), "en").folds(5)
    assert folds[:15].tolist() == folds[15:].tolist()
    assert set(folds) == {0, 1, 2, 3, 4}


@pytest.mark.parametrize("method", ["fpt", "fpt_bert_base"])
def test_each_language_gets_its_own_encoder(method):
    names = [recipes_for(method, code).alternatives[0].encoder.name for code in ("en", "zh")]
    assert names == ["google-bert/bert-base-uncased", "google-bert/bert-base-chinese"]


def test_the_api_prints_nothing_and_returns_what_there_is_to_say(tmp_path, capfd):
    examples = as_folder(labelled(0, 3), tmp_path / "examples")
    (examples / "easy" / "empty.txt").touch()
    texts = api.read(examples, labelled=True)
    model, _ = api.train(texts, LEVELS, estimate=True)
    api.save(model, tmp_path / "model")
    graded = api.grade(api.load(tmp_path / "model"), texts)
    assert "<html" in api.page(graded)
    assert [name for name, _ in texts.skipped] == ["easy/empty.txt"]
    assert "trained on 9 of these" in api.evaluate(model, texts).warnings[0]
    assert capfd.readouterr() == ("", "")


def test_a_third_language_is_one_module_and_one_line(monkeypatch):
    english = get_language("en")
    dutch = replace(english, name="Dutch")
    monkeypatch.setitem(sys.modules, "dutch", SimpleNamespace(LANGUAGE=dutch))
    monkeypatch.setitem(LANGUAGES, "nl", "dutch")
    easy = "De kat zit op de mat. Hij is moe. Hij wil niet naar buiten, want het is koud."
    hard = (
        "Niettegenstaande de aanzienlijke bezwaren van de gemeenteraad heeft het college besloten "
        "de herinrichting van de binnenstad onverminderd voort te zetten."
    )
    texts = api.from_strings([easy, hard])
    assert texts.language == "nl"
    texts = replace(texts, levels=texts.prose.index.to_series().map(["easy", "hard"].__getitem__))
    model, _ = api.train(texts, ["easy", "hard"], estimate=False)
    graded = api.grade(model, texts)
    assert graded.table["level"].tolist() == ["easy", "hard"]
    assert '<html lang="en">' in api.page(graded)  # It has no catalogue.
