from math import log, sqrt

import pytest
from pytest import approx

from fpt.errors import FptError
from fpt.features.annotation import Annotation, Token
from fpt.features.lexical import load_norms, type_token, variation, word_norms
from tests.features.handmade import parsed, plain


def test_w_holds_the_lemmas_of_alphabetic_tokens_of_three_letters():
    lemmas = {"was": "be", "is": "be", "B52": "b52", "mice": "mouse"}
    text = Annotation([[Token(text, lemma, "X", "", "", 0) for text, lemma in lemmas.items()]])
    assert text.words == ["be", "mouse"]


def test_variation_counts_distinct_lemmas_however_often_they_occur():
    features = variation(parsed("Dog/NOUN dog/NOUN cat/NOUN dog/VERB", "cat/NOUN hen/NOUN"))
    assert {name: value for name, value in features.items() if value} == approx(
        {
            "SimpNoV_S": 3 / 5,
            "SquaNoV_S": 3**2 / 5,
            "CorrNoV_S": 3 / sqrt(2 * 5),
            "SimpVeV_S": 1 / 1,
            "SquaVeV_S": 1**2 / 1,
            "CorrVeV_S": 1 / sqrt(2 * 1),
        }
    )


def test_type_token_ratios():
    # Forward: "cat dog cat" sinks to 2/3, one factor; "hen fox owl hen" ends at 3/4.
    forward = 7 / (1 + (1 - 3 / 4) / 0.28)
    # Backward: 3/4, 4/5 and 5/6 stay above 0.72, and the last word brings 5/7: one factor.
    backward = 7 / 1
    assert type_token(plain("cat dog cat hen fox owl hen")) == approx(
        {
            "SimpTTR_S": 5 / 7,
            "CorrTTR_S": 5 / sqrt(2 * 7),
            "BiLoTTR_S": log(5) / log(7),
            "UberTTR_S": log(5) ** 2 / log(7 / 5),
            "MTLDTTR_S": (forward + backward) / 2,
        }
    )


def test_without_a_repeated_word_uber_and_mtld_are_undefined_and_so_zero():
    features = type_token(plain("cat dog hen"))
    assert features["UberTTR_S"] == features["MTLDTTR_S"] == 0


@pytest.fixture
def tables(tmp_path):
    (tmp_path / "AoAKuperman.csv").write_text(
        "Word,AoA_Kup,AoA_Kup_lem,AoA_Bird_lem,AoA_Bristol_lem,AoA_Cort_lem\n"
        "null,11,12,none,NA,13\n"
        "none,4,5,,6,7\n"
    )
    (tmp_path / "SUBTLEXus.csv").write_text(
        "Word_lowercased,FREQcount,CDcount,FREQlow,Cdlow,SUBTLWF,Lg10WF,SUBTLCD,Lg10CD\n"
        "null,1,2,3,4,5,6,7,8\n"
        "nan,10,20,30,40,50,60,70,80\n",
        encoding="utf-8-sig",
    )
    return tmp_path


def test_norms_sum_their_own_column_and_null_is_a_word(tables):
    features = word_norms(plain("null none null", "nan unlisted"), load_norms(tables))
    assert features["to_AAKuW_C"] == 11 + 4 + 11
    assert features["to_AABiL_C"] == 0
    assert features["to_AABrL_C"] == 6
    assert features["to_AACoL_C"] == 13 + 7 + 13
    assert features["as_SbFrQ_C"] == (1 + 1 + 10) / 2
    assert features["at_SbL1C_C"] == (8 + 8 + 80) / 5


def test_a_damaged_table_names_the_folder_to_delete(tables):
    (tables / "SUBTLEXus.csv").write_text("")
    with pytest.raises(FptError, match="Delete") as caught:
        load_norms(tables)
    assert str(tables) in str(caught.value)
