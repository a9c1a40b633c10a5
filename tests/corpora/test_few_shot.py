import pandas as pd
import pytest
from examples import study
from hypothesis import given, settings
from hypothesis import strategies as st

from fpt.corpora.reading import read_corpus
from fpt.corpora.splits.few_shot import k_shot, partition, supply
from fpt.errors import FptError
from fpt.settings.corpus import PartitionSettings

SHARES = PartitionSettings()


def shared_groups(corpus, sides):
    return (sides.merge(corpus, on="id").groupby("group")["role"].nunique() > 1).sum()


def corpus_of(levels, groups):
    ids = [f"t{n}" for n in range(len(levels))]
    return pd.DataFrame({"id": ids, "level": pd.Categorical(levels), "group": groups})


UNEVEN = corpus_of(["a"] * 50 + ["b"] * 20 + ["c"] * 10, [f"g{n}" for n in range(80)])
SIDES = partition("c", UNEVEN, SHARES)


def ids(split, role):
    return set(split["id"][split["role"] == role])


def test_each_level_is_shared_40_20_40():
    assert supply(UNEVEN, SIDES) == {
        "train": {"a": 20, "b": 8, "c": 4},
        "dev": {"a": 10, "b": 4, "c": 2},
        "test": {"a": 20, "b": 8, "c": 4},
    }


@settings(derandomize=True, max_examples=40, deadline=None)
@given(
    st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from("pqrstuvwxyz")), min_size=1),
    st.integers(0, 9),
)
def test_a_group_is_never_on_two_sides_and_row_order_is_irrelevant(rows, seed):
    corpus = corpus_of(*map(list, zip(*rows, strict=True)))
    sides = partition("c", corpus, PartitionSettings(seed=seed))
    assert sorted(sides["id"]) == sorted(corpus["id"])
    assert sides["role"].groupby(corpus["group"]).nunique().max() == 1
    assert partition("c", corpus[::-1], PartitionSettings(seed=seed)).sort_index().equals(sides)


def test_the_seed_changes_the_partition():
    assert ids(partition("c", UNEVEN, PartitionSettings(seed=1)), "test") != ids(SIDES, "test")


def test_groups_on_two_sides_are_counted():
    assert shared_groups(UNEVEN, SIDES) == 0


def test_a_draw_takes_k_from_train_what_dev_has_and_the_whole_test_set():
    split = k_shot(UNEVEN, SIDES, k=3, draw=0)
    counts = supply(UNEVEN, split)
    assert counts["train"] == {"a": 3, "b": 3, "c": 3}
    assert counts["dev"] == {"a": 3, "b": 3, "c": 2}
    assert ids(split, "train") | ids(split, "unlabelled") == ids(SIDES, "train")
    assert ids(split, "dev") <= ids(SIDES, "dev")
    assert ids(split, "test") == ids(SIDES, "test")


def test_draws_differ_repeat_and_nest():
    def train(k, draw):
        return ids(k_shot(UNEVEN, SIDES, k, draw), "train")

    assert set() == train(0, 0) < train(1, 0) < train(4, 0) == train(4, 0) != train(4, 1)


def test_a_k_beyond_a_level_is_refused():
    with pytest.raises(FptError, match="'c' has 4 training texts, not 5"):
        k_shot(UNEVEN, SIDES, k=5, draw=0)


@pytest.mark.parametrize("name", ["onestopenglish", "readmepp"])
def test_real_groups_leave_every_level_near_its_share(corpora_dir, name):
    corpus = read_corpus(study().corpora[name], corpora_dir)
    sides = partition(name, corpus, SHARES)
    counts = pd.DataFrame(supply(corpus, sides))
    assert shared_groups(corpus, sides) == 0
    assert (counts.div(counts.sum(axis=1), axis=0) - [0.4, 0.2, 0.4]).abs().max(axis=None) < 0.02
