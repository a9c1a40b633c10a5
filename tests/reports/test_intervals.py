"""Intervals allow for the choice of test texts, by group."""

import math

import numpy as np
import pandas as pd
import pytest
from reports.stored import ON_THE_BOARD, all_scores, rows_of, stored_study

from fpt.formats.parquet import read_parquet, write_parquet
from fpt.study.publishing.ledger import as_rows, as_scores
from fpt.study.reports.jackknife import BLOCKS, COLUMNS, blocks_of, changes
from fpt.study.reports.statistics import DrawMeans, estimate, paired_t
from fpt.study.reports.tables import tables_of


def test_with_draws_that_agree_the_interval_is_students_over_the_books():
    # Four books of ten texts, with 2, 4, 6 and 8 right: a deviation of 0.2582, and t is 3.182.
    right = np.concatenate([np.arange(10) < count for count in (2, 4, 6, 8)])
    true = np.arange(40) % 2
    blocks = blocks_of(list(np.repeat(list("abcd"), 10)), true)
    run = changes(true, np.where(right, true, 1 - true), 2, blocks) | {"accuracy": 0.5}
    scores = pd.DataFrame([run | {"draw": draw} for draw in range(4)])
    published = as_scores(as_rows(scores.assign(corpus="c", method="m", k=1)))
    found = DrawMeans(published, "accuracy").estimate("c", "m", [1])
    assert found == pytest.approx((0.5, 3.182 * 0.2582 / 2), abs=1e-3)


def test_groups_stay_whole_and_blocks_share_the_levels_in_any_order():
    groups, levels = np.arange(240) // 2, np.arange(240) // 80
    blocks = blocks_of(list(map(str, groups)), levels)
    assert (blocks[::2] == blocks[1::2]).all()
    assert pd.crosstab(blocks, levels).to_numpy().tolist() == [[4, 4, 4]] * BLOCKS
    assert (blocks_of(list(map(str, groups[::-1])), levels[::-1]) == blocks[::-1]).all()


@pytest.mark.parametrize("deviations", [(1, 3, 1), (1, 1, 3), (0.2, 3, 0.2), (1, 0, 1)])
def test_the_interval_holds_the_truth_about_95_times_in_100(deviations):
    """The deviations are those of a draw, a book, and a book in one draw."""
    random, held = np.random.default_rng(0), []
    for _ in range(600):
        shapes = ((4, 1), (1, 10), (4, 10))
        cells = sum(random.normal(0, *each) for each in zip(deviations, shapes, strict=True))
        total = cells.sum(axis=1, keepdims=True)
        rows = np.hstack([total / 10, (total - cells) / 9])
        mean, margin = estimate(rows)
        held.append(abs(mean) < margin)
    assert 0.92 < np.mean(held) < 0.98
    assert (paired_t(rows).p > 0.05) == held[-1]


def lead_of(change=lambda scores: scores, groups="abc"):
    """One method is always right on the first level's texts alone, and the other never."""
    answers = {"first": [0, 0, 0] * 3 + [0], "none": [1, 0, 0] * 3 + [1]}
    plan = stored_study(
        lambda run: {"predicted": answers[run.method]},
        entries=dict.fromkeys(answers, ON_THE_BOARD),
        methods=list(answers),
        draws=4,
        compare_with="none",
    )
    corpus = plan.results.corpus("one")
    write_parquet(read_parquet(corpus).assign(group=list(groups)), corpus)
    table = tables_of(plan, "table_leaderboard", change(all_scores(plan)))[2]
    return rows_of(table)[0][-2:], table.caption


def test_a_lead_on_one_book_of_three_is_not_significant():
    # Without each book the lead is 0, 4/7 and 4/7: an error of 8/21, and t is 4.303.
    (lead, p), caption = lead_of()
    assert lead == "+40.0 (±163.9)"
    assert float(p) == pytest.approx(1 - 1.05 / math.sqrt(2 + 1.05**2), abs=1e-3)
    assert "no interval or test" not in caption


def test_older_rows_and_a_single_group_give_no_interval():
    cells, caption = lead_of(lambda scores: scores.drop(columns=list(COLUMNS.values())))
    assert cells == ["+40.0", "–"] and "no interval or test" in caption
    assert lead_of(groups="aaa")[0] == ["+40.0", "–"]
