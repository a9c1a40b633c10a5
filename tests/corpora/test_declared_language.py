from dataclasses import replace

import pytest
from examples import ROOT, study

from fpt.corpora.reading import check_language, read_corpus
from fpt.errors import FptError
from fpt.settings.corpus import CorpusSettings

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


def test_ratings_are_cut_into_levels_and_sentences_joined_into_texts(tmp_path):
    rows = ["text\tlevel\tarticle\tpart", 'Er sagt "ja.\t1.375\ta\t1', "Sie geht.\t1.2\ta\t1"]
    rows += ["Das ist gut.\t1.49\ta\t2", "Wir sind nicht hier.\t1.5\ta\t1"]
    (tmp_path / "t.tsv").write_text("\n".join(rows))
    corpus = CorpusSettings(
        path="t.tsv",
        layout="table",
        language="de",
        levels=("low", "high"),
        columns=("text", "level", "article", "part"),
        level_cuts=(1.5,),
        group_column="article",
        paragraph_column="part",
    )
    assert read_corpus(corpus, tmp_path).set_index("level")["text"].to_dict() == {
        "low": 'Er sagt "ja. Sie geht.\nDas ist gut.',
        "high": "Wir sind nicht hier.",
    }
