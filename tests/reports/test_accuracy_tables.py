import pytest
from reports.stored import LLM, planned, rows_of, stored_study

from fpt.study.reports.tables import tables_of
from fpt.study.reports.targets import default_files, files_of

ABLATIONS = ["fpt", "fpt_no_calibration"]


def test_means_sample_deviations_and_marks():
    right = {"hp": [2, 4, 9], "sp": [4, 4, 4], "fpt": [6, 7, 7]}
    plan = stored_study(
        lambda run: {"right": right[run.method][run.draw]}, methods=[*right], draws=3
    )
    table, _ = tables_of(plan, "table_prompts")
    assert table.header == ["k", "Method", "One"]
    # sqrt((30² + 10² + 40²) / 2) = 36.06, and sqrt((6.67² + 2 × 3.33²) / 2) = 5.77.
    assert rows_of(table) == [
        ["1", "HP", "50.00_ (36.06)"],
        ["", "SP", "40.00 (0.00)"],
        ["", "FPT", "66.67* (5.77)"],
    ]
    assert "in bold, and the best baseline is underlined" in table.caption
    assert "(3 × 1 runs)" in table.caption
    assert "Encoder: tiny." in table.caption
    assert "dash" not in table.caption


def test_the_caption_counts_a_methods_own_draws_and_seeds():
    entries = {"sp": {"draws": 3, "seeds": 2, "corpora": ["two"]}}
    plan = stored_study(corpora=["one", "two"], methods=["sp", "hp", "fpt"], entries=entries)
    table, _ = tables_of(plan, "table_prompts")
    assert rows_of(table)[0] == ["1", "SP", "–", "50.00*_ (0.00)"]
    assert "(1 × 1 runs; 3 × 2 for SP)" in table.caption


def test_ties_share_their_marks_and_each_corpus_and_k_is_ranked_alone():
    def outcome(run):
        return {"right": 9 if run[:3] == ("two", "sp", 2) else 5}

    plan = stored_study(outcome, corpora=["one", "two"], methods=["hp", "sp", "fpt"], k=[2, 1])
    table, _ = tables_of(plan, "table_prompts")
    assert rows_of(table) == [
        ["1", "HP", "50.00*_", "50.00*_"],
        ["", "SP", "50.00*_", "50.00*_"],
        ["", "FPT", "50.00*", "50.00*"],
        ["2", "HP", "50.00*_", "50.00"],
        ["", "SP", "50.00*_", "90.00*_"],
        ["", "FPT", "50.00*", "50.00"],
    ]
    assert "from one run" in table.caption
    assert "deviation" not in table.caption


def test_one_unscored_run_makes_a_dash_and_takes_no_mark():
    def outcome(run):
        if run.method == "hp":
            return {"status": "out_of_luck"} if run.draw else {"right": 10}
        return {"right": 3 if run.method == "sp" else 4}

    table, _ = tables_of(
        stored_study(outcome, methods=["hp", "sp", "fpt"], draws=2), "table_prompts"
    )
    assert [row[2] for row in rows_of(table)] == ["–", "30.00_ (0.00)", "40.00* (0.00)"]
    assert "A dash means that at least one run ended without scores (out of luck)." in table.caption


@pytest.mark.parametrize(("k", "shown"), [([1, 2, 8, 16], [2, 8]), ([16, 1], [1, 16])])
def test_the_ablation_has_a_column_for_each_of_the_papers_k_or_else_the_grids(k, shown):
    table, _ = tables_of(stored_study(methods=ABLATIONS, k=k), "table_ablation")
    assert table.header == ["Corpus", "Method", *(f"k = {k}" for k in shown)]


def test_the_ablation_underlines_nothing_and_ignores_runs_that_it_does_not_show():
    def outcome(run):
        return {"status": "failed"} if run.k == 1 else {"right": run.k + (run.method == "fpt")}

    table, _ = tables_of(stored_study(outcome, methods=ABLATIONS, k=[1, 2, 4]), "table_ablation")
    assert rows_of(table) == [
        ["One", "FPT", "30.00*", "50.00*"],
        ["", "FPT without calibration", "20.00", "40.00"],
    ]
    assert "underlined" not in table.caption
    assert "dash" not in table.caption


def test_the_chat_model_stands_beside_fpt_at_its_own_k():
    def outcome(run):
        if run.method == "fpt":
            return {}
        answers = {"predicted": [0, 1, *[-1] * 8]} if run.k < 2 else {"status": "prompt_too_long"}
        return {"encoder": "chatty"} | answers

    plan = stored_study(outcome, methods=["fpt"], on_request=["llm"], k=[1, 4])
    table, _ = tables_of(plan, "table_llm")
    assert table.header == ["k", "Corpus", "FPT", "LLM"]
    assert rows_of(table) == [
        ["0", "One", "–", "20.00"],
        ["1", "One", "50.00*", "20.00"],
        ["2", "One", "–", "–"],
    ]
    assert "or at that k, or that at least one run ended" in table.caption
    assert "(prompt too long)" in table.caption
    assert "Encoders: chatty for LLM; tiny for FPT." in table.caption


def test_a_corpus_has_no_row_at_a_k_that_no_method_runs_there():
    entries = {"llm": LLM | {"corpora": ["two"]}}
    plan = stored_study(
        corpora=["one", "two"], methods=["fpt"], on_request=["llm"], entries=entries
    )
    table, _ = tables_of(plan, "table_llm")
    stubs = [row[:2] for row in rows_of(table)]
    assert stubs == [["0", "Two"], ["1", "One"], ["", "Two"], ["2", "Two"]]


@pytest.mark.parametrize(
    ("encoders", "ending"),
    [
        (("a", "b"), "Encoders: a on One; b on Two."),
        (("a", None), "Encoder: a on One."),
        ((None, None), "word lists: none."),
    ],
)
def test_the_caption_says_where_each_encoder_was_used(encoders, ending):
    def outcome(run):
        return {"encoder": encoders[run.corpus == "two"]}

    plan = stored_study(outcome, corpora=["one", "two"], methods=["hp"])
    assert tables_of(plan, "table_prompts")[0].caption.endswith(ending)


def test_a_corpus_of_the_papers_gets_a_second_table_without_the_others():
    plan = stored_study(corpora=["odd", "weebit"], methods=["con", "fpt_cls"], k=[3, 4])
    ours, balanced, both = tables_of(plan, "table_fusion")
    assert (both.groups, both.header) == (("WeeBit",), ["k", "Method", "Ours", "Paper"])
    assert rows_of(both) == [
        ["3", "Con", "50.00", "–"],
        ["", "FPT-CLS", "50.00", "–"],
        ["4", "Con", "50.00", "52.46 (4.28)"],
        ["", "FPT-CLS", "50.00", "56.17 (3.84)"],
    ]
    for words in ("not our results", "Table 2", "copying slip", "gives no figure"):
        assert words in both.caption
    assert "Costs $5" in ours.caption
    assert "Costs $5" not in both.caption
    names = {ours.name, balanced.name, both.name}
    assert {path.stem for path in files_of(plan, "table_fusion")} == names


def test_the_balanced_table_gives_every_level_the_same_weight():
    plan = stored_study(lambda run: {"predicted": [0] * 10}, methods=["hp"])
    plain, balanced = tables_of(plan, "table_prompts")
    # Four of the ten test texts have the first of three levels.
    assert [rows_of(table)[0][2] for table in (plain, balanced)] == ["40.00", "33.33"]
    assert "Test balanced accuracy in percent" in balanced.caption


def test_all_leaves_out_what_needs_a_method_on_request_or_shows_none():
    plan = planned(methods=["fpt"], on_request=["llm"])
    assert {path.stem for path in default_files(plan)} == {
        "table_prompts",
        "table_prompts_balanced",
        "table_ablation",
        "table_ablation_balanced",
        "table_corpora",
        "figure_features",
        "figure_similarity",
    }


def test_a_cell_with_a_run_that_never_learnt_is_marked():
    def outcome(run):
        return {"right": 4 + (run.method == "hp"), "learnt": (run.method, run.draw) != ("hp", 1)}

    table, _ = tables_of(stored_study(outcome, methods=["hp", "fpt"], draws=2), "table_prompts")
    assert [row[-1] for row in rows_of(table)] == ["50.00‡*_ (0.00)", "40.00 (0.00)"]
    assert "‡ At least one" in table.caption
