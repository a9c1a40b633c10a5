import pandas as pd
import pytest
from examples import study
from hypothesis import given, settings
from hypothesis import strategies as st

from fpt.corpora.reading import read_corpus
from fpt.corpora.splits import domains
from fpt.corpora.splits.domains import check_formatting, shared_texts
from fpt.errors import FptError


def corpus_of(counts, group_size=1):
    levels = [level for level, count in enumerate(counts) for _ in range(count)]
    return pd.DataFrame(
        {
            "id": [f"t{row}" for row in range(len(levels))],
            "level": pd.Categorical(levels, ordered=True),
            "group": [f"g{row // group_size}" for row in range(len(levels))],
        }
    )


def ids(split, role):
    return set(split["id"][split["role"] == role])


def counted(split, corpus):
    rows = split.merge(corpus, on="id")
    return {
        role: part["level"].value_counts(sort=False).tolist() for role, part in rows.groupby("role")
    }


def test_five_folds_are_stratified_eight_to_one_to_one_and_hold_every_text_out_once():
    corpus = corpus_of([20, 50])
    folds = [domains.fold("c", corpus, number, 5, 0) for number in range(5)]
    for split in folds:
        assert counted(split, corpus) == {"train": [16, 40], "dev": [2, 5], "test": [2, 5]}
    held_out = [text for split in folds for role in ("dev", "test") for text in ids(split, role)]
    assert sorted(held_out) == sorted(corpus["id"])


@settings(max_examples=15, deadline=None, derandomize=True)
@given(st.lists(st.integers(12, 30), min_size=2, max_size=4), st.integers(1, 3), st.integers(2, 4))
def test_inner_folds_hold_out_each_training_text_once_and_keep_groups_whole(counts, size, folds):
    corpus = corpus_of(counts, size)
    outer = domains.fold("c", corpus, 1, 2, 0)
    inner = [domains.inner_fold(outer, corpus, number, folds, 0) for number in range(folds)]
    assert sorted(text for split in inner for text in ids(split, "test")) == sorted(
        ids(outer, "train")
    )
    for split in (outer, *inner):
        assert split.merge(corpus, on="id").groupby("group")["role"].nunique().max() == 1
    assert all(set(split["id"]) == ids(outer, "train") for split in inner)


def test_sizes_are_nested_shares_of_each_level_and_leave_the_target_alone():
    source, target = corpus_of([10, 21]), corpus_of([3, 3])
    whole = domains.transfer("source", source, "target", target)
    small, large = (domains.shrunk(whole, source, percent) for percent in (20, 60))
    assert counted(small[small["role"] == "train"], source) == {"train": [2, 5]}
    assert counted(large[large["role"] == "train"], source) == {"train": [6, 13]}
    assert ids(small, "train") < ids(large, "train")
    assert small["corpus"][small["role"] == "test"].tolist() == ["target"] * 6
    assert domains.shrunk(whole, source, 100).equals(whole)


def test_a_split_that_lacks_a_level_or_test_texts_is_refused():
    corpus = corpus_of([1, 2])
    with pytest.raises(FptError, match="no test text"):
        domains.check_usable(domains.fold("c", corpus, 4, 5, 0), corpus, "c/fold4")
    split = pd.DataFrame({"id": corpus["id"], "role": ["test", "train", "train"]})
    with pytest.raises(FptError, match="no training text at the level"):
        domains.check_usable(split, corpus, "c/fold0")


def test_only_the_sources_copies_of_target_texts_leave_it():
    story = "The old miller carried three sacks of barley over the bridge before the sun rose."
    other = "Penguins huddle together through the long winter so that no egg touches the ice."
    source = pd.DataFrame({"id": list("abc"), "text": [other, story.upper(), other]})
    assert shared_texts(source, pd.DataFrame({"text": [story]}))["id"].tolist() == ["b"]


@pytest.mark.parametrize(
    ("odd", "advice"), [("One.\nTwo.", "join_lines"), ("One , two .", "detokenise")]
)
def test_a_difference_of_format_is_refused(odd, advice):
    plain = pd.DataFrame({"text": ["One, two."]})
    check_formatting({"a": plain, "b": plain})
    with pytest.raises(FptError, match=f"Most texts of b .* `{advice}: true`"):
        check_formatting({"a": plain, "b": pd.DataFrame({"text": [odd]})})


def test_published_folds_are_read_from_the_ids():
    corpus = pd.DataFrame({"id": [f"mainland.{n}.{r}/1" for n in "01" for r in ("valid", "test")]})
    split = domains.published_fold("m", corpus, 1, study().corpora["mainland"].fold_pattern)
    assert split["role"].tolist() == ["train", "train", "dev", "test"]


def test_cefr_sp_has_the_higher_rating_and_no_trace_of_its_tokeniser(corpora_dir):
    corpus = read_corpus(study().corpora["cefr_sp"], corpora_dir)
    rows = [
        line.split("\t")
        for path in sorted(corpora_dir.glob("cefr-sp/*/*/*.txt"))
        for line in path.read_text().splitlines()
    ]
    assert (corpus["level"].cat.codes + 1).tolist() == [max(int(a), int(b)) for _, a, b in rows]
    assert corpus["text"].str.contains(r"\w [,.](?: |$)").mean() < 0.001
