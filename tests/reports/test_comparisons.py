import math

import numpy as np
import pytest
from statsmodels.stats import contingency_tables
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.weightstats import DescrStatsW

from fpt.study.reports.statistics import Comparison, estimate, holm, mcnemar, paired_t


def alike(scores):
    return np.column_stack([scores] * 3)


def answers(both, first, second, neither):
    counts = [both, first, second, neither]
    return np.repeat([True, True, False, False], counts), np.repeat([True, False] * 2, counts)


@pytest.mark.parametrize("counts", [(101, 121, 59, 33), (5, 0, 7, 2), (0, 3, 2, 0), (9, 1, 0, 9)])
def test_mcnemar_against_statsmodels(counts):
    theirs = contingency_tables.mcnemar(np.reshape(counts, (2, 2)), exact=False, correction=True)
    lead = (counts[1] - counts[2]) / sum(counts)
    assert mcnemar(*answers(*counts)) == pytest.approx((lead, theirs.pvalue))


@pytest.mark.parametrize("each", [0, 3])
def test_as_many_wins_as_losses_are_no_evidence(each):
    assert mcnemar(*answers(4, each, each, 4)) == (0, 1)


@pytest.mark.parametrize("count", [4, 16])
def test_intervals_and_paired_tests_are_students_where_no_test_text_matters(count):
    values = np.random.default_rng(count).normal(0.02, 0.03, count)
    theirs, (mean, margin) = DescrStatsW(values), estimate(alike(values))
    assert (mean - margin, mean + margin) == pytest.approx(theirs.tconfint_mean())
    assert paired_t(alike(values)) == pytest.approx((theirs.mean, theirs.ttest_mean()[1]))


@pytest.mark.filterwarnings("error")
def test_no_spread_or_too_few_scores_give_no_test():
    assert math.isnan(estimate(alike([0.5, 0.6, 0.9])).margin)
    for differences in ([0.1, 0.2, 0.3], [0.3 - 0.2, 0.8 - 0.7] * 2, [math.nan] * 4):
        assert math.isnan(paired_t(alike(differences)).p)


def test_holm_against_statsmodels():
    p = [0.04, 0.001, 0.03, 0.6, 0.012, 0.7]
    family = {n: Comparison(1, value) for n, value in enumerate([*p, math.nan])}
    *corrected, untested = (test.p for test in holm(family).values())
    assert corrected == pytest.approx(multipletests(p, method="holm")[1])
    assert math.isnan(untested)
