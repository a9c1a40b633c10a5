from math import sqrt

import pytest
from pytest import approx

from fpt.features.shallow import formulas
from fpt.features.tally import count_syllables
from tests.features.handmade import plain


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("cat", 1),
        ("the", 1),
        ("MAKE", 1),
        ("makes", 2),
        ("agree", 2),
        ("happy", 2),
        ("beautiful", 3),
        ("nth", 0),
    ],
)
def test_syllables(word, expected):
    assert count_syllables(word) == expected


def test_the_six_formulas():
    # 7 words; 1+3+1+1 + 1+1+3 = 11 syllables; 2+8+3+2 + 2+2+9 = 28 letters; 2 hard words.
    assert formulas(plain("An elephant sat up .", "It is beautiful 42 !")) == approx(
        {
            "FleschG_S": 0.39 * 7 / 2 + 11.8 * 11 / 7 - 15.59,
            "AutoRea_S": 0.37 * 7 / 2 + 5.84 * 28 / 7 - 26.01,
            "ColeLia_S": 5.88 * 28 / 7 - 29.6 * 2 / 7 - 15.8,
            "SmogInd_S": 1.043 * sqrt(30 * 2 / 2) + 3.1291,
            "Gunning_S": ((7 + 2 * 2) / 2 - 3) / 2,
            "LinseaW_S": (7 + 2 * 2) / 2 / 2 - 1,
        }
    )


def test_linsear_stops_subtracting_one_above_20_points():
    assert formulas(plain("cat " * 20))["LinseaW_S"] == 20 / 2 - 1
    assert formulas(plain("cat " * 21))["LinseaW_S"] == 21 / 2


def test_a_text_without_words_has_no_grade():
    assert set(formulas(plain("? 42 !")).values()) == {0}
