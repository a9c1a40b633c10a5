from itertools import combinations
from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from fpt.features.annotation import Annotation
from fpt.features.discourse import entity_density, entity_grid, local_coherence, transitions
from tests.features.handmade import parsed, plain

#        1  2  3
# DOGS   S  S  O     In 2 it is also the object of a preposition; the higher role wins.
# CATS   O  N  S
# PARK   N  X  N
STORY = parsed(
    "Dogs/NOUN/nsubj/1 chase/VERB/ROOT/1 cats/NOUN/dobj/1",
    "Park/PROPN/compound/1 dogs/NOUN/nsubjpass/2 led/VERB/ROOT/2 by/ADP/agent/2 dogs/NOUN/pobj/3",
    "Cats/NOUN/nsubj/1 fear/VERB/ROOT/1 dogs/NOUN/dobj/1",
)

grids = st.lists(st.dictionaries(st.sampled_from("abcde"), st.integers(1, 3)), max_size=14)


def test_a_repeated_mention_is_one_distinct_entity():
    text = Annotation(plain("one two six", "ten red").sentences, ["Rome", "Ann", "Rome"])
    assert entity_density(text) == {
        "to_EntiM_C": 3,
        "as_EntiM_C": 3 / 2,
        "at_EntiM_C": 3 / 5,
        "to_UEnti_C": 2,
        "as_UEnti_C": 2 / 2,
        "at_UEnti_C": 2 / 5,
    }


def test_transitions_are_read_along_each_entitys_row():
    shares = {n: v for n, v in entity_grid(STORY).items() if n.startswith("ra_") and v}
    pairs = ("SS", "SO", "ON", "NS", "NX", "XN")
    assert shares == {f"ra_{pair}To_C": 1 / (3 * 2) for pair in pairs}


def test_a_pronoun_is_an_entity_and_two_absences_are_a_transition():
    features = entity_grid(parsed("It/PRON/nsubj/0", "Go/VERB/ROOT/0", "Go/VERB/ROOT/0"))
    assert features["ra_SNTo_C"] == features["ra_NNTo_C"] == 1 / (1 * 2)


def test_local_coherence():
    # 1-2 share DOGS (3·3); 2-3 share DOGS (3·2); 1-3, two apart, share DOGS (3·2) and CATS (2·3).
    assert {n: v for n, v in entity_grid(STORY).items() if n.startswith("LoCo")} == approx(
        {
            "LoCohPA_S": (9 + 6 + 12) / 3,
            "LoCohPW_S": (1 + 1 + 2) / 3,
            "LoCohPU_S": (1 + 1 + 1) / 3,
            "LoCoDPA_S": (9 + 6 + 12 / 2) / 3,
            "LoCoDPW_S": (1 + 1 + 2 / 2) / 3,
            "LoCoDPU_S": (1 + 1 + 1 / 2) / 3,
        }
    )


def test_sentences_more_than_500_apart_are_not_compared():
    grid = [{} for _ in range(1200)]
    grid[499] = grid[999] = {"NEAR": 3}
    grid[100] = grid[601] = {"FAR": 2}
    features = local_coherence(grid)
    assert features["LoCohPA_S"] == approx(3 * 3 / 1200)
    assert features["LoCoDPU_S"] == approx(1 / 500 / 1200)


@settings(derandomize=True, deadline=None)
@given(grids.filter(lambda grid: len(grid) > 1 and any(grid)))
def test_the_16_transitions_are_shares_of_one_whole(grid):
    shares = transitions(grid).values()
    assert len(shares) == 16
    assert min(shares) >= 0
    assert sum(shares) == approx(1)


@settings(derandomize=True, deadline=None)
@given(grids.filter(len), st.integers(1, 15))
def test_coherence_equals_a_loop_over_all_pairs(grid, window):
    expected = {f"LoCo{kind}P{projection}_S": 0 for kind in "hD" for projection in "AWU"}
    for (i, first), (j, second) in combinations(enumerate(grid), 2):
        products = [first[entity] * second[entity] for entity in first if entity in second]
        if products and j - i <= window:
            for projection, term in (("A", sum(products)), ("W", len(products)), ("U", 1)):
                expected[f"LoCohP{projection}_S"] += term / len(grid)
                expected[f"LoCoDP{projection}_S"] += term / (j - i) / len(grid)
    with patch("fpt.features.discourse.WINDOW", window):
        assert local_coherence(grid) == approx(expected)
