from reports.stored import ON_THE_BOARD, all_scores, rows_of, stored_study

from fpt.study.reports.building import tables_of
from fpt.study.reports.targets import files_of

TARGET = "table_leaderboard"


def board(outcome, entries, **grid):
    """Each table by the ending of its name."""
    entries = {name: ON_THE_BOARD | entry for name, entry in entries.items()}
    if "fpt" in entries:
        entries["fpt"]["kind"] = "feature_prompt"
    plan = stored_study(outcome, entries=entries, methods=["fpt_no_features", *entries], **grid)
    tables = tables_of(plan, TARGET, all_scores(plan))
    assert {table.name for table in tables} == {path.stem for path in files_of(plan, TARGET)}
    return {table.name.removeprefix(TARGET): table for table in tables}


def test_the_draw_is_the_unit_and_tests_pair_the_draws_that_both_have():
    def outcome(run):
        if run.method == "fpt":  # 2, 3, 4 at k = 1 and 3, 4, 5 at k = 2, once seeds are averaged
            return {"right": run.k + run.draw + 2 * run.seed}
        return {"right": {1: [6, 7, 9, 2], 2: [8, 9, 10, 1]}[run.k][run.draw], "encoder": None}

    entries = {"fpt": {"seeds": 2}, "quick": {"draws": 4}}
    tables = board(outcome, entries, k=[1, 2], draws=3)
    assert tables[""].header[:6] == ["Method", "Encoder", "Draws", "k = 1", "k = 2", "Mean"]
    # Student's t is 3.182 for 4 draws and 4.303 for 3. The deviations are 29.44, 40.82 and 34.88
    # points, and 10 for FPT. At k = 2 the lead is the same in every draw, so there is no test.
    assert [row[:6] for row in rows_of(tables[""])] == [
        ["quick", "", "4", "60.0↑* (±46.8)", "70.0* (±65.0)", "65.0↑* (±55.5)"],
        ["FPT", "tiny", "3", "30.0 (±24.8)", "40.0 (±24.8)", "35.0 (±24.8)"],
    ]
    # Leads of 45, 45 and 50: t = 28, and with 2 degrees of freedom p = 1 - t / sqrt(2 + t²).
    (row,) = rows_of(tables["_tests"])
    assert row[:6] == ["quick", "", "1, 2", "3", "+46.7 (±7.2)", "0.001↑"]


def test_a_method_on_some_corpora_and_k_is_compared_there_and_has_no_mean():
    entries = {"big": {"corpora": ["two"], "k": [1]}, "fpt": {}}
    tables = board(
        lambda run: {"right": 4 + run.k + (run.method == "big")},
        entries,
        corpora=["one", "two"],
        k=[1, 2],
    )
    assert [row[:1] + row[3:6] for row in rows_of(tables[""])] == [
        ["FPT", "50.0", "60.0", "55.0"],
        ["FPT", "50.0", "60.0", "55.0"],
        ["big", "60.0*", "–", "–"],
    ]
    assert tables["_tests"].headings == ("Two",)
    assert rows_of(tables["_tests"])[0][2:6] == ["1", "1", "+10.0", "–"]


def test_one_unscored_run_leaves_neither_a_mean_nor_a_test():
    def outcome(run):
        return {"status": "failed"} if run[1:4] == ("quick", 1, 2) else {"right": run.draw}

    tables = board(outcome, {"fpt": {}, "quick": {}}, draws=3)
    assert rows_of(tables[""])[1][3:] == rows_of(tables["_tests"])[0][4:] == ["–"] * 4
    assert "(failed)" in tables[""].caption


def test_excerpts_and_ranges():
    def outcome(run):
        excerpts = [0, 0, 0, 0] if run.corpus == "cut" else []
        return {"predicted": [1] * 10, "excerpts": excerpts, "doubt": 0.05 * run.k}

    tables = board(outcome, {"quick": {}}, corpora=["one", "cut"], k=[1, 4])
    assert list(tables) == ["", "_excerpts", "_ranges"]
    assert rows_of(tables["_excerpts"]) == [["quick", "tiny", *["30.0", "50.0"] * 3]]
    assert "(9 words for cut)" in tables["_excerpts"].caption
    # With 20% on level 0, the range takes it in, and its four texts.
    assert rows_of(tables["_ranges"])[0][2:] == ["30.0", "1.00", "70.0", "2.00"]
    assert "arrow" not in tables[""].caption
