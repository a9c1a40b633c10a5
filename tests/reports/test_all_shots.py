"""`k: all`, from the settings to the tables."""

import pandas as pd
import pytest
from reports.stored import ON_THE_BOARD, all_scores, planned, rows_of, stored_study

from fpt.corpora.splits.few_shot import k_shot
from fpt.errors import FptError
from fpt.formats.parquet import read_parquet, write_parquet
from fpt.settings.corpus import ALL
from fpt.study.reports.figures import draw
from fpt.study.reports.scores import for_storing, from_storage, headline_metrics, learning_curves
from fpt.study.reports.tables import tables_of
from fpt.study.runs.names import Run
from fpt.study.settings.loading import read_snapshot, write_snapshot


def test_all_has_one_draw_and_a_name_that_leads_back_to_it(tmp_path):
    plan = planned(methods=["fpt"], k=["all", 2], draws=2, seeds=2)
    runs = plan.scored_runs()
    assert [run.split for run in runs[::2]] == ["kall-draw0", "k2-draw0", "k2-draw1"]
    assert [Run.named(run.name) for run in runs] == runs
    assert read_snapshot(write_snapshot(plan.study, tmp_path)) == plan.study


def test_it_may_stand_alone_and_no_other_word_may():
    assert planned(methods=["fpt"], k="all").study.k_of("fpt") == (ALL,)
    assert planned(methods=["hp"], entries={"hp": {"k": "all"}}).study.k_of("hp") == (ALL,)
    with pytest.raises(FptError, match=r"grid\.k\.1 is 'most'\. Write a whole number, or all\."):
        planned(methods=["fpt"], k=[1, "most"])


def test_every_training_and_dev_text_is_used():
    roles = ["train"] * 3 + ["dev"] * 2 + ["test"]
    sides = pd.DataFrame({"corpus": "c", "id": list("abcdef"), "role": roles})
    assert k_shot(sides.assign(level=list("xxyxxy")), sides, ALL, 0)["role"].tolist() == roles


def test_it_stands_after_the_few_shot_rows_and_outside_their_mean(tmp_path):
    shown = {"shown_in": [*ON_THE_BOARD["shown_in"], "table_prompts", "table_ablation"]}
    plan = stored_study(
        lambda run: {"right": 9 if run.k == ALL else 2 + run.draw},
        methods=["fpt", "ft"],
        entries={"fpt": shown, "ft": shown},
        k=["all", 2],
        draws=2,
    )
    write_parquet(for_storing(all_scores(plan)), tmp_path / "scores.parquet")
    stored = read_parquet(tmp_path / "scores.parquet")
    assert stored["k"].isna().tolist() == [True, False, False] * 2
    assert headline_metrics(stored)["one"]["ft"]["kall"]["accuracy"] == 0.9
    assert learning_curves(stored)["k"].tolist() == [2, 2]

    scores = from_storage(stored)
    table, _ = tables_of(plan, "table_prompts", scores)
    assert [(row[0], row[2][:5]) for row in rows_of(table)[::2]] == [
        ("2", "25.00"),
        ("all", "90.00"),
    ]
    assert "k = all" in table.caption
    assert tables_of(plan, "table_ablation", scores)[0].header[2:] == ["k = 2", "k = all"]
    board = tables_of(plan, "table_leaderboard", scores)[1]
    cells = list(zip(board.header, rows_of(board)[0], strict=True))
    figures = [next(cell[:4] for name, cell in cells if name == own) for own in ("k = all", "Mean")]
    assert figures == ["90.0", "25.0"]
    draw(plan, "figure_learning_curves", tmp_path, scores)
