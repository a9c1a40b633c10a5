from dataclasses import replace

import pytest
from examples import ROOT, study

from fpt.corpora.reading import check_language, read_corpus
from fpt.errors import FptError

CORPORA = study().corpora


@pytest.mark.parametrize(("true", "declared"), [("zh", "en"), ("en", "zh")])
def test_a_corpus_in_the_other_language_is_refused(true, declared):
    with pytest.raises(FptError, match=f"`language: {declared}`. Write `language: {true}`"):
        read_corpus(replace(CORPORA[f"sample_{true}"], language=declared), ROOT)


def test_stray_texts_pass():
    check_language(["我用iPhone看NBA的比赛。", "The end.", "今天下雨。"], CORPORA["sample_zh"])


@pytest.mark.parametrize(("declared", "name"), [("en", "fr"), ("es", "fr"), ("ru", "fr")])
def test_a_third_language_must_be_declared(declared, name):
    texts = ["Le chat dort sur la table.", "Nous allons au marché avec les enfants.", "Oui."]
    check_language(texts, replace(CORPORA["sample_en"], language=name))
    with pytest.raises(FptError, match=f"language: {name}"):
        check_language(texts[:2], replace(CORPORA["sample_en"], language=declared))
