import pytest

from fpt.features.annotation import Token
from fpt.features.syntax import height, phrases, trees
from tests.features.handmade import parsed

SENTENCE = (
    "Her/PRON/poss/2 old/ADJ/amod/2 dog/NOUN/nsubj/4 often/ADV/advmod/4 barks/VERB/ROOT/4 "
    "at/ADP/prep/4 two/NUM/nummod/7 cats/NOUN/pobj/5 because/SCONJ/mark/10 it/PRON/nsubj/10 "
    "is/AUX/advcl/4 very/ADV/advmod/12 angry/ADJ/acomp/10 ./PUNCT/punct/4"
)


def totals(sentence):
    features = phrases(parsed(sentence))
    return {n[3:5]: value for n, value in features.items() if n.startswith("to_") and value}


def test_phrases_of_a_whole_sentence():
    # dog, cats, it | barks, is | because it is | at | very angry | often
    assert totals(SENTENCE) == {"No": 3, "Ve": 2, "Su": 1, "Pr": 1, "Aj": 1, "Av": 1}
    features = phrases(parsed(SENTENCE, "Run/VERB/ROOT/0"))
    assert features["ra_NoSuP_C"] == 3 / 1
    assert features["ra_PrVeP_C"] == 1 / 3
    assert features["as_NoPhr_C"] == 3 / 2
    assert features["at_NoPhr_C"] == 3 / 11  # "at", "it", "is" and "." are not in W.


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("broken/VERB/amod/2 tea/NOUN/compound/2 cups/NOUN/ROOT/2", {"No": 1}),
        ("ran/VERB/ROOT/0 to/PART/aux/2/TO win/VERB/advcl/0", {"Ve": 3}),
        ("gave/VERB/ROOT/0 up/ADP/prt/0", {"Ve": 1}),
        ("very/ADV/advmod/1 old/ADJ/amod/2 men/NOUN/ROOT/2", {"Aj": 1, "No": 1}),
        ("red/ADJ/ROOT/0 and/CCONJ/cc/0 blue/ADJ/conj/0", {"Aj": 1}),
    ],
)
def test_what_does_and_does_not_head_a_phrase(sentence, expected):
    assert totals(sentence) == expected


def test_trees():
    # The longest path is barks > at > cats > two; "Run" is a tree of one node.
    assert trees(parsed(SENTENCE, "Run/VERB/ROOT/0")) == {
        "to_TreeH_C": 4 + 1,
        "as_TreeH_C": 5 / 2,
        "at_TreeH_C": 5 / 11,
        "to_FTree_C": 13 + 1,
        "as_FTree_C": 14 / 2,
        "at_FTree_C": 14 / 11,
    }


def test_a_tree_deeper_than_pythons_stack():
    chain = [Token("and", "and", "X", "", "conj", max(0, i - 1)) for i in range(20_000)]
    assert height(chain) == 20_000
