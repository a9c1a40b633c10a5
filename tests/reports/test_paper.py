"""The copied figures must bear out what the paper's prose says of them."""

import pytest

from fpt.study.reports.paper import paper_accuracy, paper_sizes
from fpt.study.reports.scores import Key
from fpt.study.reports.targets import PAPER_CORPORA


def mean(target, *key):
    return float(paper_accuracy(target, Key(*key)).text)


def test_fpts_lead_over_the_soft_prompt_on_chineselr():
    leads = [
        mean("table_prompts", "chineselr", "fpt", k) - mean("table_prompts", "chineselr", "sp", k)
        for k in (1, 2, 4, 8, 16)
    ]
    # The prose has 7.9 for the last, though its table gives 7.81.
    assert leads == pytest.approx([8.41, 14.1, 10.15, 9.94, 7.81])


@pytest.mark.parametrize(
    ("corpus", "lead"), [("chineselr", 11.28), ("weebit", 5.8), ("cambridge", 11.66)]
)
def test_fpts_lead_over_the_best_fusion_method(corpus, lead):
    best = max(mean("table_fusion", corpus, method, 2) for method in ("ft", "svm", "con", "pf"))
    assert mean("table_fusion", corpus, "fpt_cls", 2) - best == pytest.approx(lead)


@pytest.mark.parametrize(("corpus", "drop"), [("chineselr", 12.37), ("weebit", 4.29)])
def test_the_drop_without_features(corpus, drop):
    full, bare = (mean("table_ablation", corpus, name, 4) for name in ("fpt", "fpt_no_features"))
    assert full - bare == pytest.approx(drop)


@pytest.mark.parametrize("corpus", PAPER_CORPORA)
def test_levels_add_up_and_fpt_is_the_same_in_every_table(corpus):
    whole, *levels = paper_sizes(corpus)["texts"]
    assert sum(levels) == whole
    assert mean("table_llm", corpus, "fpt", 2) == mean("table_prompts", corpus, "fpt", 2)


def test_hong_kong_has_502_texts_and_298k_characters():
    (texts, *counts), (characters, *lengths) = paper_sizes("hong_kong").values()
    assert (sum(counts), sum(lengths)) == (texts, characters)
    assert (texts, characters // 1000) == (502, 298)
