from dataclasses import replace

import pytest
from reports.stored import ON_THE_BOARD, all_scores, rows_of, stored_study

from fpt.study.reports.jackknife import COLUMNS
from fpt.study.reports.tables import tables_of
from fpt.study.reports.targets import files_of
from fpt.study.runs.plan import Plan

TARGET = "table_leaderboard"


def board(outcome, entries, **grid):
    """Each table by the ending of its name."""
    entries = {name: ON_THE_BOARD | entry for name, entry in entries.items()}
    if "fpt" in entries:
        entries["fpt"]["kind"] = "feature_prompt"
    plan = stored_study(outcome, entries=entries, methods=["fpt_no_features", *entries], **grid)
    # Here no test text matters: test_intervals.py has those that do.
    scores = all_scores(plan).assign(**dict.fromkeys(COLUMNS.values(), "0 0"))
    tables = tables_of(plan, TARGET, scores)
    assert {table.name for table in tables} == {path.stem for path in files_of(plan, TARGET)}
    return {table.name.removeprefix(TARGET): table for table in tables}


def test_the_draw_is_the_unit_and_tests_pair_the_draws_that_both_have():
    def outcome(run):
        if run.method == "fpt":  # 2 to 5 at k = 1 and 3 to 6 at k = 2, once seeds are averaged
            return {"right": run.k + run.draw + 2 * run.seed}
        right = {1: [6, 7, 8, 10, 4], 2: [8, 9, 10, 10, 3]}
        return {"right": right[run.k][run.draw], "encoder": None}

    entries = {"fpt": {"seeds": 2}, "quick": {"draws": 5}}
    tables = board(outcome, entries, k=[1, 2], draws=4)
    plain = tables["_accuracy"]
    assert plain.header == ["Method", "Encoder", "Labels", "Draws", "k = 1", "k = 2", "Mean"]
    # Student's t is 2.776 for 5 draws and 3.182 for 4. The deviations are 22.36, 29.15 and 25.00
    # points, and 12.91 for FPT.
    assert rows_of(plain) == [
        ["quick", "", "k", "5", "70.0* (±27.8)", "80.0* (±36.2)", "75.0* (±31.0)"],
        ["FPT", "tiny", "k", "4", "35.0 (±20.5)", "45.0 (±20.5)", "40.0 (±20.5)"],
    ]
    # The lead is 45 points in each of the four shared draws, so there is no test.
    (row,) = rows_of(tables["_tests"])
    assert row[3:5] + row[-2:] == ["1, 2", "4", "+45.0 (±0.0)", "–"]


def test_balanced_accuracy_leads_and_ranks():
    # The true levels are 0, 1, 2, 0, 1, 2, 0, 1, 2, 0. Both get four of them right.
    answers = {"common": [0] * 10, "rare": [1, 1, 2, 1, 1, 2, 1, 0, 0, 1]}
    tables = board(
        lambda run: {"predicted": answers.get(run.method, [0] * 10)}, {"common": {}, "rare": {}}
    )
    assert tables[""].groups == ("Balanced accuracy", "QWK")
    assert [(row[0], row[4]) for row in rows_of(tables[""])] == [
        ("rare", "44.4*"),
        ("common", "33.3"),
    ]
    assert [row[4] for row in rows_of(tables["_accuracy"])] == ["40.0*", "40.0*"]


@pytest.mark.parametrize(("methods", "p", "arrow"), [(1, "0.030↑", "↑"), (2, "0.061", "")])
def test_tests_are_against_the_named_method_and_corrected_for_their_number(methods, p, arrow):
    # Leads of 1, 2, 3 and 4 texts: t = 3.873, and with 3 degrees of freedom p = 0.0305.
    entries = {"mine": {}} | {f"other{number}": {} for number in range(methods)}
    tables = board(
        lambda run: {"right": 2 + (run.method != "mine") * (1 + run.draw)},
        entries,
        draws=4,
        compare_with="mine",
    )
    assert [row[-1] for row in rows_of(tables["_tests"])] == [p] * methods
    assert rows_of(tables["_accuracy"])[0][4:] == [f"45.0{arrow}* (±20.5)"]


def test_with_several_k_the_arrow_is_on_the_mean_alone():
    # The leads of the test above, at each k.
    tables = board(
        lambda run: {"right": 2 + (run.method != "mine") * (1 + run.draw)},
        {"mine": {}, "other": {}},
        k=[1, 2],
        draws=4,
        compare_with="mine",
    )
    assert rows_of(tables["_accuracy"])[0][4:] == ["45.0* (±20.5)"] * 2 + ["45.0↑* (±20.5)"]


def test_too_few_draws_give_no_interval_and_no_arrow():
    def outcome(run):
        return {"right": 1 if run.method == "fpt" else 9 + run.draw % 2}

    table = board(outcome, {"fpt": {}, "quick": {}}, draws=3)["_accuracy"]
    assert rows_of(table)[0][4:] == ["93.3*"]
    assert "Fewer than 4 draws are too few" in table.caption
    assert "arrow" not in table.caption


def test_each_method_shows_its_labels_its_prior_and_any_cap():
    entries = {
        "ordinal": {"kind": "ordinal"},
        "ordinal_no_prior": {"kind": "ordinal"},
        "majority": {"kind": "majority"},
        "short": {},
    }
    table = board(lambda run: {"capped": run[1:3] == ("short", 2)}, entries, k=[1, 2])["_accuracy"]
    rows = {row[0]: row for row in rows_of(table)}
    labels = {"Ordinal": "2k + prior", "Ordinal, no prior": "2k", "Majority": "all", "short": "k"}
    assert {name: row[2] for name, row in rows.items()} == labels
    assert rows["short"][4:] == ["50.0*", "50.0†*", "50.0†*"]
    assert "thousands of labelled texts in other corpora, for Ordinal." in table.caption


def test_every_table_marks_the_figures_of_capped_training():
    def outcome(run):
        return {"capped": run[1:3] == ("short", 2), "excerpts": [0, 0, 0, 0]}

    tables = board(outcome, {"fpt": {}, "short": {}}, corpora=["cut"], k=[1, 2])
    marked = {
        (name, row[0]): [column for column, cell in enumerate(row) if "†" in cell]
        for name, table in tables.items()
        for row in rows_of(table)
        if "†" in "".join(row)
    }
    assert marked == {
        ("", "short"): [5, 6, 8, 9],
        ("_accuracy", "short"): [5, 6],
        ("_tests", "short"): [5, 7, 9],
        ("_excerpts", "short"): [5, 6, 7, 8],
        ("_ranges", "short"): [5, 6, 7, 8],
    }
    assert all("† Training was capped" in table.caption for table in tables.values())


def test_a_title_with_a_comma_reads_as_one_method_in_a_caption():
    entries = {"ordinal": {"kind": "ordinal"}, "ordinal_blind": {"kind": "ordinal"}}
    assert "for Ordinal, “Ordinal, length-blind”." in board(lambda run: {}, entries)[""].caption


def test_scores_on_dev_are_never_called_test_scores():
    plan = stored_study(corpora=["cut"], methods=["quick"], entries={"quick": ON_THE_BOARD})
    on_dev = replace(plan.study, partition=replace(plan.study.partition, score_on="dev"))
    tables = {table.name: table for table in tables_of(Plan(on_dev), TARGET, all_scores(plan))}
    assert "on the dev texts" in tables[TARGET].caption
    assert "on the whole dev texts" in tables[f"{TARGET}_excerpts"].caption
    assert tables[f"{TARGET}_ranges"].caption.startswith("Each dev text")


def test_a_method_on_some_corpora_and_k_is_compared_there_and_has_no_mean():
    entries = {"big": {"corpora": ["two"], "k": [1]}, "fpt": {}}
    tables = board(
        lambda run: {"right": 4 + run.k + (run.method == "big")},
        entries,
        corpora=["one", "two"],
        k=[1, 2],
    )
    assert [row[:1] + row[4:] for row in rows_of(tables["_accuracy"])] == [
        ["FPT", "50.0", "60.0", "55.0"],
        ["FPT", "50.0", "60.0", "55.0"],
        ["big", "60.0*", "–", "–"],
    ]
    assert tables["_tests"].headings == ("Two",)
    row = rows_of(tables["_tests"])[0]
    assert row[3:5] + row[-2:] == ["1", "1", "+10.0", "–"]


def test_a_corpus_that_lacks_some_k_is_compared_on_those_that_it_has():
    plan = stored_study(
        lambda run: {"right": 2 + run.k * (run.method == "quick")},
        entries={"quick": ON_THE_BOARD, "mine": ON_THE_BOARD},
        methods=["quick", "mine"],
        corpora=["one", "two"],
        k=[1, 3],
        compare_with="mine",
    )
    tests = tables_of(plan, TARGET, all_scores(plan).query("corpus == 'one' or k == 3"))[2]
    assert [(row[3], row[-2]) for row in rows_of(tests)] == [("1, 3", "+20.0"), ("3", "+30.0")]


def test_one_unscored_run_leaves_neither_a_mean_nor_a_test():
    def outcome(run):
        return {"status": "failed"} if run[1:4] == ("quick", 1, 2) else {"right": run.draw}

    tables = board(outcome, {"fpt": {}, "quick": {}}, draws=4)
    assert {*rows_of(tables[""])[1][4:], *rows_of(tables["_tests"])[0][5:]} == {"–"}
    assert "(failed)" in tables[""].caption


def test_excerpts_and_ranges():
    def outcome(run):
        excerpts = [0, 0, 0, 0] if run.corpus == "cut" else []
        return {"predicted": [1] * 10, "excerpts": excerpts, "doubt": 0.05 * run.k}

    tables = board(outcome, {"quick": {}}, corpora=["one", "cut"], k=[1, 4])
    assert list(tables) == ["", "_accuracy", "_excerpts", "_ranges"]
    assert rows_of(tables["_excerpts"]) == [["quick", "tiny", "k", *["30.0", "50.0"] * 3]]
    assert "(9 words for cut)" in tables["_excerpts"].caption
    # With 20% on level 0, the range takes it in, and its four texts.
    assert rows_of(tables["_ranges"])[0][3:7] == ["30.0", "1.00", "70.0", "2.00"]


def test_a_cell_with_a_run_that_never_learnt_is_marked_and_so_is_its_mean():
    def outcome(run):
        return {"right": 4, "learnt": (run.method, run.k, run.draw) != ("fpt", 2, 1)}

    table = board(outcome, {"fpt": {}, "other": {}}, k=[1, 2], draws=2)["_accuracy"]
    marks = [["‡" in cell for cell in row[-3:]] for row in rows_of(table)]
    assert marks == [[False, True, True], [False, False, False]]
    assert "‡ At least one" in table.caption
