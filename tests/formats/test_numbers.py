import pytest

from fpt.errors import FptError
from fpt.formats.numbers import look_like_measurements, numbers_of


@pytest.mark.parametrize(
    "expected",
    [
        {"850L": 850, "BR100L": -100, "1,050L": 1050, "1 200": 1200},
        {"-2.559770934": -2.559770934, "−0.5": -0.5, "1.250": 1.25, ".5": 0.5, "1e-02": 0.01},
        {"3,5": 3.5, "1,250": 1.25, "4": 4, "1.000,5": 1000.5},
        {"850": 850, "1.050": 1050},
        {"1.250": 1.25, "2": 2},
        {"８５分": 85, "'-3": -3},
    ],
)
def test_numbers_as_people_write_them(expected):
    assert numbers_of(expected) == expected


def test_what_is_no_number_gets_no_value():
    assert numbers_of(["B1", "3-4", "1.2.3", "nan", "inf", "2024-01-02", "3,5", "2.5", "1.5"]) == {
        "2.5": 2.5,
        "1.5": 1.5,
    }


def test_an_unclear_comma_is_not_guessed_at():
    with pytest.raises(FptError, match="1,250 may mark decimals or thousands"):
        numbers_of(["1,250", "2,500"])


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        (range(200, 1700, 100), True),
        ([n / 7 for n in range(15)], True),
        (range(1, 13), False),
        ([1, 1.5, 2, 2.5, 3, 3.5] * 5, False),
        ([f"Unit {n}0" for n in range(15)], False),
    ],
)
def test_scores_are_told_from_the_numbers_of_levels(labels, expected):
    assert look_like_measurements(list(map(str, labels))) is expected
