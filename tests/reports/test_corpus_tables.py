from reports.stored import planned, rows_of, store_corpus

from fpt.study.reports.tables.corpora import corpus_tables


def test_words_for_english_characters_for_chinese_and_unequal_scales():
    plan = planned(corpora=["one", "two"])
    english = {
        "top": ["a b c d\ne f g h i j"],
        "low": ["Go on.", "Go on, old  dog."],
        "mid": ["Hi"],
    }
    store_corpus(plan, "one", english)
    store_corpus(
        plan, "two", {"一": ["你 好\n。"], "二": ["好"], "三": ["好好"], "四": ["好" * 10]}
    )
    (table,) = corpus_tables(plan)
    assert table.header == ["Corpus", "All", "1", "2", "3", "4"]
    assert rows_of(table) == [
        ["One*", "", "low", "mid", "top", ""],
        ["Texts", "4", "2", "1", "1", ""],
        ["Mean length", "4", "3", "1", "10", ""],
        ["Total length", "17", "6", "1", "10", ""],
        ["Two*", "", "一", "二", "三", "四"],
        ["Texts", "4", "1", "1", "1", "1"],
        ["Mean length", "4", "3", "1", "2", "10"],
        ["Total length", "16", "3", "1", "2", "10"],
    ]
    assert "words for English and characters for Chinese" in table.caption


def test_sizes_beside_both_papers():
    plan = planned(corpora=["cambridge"], domains={"pairs": [["mainland", "hong_kong"]]})
    for name in plan.study.corpus_names():
        store_corpus(plan, name, {level: ["a b c"] for level in plan.study.corpora[name].levels})
    ours, both = corpus_tables(plan)
    assert len(ours.blocks) == 3
    assert [row[:3] for row in rows_of(both)] == [
        ["Cambridge*", "", "KET"],
        ["Texts", "5", "1"],
        ["Texts (Paper)", "300", "60"],
        ["Mean length", "3", "3"],
        ["Mean length (Paper)", "509", "141"],
        ["Total length", "15", "3"],
        ["Hong Kong*", "", "1"],
        ["Texts", "12", "1"],
        ["Texts (Paper)", "502", "50"],
        ["Mean length", "3", "3"],
        ["Total length", "36", "3"],
        ["Total length (Paper)", "298,544", "4,793"],
    ]
    assert "Table 13 of the FPT paper" in both.caption
    assert "Table 1 of the hybrid paper" in both.caption
