from reports.stored import all_scores, rows_of, stored_study

from fpt.study.reports.tables import tables_of
from fpt.study.reports.targets import files_of, inputs_of

PAIR = {"pairs": [["one", "far"]], "sizes": [100]}
MACBERT, WWM = "hfl/chinese-macbert-large", "hfl/chinese-bert-wwm"


def domain_study(outcome=lambda run: {}, preset="open", **domains):
    return stored_study(outcome, preset=preset, corpora=[], methods=["hp"], domains=domains)


def test_means_over_folds_gaps_and_mcnemars_test():
    right = {"neural": {0: 2, 1: 6, None: 1}, "hybrid_soft": {0: 7, 1: 8, None: 3}}

    def outcome(run):
        return {"right": right[run.method][run.fold] + (run.target is None)}

    plan = domain_study(outcome, corpora=["one"], methods=[*right], **PAIR)
    (table,) = tables_of(plan, "table_cross_domain")
    assert table.groups == ("Accuracy", "Adjacent accuracy", "F1", "QWK", "McNemar's p")
    assert table.headings == ("One", "One to Far")
    # The hybrid alone is right on 5 + 2 texts of the folds: chi squared is 36/7. Across, it is 1/2.
    # The first has p = 0.0233, and Holm's correction for three tests triples it.
    assert [row[:4] + row[-2:] for row in rows_of(table)] == [
        ["Neural", "tiny", "0.500", "", "", ""],
        ["Hybrid (soft labels)", "tiny", "0.850*", "", "0.070", ""],
        ["Neural", "tiny", "0.400", "0.100 (-0.300)", "", ""],
        ["Hybrid (soft labels)", "tiny", "0.750*", "0.300* (-0.450)", "0.070", "0.480"],
    ]
    assert "its folds: 2 for One to Far." in table.caption
    assert tables_of(plan, "table_cross_domain", all_scores(plan)) == [table]


def test_a_base_that_is_not_shown_is_tested_against_at_the_first_seed():
    def outcome(run):
        return {"right": 10 if (run.method, run.seed) == ("neural", 0) else 7}

    plan = domain_study(outcome, corpora=["one"], methods=["hybrid_hard"], seeds=2)
    (table,) = tables_of(plan, "table_hybrid_types")
    assert table.header == ["Model", "Encoder", *["In"] * 5]
    assert rows_of(table)[0][-1] == "0.041↓"  # chi squared is 25/6
    assert plan.results.manifest("one/neural") in inputs_of(plan, "table_hybrid_types")
    assert "2 folds and seeds" in table.caption
    assert "Cross" not in table.caption


def test_a_fold_without_scores_leaves_no_mean_gap_or_test():
    def outcome(run):
        return {"status": "failed"} if run.fold == 1 else {}

    (table,) = tables_of(
        domain_study(outcome, methods=["hybrid_soft"], **PAIR), "table_hybrid_types"
    )
    (row,) = rows_of(table)
    assert row[2:4] + row[-2:] == ["–", "0.500", "–", "1.000"]
    assert "(failed)" in table.caption


def test_training_sizes_stand_beside_the_papers_for_its_pair_only():
    def outcome(run):
        return {"right": run.size // 10 - (run.fold is None)}

    pairs = [["one", "far"], ["mainland", "hong_kong"]]
    plan = domain_study(outcome, corpora=["two"], pairs=pairs, methods=["neural"], sizes=[50, 20])
    ours, both = tables_of(plan, "table_training_size", all_scores(plan))
    assert ours.headings == ("One to Far", "Mainland to Hong Kong")
    assert both.groups == ("20%", "50%", "100%")
    assert list(map(" ".join, rows_of(both))) == [
        "Neural Ours tiny 0.200 0.100 (-0.100) 0.500 0.400 (-0.100) 1.000 0.900 (-0.100)",
        " Paper MacBERT 0.267 0.231 (-0.036) – – 0.333 0.239 (-0.094)",
    ]
    for words in ("not our results", "Table 4 of the hybrid paper", "slip", "gives no figure"):
        assert words in both.caption
    assert {path.stem for path in files_of(plan, "table_training_size")} == {ours.name, both.name}


def test_the_papers_rows_are_matched_by_model_and_encoder():
    encoders = {"neural_wwm": WWM, "hybrid_soft_wwm": WWM, "neural_macbert": MACBERT}
    methods = ["linguistic", "linguistic_svm", *encoders]
    plan = domain_study(
        lambda run: {"encoder": encoders.get(run.method)},
        preset="paper",
        corpora=["mainland"],
        methods=methods,
    )
    _, both = tables_of(plan, "table_cross_domain")
    rows = rows_of(both)
    assert [row[2] for row in rows if row[1] == "Ours"] == [
        "",
        "",
        "bert_wwm",
        "bert_wwm",
        "macbert",
    ]
    assert [row[2:] for row in rows if row[1] == "Paper"] == [
        ["", "0.276", "0.596", "0.259", "0.739"],
        ["BERT-wwm", "0.308", "0.627", "0.280", "0.755"],
        ["BERT-wwm", "0.341", "0.688", "0.337", "0.833"],
        ["MacBERT", "0.333", "0.644", "0.307", "0.768"],
    ]
    assert f"bert_wwm is {WWM}; macbert is {MACBERT}." in both.caption


def test_only_the_side_with_a_run_that_never_learnt_is_marked():
    plan = domain_study(
        lambda run: {"learnt": run.fold is not None}, methods=["neural"], corpora=[], **PAIR
    )
    (table,) = tables_of(plan, "table_cross_domain")
    assert [row[2:4] for row in rows_of(table)] == [["0.500", "0.500‡ (+0.000)"]]
