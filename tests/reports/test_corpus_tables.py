from reports.stored import planned, rows_of, store_corpus

from fpt.reports.corpus_tables import corpus_tables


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
    assert table.groups == ("One", "Two")
    assert rows_of(table) == [
        ["low", "2", "3", "一", "1", "3"],
        ["mid", "1", "1", "二", "1", "1"],
        ["top", "1", "10", "三", "1", "2"],
        ["", "", "", "四", "1", "10"],
        ["All", "4", "4", "All", "4", "4"],
    ]
    assert "words for English and characters for Chinese" in table.caption


def test_sizes_beside_the_papers():
    plan = planned(corpora=["cambridge"])
    levels = plan.study.corpora["cambridge"].levels
    store_corpus(plan, "cambridge", {level: ["a b c"] for level in levels})
    _, both = corpus_tables(plan)
    rows = rows_of(both)
    assert rows[0] == ["Cambridge", "KET", "1", "60", "3", "141"]
    assert rows[-1] == ["", "All", "5", "300", "3", "509"]
    assert "Table 13" in both.caption
    assert "Chinese" not in both.caption
