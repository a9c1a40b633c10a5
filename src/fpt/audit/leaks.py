"""Test texts of an official split that a model may have met in training."""

from collections.abc import Iterator

import pandas as pd

from fpt.audit.findings import Finding, counted
from fpt.corpora.near_duplicates import near_duplicates

LEAK = "across_split"


def leak_findings(corpus: pd.DataFrame) -> Iterator[Finding]:
    """`corpus` has a `role` for each text. Equal texts always share a group."""
    ids, roles = corpus["id"].tolist(), corpus["role"].tolist()
    cases: dict[str, str] = {}
    for *pair, overlap in sorted(near_duplicates(list(corpus["text"])), key=lambda p: -p[2]):
        other, test = sorted(map(int, pair), key=lambda row: roles[row] == "test")
        if roles[test] == "test" != roles[other]:
            likeness = f"has {overlap:.0%} in common with"
            cases.setdefault(ids[test], f"{likeness} {ids[other]} ({roles[other]})")
    tested = corpus[corpus["role"] == "test"]
    seen = corpus.drop(tested.index).drop_duplicates("group")
    for row in tested.merge(seen, on="group", suffixes=("", "_seen")).to_dict("records"):
        cases.setdefault(row["id"], f"is in one group with {row['id_seen']} ({row['role_seen']})")
    if cases:
        yield Finding(
            LEAK,
            f"{len(cases):,} of {counted(len(tested), 'test text')} with a copy or version "
            "among the train or dev texts",
            "The official split is used as it is, so its scores are likely too high. Remove these "
            "texts, or remove `partition` to have the corpus split by groups.",
            tuple(f"{own} {case}" for own, case in cases.items()),
            tuple(cases),
        )
