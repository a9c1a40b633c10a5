"""Against lingfeat's own output for five OneStopEnglish articles."""

import hashlib
import json
from math import log, sqrt

import pytest

from fpt.languages.en.lingfeat import LINGFEAT
from fpt.languages.extraction import feature_rows


@pytest.fixture
def pairs(corpora_dir, empty_cache):
    """Our row and lingfeat's record, for each article."""
    reference = corpora_dir.parent / "spec" / "lingfeat-reference.json"
    if not reference.is_file():
        pytest.skip(f"{reference} is missing")
    records = json.loads(reference.read_text(encoding="utf-8"))["texts"]
    texts = []
    for record in records:
        text = (corpora_dir / "onestopenglish" / record["file"]).read_text(encoding="utf-8-sig")
        texts.append(" ".join(text.removeprefix("Intermediate").split()))
        assert hashlib.sha256(texts[-1].encode()).hexdigest() == record["sha256_of_prepared_text"]
    # Uncleaned, as lingfeat had them: straightening a quote can change a word's tag.
    rows = feature_rows(texts, LINGFEAT, 1)
    ours = [dict(zip(LINGFEAT.columns, row, strict=True)) for row in rows]
    return list(zip(ours, records, strict=True))


def unrepaired(record):
    groups = record["features"]
    values = {**groups["EnDF"], **groups["POSF"], **groups["PsyF"], **groups["WorF"]}
    return {name: value for name, value in values.items() if name[3:8] not in ("UEnti", "AACoL")}


def test_totals_and_ratios_equal_lingfeats(pairs):
    for ours, record in pairs:
        theirs = {n: v for n, v in unrepaired(record).items() if n.startswith(("to_", "ra_"))}
        assert len(theirs) == 52
        assert {name: ours[name] for name in theirs} == pytest.approx(theirs, rel=1e-12)


def test_means_equal_lingfeats_once_its_extra_sentence_and_word_are_removed(pairs):
    for ours, record in pairs:
        padded = {"as_": record["n_sent"], "at_": record["n_token"]}
        means = unrepaired(record) | record["features"]["ShaF"]
        del means["as_Token_C"]
        expected = {
            name: value * padded[name[:3]] / (padded[name[:3]] - 1)
            for name, value in means.items()
            if name[:3] in padded
        }
        words, sentences = record["n_token"] - 1, record["n_sent"] - 1
        expected |= {
            "TokSenM_S": words * sentences,
            "TokSenS_S": sqrt(words * sentences),
            "TokSenL_S": log(words) / log(sentences),
            "as_Token_C": words / sentences,
        }
        assert len(expected) == 50
        assert {name: ours[name] for name in expected} == pytest.approx(expected, rel=1e-12)


def test_each_group_has_lingfeats_names_in_lingfeats_order(pairs):
    ours, record = pairs[0]
    for group in record["features"].values():
        assert [name for name in ours if name in group] == list(group)
