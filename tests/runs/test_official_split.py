"""A corpus that comes with its own split, under both protocols."""

import pandas as pd
import pytest
from examples import LEVELS, study

from fpt.corpora.audit import audit_corpus
from fpt.corpora.reading import read_corpus
from fpt.corpora.sources import SAMPLE
from fpt.corpora.splits.few_shot import partition
from fpt.errors import FptError
from fpt.formats.parquet import write_parquet
from fpt.study.publishing.combining import settings_hash
from fpt.study.reports.captions import notes, official_splits
from fpt.study.runs.audits import write_findings
from fpt.study.runs.names import Run
from fpt.study.runs.plan import Plan
from fpt.study.runs.preflight import corpus_identity
from fpt.study.runs.splits import domain_split

ROLES = ["train"] * 10 + ["dev"] * 3 + ["test"] * 7
TEXTS = pd.DataFrame(
    {"id": f"{level}-{number}", "text": path.read_text(), "level": level, "role": ROLES[number]}
    for level in LEVELS
    for number, path in enumerate(sorted((SAMPLE / "en" / level).iterdir()))
)
OFFICIAL = dict(zip(TEXTS["id"], TEXTS["role"], strict=True))
WAYS = {
    "file": {"file": "roles.csv"},
    "column": {"column": "role"},
    "files": {"train": "train.csv", "dev": "d*.csv", "test": "mine/test.csv"},
}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "corpora/mine").mkdir(parents=True)
    TEXTS[["id", "role"]].to_csv("corpora/roles.csv", index=False)
    for role, rows in TEXTS.groupby("role"):
        rows.to_csv(f"corpora/mine/{role}.csv", index=False)


def planned(split=WAYS["column"], pairs=(), **reading):
    mine = {"path": "mine/*.csv", "layout": "table", "id_column": "id", "language": "en"}
    mine |= {"levels": LEVELS, "partition": split} | reading
    domains = {"corpora": ["mine"], "pairs": pairs, "methods": ["length_logistic"]}
    return Plan(study(corpora={"mine": mine}, grid={"corpora": []}, domains=domains))


def read(plan, name="mine"):
    return read_corpus(plan.study.corpora[name], plan.study.corpora_dir)


def roles_of(split):
    return dict(zip(split["id"], split["role"], strict=True))


def sides(plan):
    return roles_of(partition("mine", read(plan), plan.study.partition))


@pytest.mark.parametrize("way", WAYS)
def test_each_way_gives_the_official_split_and_max_per_level_caps_each_side(way):
    assert sides(planned(WAYS[way])) == OFFICIAL
    capped = sides(planned(WAYS[way], max_per_level=4))
    assert capped.items() <= OFFICIAL.items()
    assert pd.Series(capped).value_counts().to_dict() == {"train": 12, "test": 12, "dev": 9}


def test_folders_may_stand_for_the_sides_and_a_missing_dev_side_comes_from_train(tmp_path):
    for row in TEXTS[TEXTS["role"] != "dev"].itertuples():
        folder = tmp_path / "corpora/test/mine" / row.role / row.level
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{row.id}.txt").write_text(row.text)
    stored_as = {level: [f"*/{level}"] for level in LEVELS}
    split = {"train": "train", "test": "test"}
    found = pd.Series(
        sides(planned(split, path="test/mine", layout="folders", stored_as=stored_as))
    )
    moves = pd.Series(zip(found.index.str.partition("/").get_level_values(0), found, strict=True))
    expected = {("train", "train"): 24, ("train", "dev"): 6, ("test", "test"): 21}
    assert moves.value_counts().to_dict() == expected


def test_a_file_of_roles_may_omit_texts_and_may_list_those_that_only_leaves_out():
    TEXTS[["id", "role"]][1:].to_csv("corpora/roles.csv", index=False)
    kept = sides(planned(WAYS["file"], only="[^9]$"))
    assert kept.keys() == {name for name in OFFICIAL if name[-1] != "9"} - {"easy-0"}


def test_under_domains_no_official_test_text_is_trained_on():
    plan = planned(pairs=[["mine", "facts_en"], ["facts_en", "mine"]])
    for name in ("mine", "facts_en"):
        write_parquet(read(plan, name), plan.results.corpus(name))
    for pair in plan.study.domains.pairs:
        write_parquet(pd.DataFrame({"id": ["easy-0"]}), plan.results.shared_texts(*pair))
    splits = {run.split: domain_split(plan.study, run) for run in plan.scored_runs()}
    ours = [run.split for run in plan.scored_runs() if run.corpus == "mine"]
    assert ours == ["fold0", "fold0-less-facts_en", "to-facts_en"]
    assert roles_of(splits["fold0"]) == OFFICIAL
    assert OFFICIAL.items() - roles_of(splits[ours[1]]).items() == {("easy-0", "train")}
    for name, role, count in [("to-facts_en", "train", 29), ("to-mine", "test", 21)]:
        used = roles_of(splits[name].query("corpus == 'mine'"))
        assert [OFFICIAL[each] for each in used] == list(used.values()) == [role] * count
    with pytest.raises(FptError, match="no other folds"):
        domain_split(plan.study, Run("mine", "any", fold=1))
    said = official_splits(plan.study, plan.study.domains.pairs)
    assert all(words in said for words in ("place of folds", "training texts only", "test texts"))


def test_texts_on_two_sides_are_in_the_audit_and_the_tables_note():
    plan = planned(group_column="book")

    def audited(texts):
        for role, rows in texts.groupby("role"):
            rows.to_csv(f"corpora/mine/{role}.csv", index=False)
        findings = audit_corpus(read(plan))
        write_findings(findings, plan.results.findings("mine"))
        return findings

    texts = TEXTS.assign(book=TEXTS["id"])
    audited(texts)
    assert notes(plan.study, ["mine"]) == []
    texts.loc[[13, 14], "text"] = [texts["text"][0].upper(), texts["text"][10] + " The end."]
    texts.loc[15, "book"] = "easy-1"
    texts.loc[[2, 17], "text"] = [texts["text"][3], texts["text"][16]]  # each on one side
    assert set(audited(texts)[0].ids) == {"easy-13", "easy-14", "easy-15"}
    [note] = notes(plan.study, ["mine"])
    assert "mine has 3 of 21 test texts with a copy or version" in note


def test_another_split_reads_the_corpus_again_and_is_published_apart():
    studies = [planned(split).study for split in (None, *WAYS.values())]
    assert len({str(corpus_identity(each, "mine")) for each in studies}) == 4
    assert len({settings_hash(each, Run("mine", "length", 1, 0)) for each in studies}) == 4


@pytest.mark.parametrize(
    ("split", "message"),
    [
        ({"train": "train.csv"}, "give either"),
        ({"file": "roles.csv", "column": "role"}, "give either"),
        ({"column": "level"}, r"Row 2 of .*dev\.csv has 'easy' under level"),
        ({"train": "train.csv", "test": "test.csv"}, r"dev\.csv is none of"),
        ({"train": "t*", "dev": "dev.csv", "test": "test.csv"}, "both train and test"),
        ({"train": "[td][re][av]*", "dev": "valid.csv", "test": "test.csv"}, "has no dev text"),
    ],
)
def test_a_split_that_cannot_work_is_refused(split, message):
    with pytest.raises(FptError, match=message):
        read(planned(split))
