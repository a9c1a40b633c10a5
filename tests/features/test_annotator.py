import pytest

from fpt.downloads.spacy_pipelines import ENGLISH_PIPELINE
from fpt.errors import FptError
from fpt.features.annotation import Token
from fpt.features.annotator import annotate, load_pipeline


def test_heads_are_positions_in_their_own_sentence():
    nlp = load_pipeline(ENGLISH_PIPELINE.folder())
    empty, text = annotate(["", "We live in London.\nShe chased us."], nlp)
    assert empty.sentences == []
    assert text.mentions == ["London"]
    assert text.sentences[1][:2] == [
        Token("She", "she", "PRON", "PRP", "nsubj", head=1),
        Token("chased", "chase", "VERB", "VBD", "ROOT", head=1),
    ]


def test_a_pipeline_that_cannot_parse_is_refused(tmp_path):
    import spacy

    spacy.blank("en").to_disk(tmp_path)
    with pytest.raises(FptError, match="has no ner, parser, tagger"):
        load_pipeline(tmp_path)


def test_a_folder_that_does_not_load_is_named(tmp_path):
    with pytest.raises(FptError, match="Cannot load the spaCy pipeline") as caught:
        load_pipeline(tmp_path)
    assert str(tmp_path) in str(caught.value)
