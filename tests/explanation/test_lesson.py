"""Easier words, the readers' own words, the vocabulary profile and the handout."""

import json
from functools import cache
from pathlib import Path
from zipfile import ZipFile

import docx
import pandas as pd
import pytest
from grading import command, fitted, labelled, printed_table
from lxml import etree

import fpt
from fpt.errors import FptError
from fpt.languages import get_language
from fpt.languages.en.inflection import inflected
from fpt.languages.hints import Edit

SLEEP = (Path(__file__).parents[1] / "cases/grading/sleep.txt").read_text("utf-8")
# Twenty running words.
ICE = "We saw a glacier. The glaciers were ubiquitous. "
ICE += "Tom put off his trip to the big glacier in May again."
CHINESE = "随着生活节奏的加快，他常常点外卖。"


@cache
def grader(scale):
    return fpt.Grader.builtin(scale)


def explained(text, target="A2", scale="cefr", **own):
    return grader(scale).explain([text], target=target, **own)[0]


def marked(*arguments, **own):
    return {word["text"]: word for word in explained(*arguments, **own)["words"]}


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("She purchased a car last year.", "purchased", "bought"),
        ("The show has commenced and we are late.", "commenced", "begun"),
        ("The show commenced before we came.", "commenced", "began"),
        ("He is purchasing a car today.", "purchasing", "buying"),
        ("The two infants were in the room.", "infants", "babies"),
        ("Physicians work here all day.", "Physicians", "Doctors"),
        ("We met the CEO of the company.", "CEO", "boss"),
        ("We had to call it off because of the rain.", "call it off", "cancel it"),
    ],
)
def test_an_easier_word_has_the_form_that_the_sentence_needs(text, word, expected):
    assert expected in marked(text, "A1")[word]["easier"]


@pytest.mark.parametrize(
    ("words", "form", "expected"),
    [
        ("stop", "ing", "stopping"),
        ("visit", "past", "visited"),
        ("refer", "past", "referred"),
        ("control", "ing", "controlling"),
        ("give up", "done", "given up"),
        ("understand", "past", "understood"),
        ("carry", "s", "carries"),
        ("go", "s", "goes"),
        ("lie", "ing", "lying"),
        ("piece of paper", "plural", "pieces of paper"),
        ("advice", "plural", None),
        ("big", "er", "bigger"),
        ("careful", "est", "most careful"),
    ],
)
def test_inflection(words, form, expected):
    assert inflected(words, form) == expected


@pytest.mark.parametrize(
    ("before", "new", "expected"),
    [
        ("It is an ", "huge", "It is a huge"),
        ("A ", "honest", "An honest"),
        ("a ", "useful", "a useful"),
    ],
)
def test_the_article_follows_the_new_word(before, new, expected):
    edit = get_language("en").tutor().fitted(f"{before}xx", Edit(len(before), len(before) + 2, new))
    assert before[: edit.start] + edit.text == expected


@pytest.mark.parametrize(("code", "scale", "target"), [("en", "cefr", "A2"), ("zh", "hsk", "3")])
def test_most_hard_words_get_help_and_no_offer_is_as_hard(code, scale, target):
    vocabulary, words = get_language(code).vocabulary, []
    for own in grader(scale).explain(labelled(0, 2, code)["text"][4:], target=target):
        words += own["words"]
    assert sum(bool(word["easier"]) for word in words) > 0.3 * len(words)
    assert sum(bool(word["meaning"]) for word in words) > 0.6 * len(words)
    for word in (word for word in words if code == "zh"):
        for easier in word["easier"]:
            hardest = max(own.level or 0 for own in vocabulary.words(easier))
            assert hardest < vocabulary.levels.index(word["level"])


def test_a_traditional_text_gets_traditional_words_and_a_gloss():
    word = marked("我們昨天在商店購買了很多東西。", 2, "hsk")["購買"]
    assert (word["easier"], word["pinyin"]) == (["買"], "gòumǎi") and "buy" in word["meaning"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("他长得很高", "tā zhǎng de hěn gāo"),
        ("路很长", "lù hěn cháng"),
        ("我得去银行", "wǒ děi qù yín háng"),
        ("她高兴地说", "tā gāo xìng de shuō"),
        ("那只猫只吃鱼", "nà zhī māo zhǐ chī yú"),
        ("第一天不是一个人", "dì yī tiān bú shì yí gè rén"),
        ("一起听音乐", "yì qǐ tīng yīn yuè"),
    ],
)
def test_pinyin_follows_the_context(text, expected):
    language = get_language("zh")
    read = language.tutor().syllables(text, language.vocabulary.words(text))
    assert " ".join(syllable for word in read for syllable in word) == expected


def test_advice_starts_from_the_hardest_words_and_goes_on_until_they_fit():
    own = explained(SLEEP, "B1")
    changes, levels = own["changes"], {word["lemma"]: word["level"] for word in own["words"]}
    order = [levels[word] for word in changes["replace"] if word in levels]
    assert order == sorted(order, reverse=True) and "bedtime" not in changes["replace"]
    assert "procrastination" in changes["replace"][:4]
    left = [word for word in own["words"] if word["lemma"] not in changes["replace"]]
    assert sum(len(word["text"].split()) for word in left) <= 0.05 * own["profile"]["words"]
    assert set(explained(SLEEP, "B1", coverage=1)["changes"]["replace"]) >= set(levels)


def test_the_profile_counts_running_words_and_key_words_stay():
    own = explained(ICE, "B1", words={"glacier": "C1", "put off": "B2"}, known=["trip"])
    profile = own["profile"]
    assert (profile["words"], profile["known"], profile["levels"]["B2"]) == (20, 1 / 20, 2 / 20)
    assert sum(profile["levels"].values()) + profile["names"] == pytest.approx(1)
    assert profile["coverage"] == pytest.approx(14 / 20)
    assert profile["coverage_with_key_words"] == pytest.approx(17 / 20)
    assert profile["new_words"][0] == {"word": "glacier", "level": "C1", "count": 3, "key": True}
    assert own["changes"]["teach"] == ["glacier"] and "glacier" not in own["changes"]["replace"]


def test_known_words_match_any_form_and_terms_match_whole():
    assert set(marked(ICE, known=["Glaciers", "to put sth off"])) == {"ubiquitous"}
    text = "The carbon dioxide is bad. We need no carbon."
    assert [word["start"] for word in explained(text, "A1", known=["carbon dioxide"])["words"]] == [
        text.rindex("carbon")
    ]
    assert "节奏" in marked(CHINESE, 3, "hsk")
    assert "节奏" not in marked(CHINESE, 3, "hsk", known=["節奏"])


def test_a_list_may_be_written_as_coursebooks_do():
    text = "They urged us to stop."
    assert "urged" in marked(text) and not marked(text, known=["urge sb to do sth"])
    course = marked(CHINESE, 3, "hsk", words={"节奏": "二级", "生活": "七-九级"})
    assert "生活" in course and "节奏" not in course


@pytest.mark.parametrize(
    ("scale", "text", "entry"),
    [
        ("cefr", "They subsidised it.", "subsidize"),
        ("cefr", "They subsidized it.", "subsidise"),
        ("score-fr", "Il y a des abeilles dans la maison.", "une abeille"),
    ],
)
def test_a_known_word_may_have_its_other_spelling_or_an_article(scale, text, entry):
    target = grader(scale).levels_[0]
    assert marked(text, target, scale) and not marked(text, target, scale, known=[entry])


def test_a_course_names_the_levels_of_ones_own_scale():
    own = fitted(labelled(0, 2))
    course = {"trip": "hard", "big": "Medium", "ubiquitous": "easy"}
    (words,) = (each["words"] for each in own.explain([ICE], target="medium", words=course))
    levels = {word["text"]: word["level"] for word in words}
    assert levels["trip"] == "hard" and not {"big", "ubiquitous"} & set(levels)
    assert 'data-level="hard">trip' in own.report([ICE], target="medium", words=course)
    with pytest.raises(FptError, match="Unit 3"):
        own.explain([ICE], target="medium", words={"trip": "Unit 3"})


def test_chinese_schools_get_new_characters_by_year():
    text = "小鸟在天上飞。我们看见了巍峨的山，还有一只饕餮。"
    by_year = explained(text, 2, "cn-grade", known=["峨"])["profile"]["new_characters"]
    years = {character: own["year"] for own in by_year for character in own["characters"]}
    assert set(years) == set("巍饕餮") and 2 < years["巍"] <= 9 and years["饕"] is None
    assert not explained(text, 2, "hsk")["profile"]["new_characters"]


def test_another_language_has_marks_and_a_handout_but_no_hints(tmp_path):
    (source := tmp_path / "a.txt").write_text(
        "Le chat mange dans la maison. Il déteste la procrastination et les ornithorynques.",
        "utf-8",
    )
    (known := tmp_path / "known.txt").write_text("ornithorynque", "utf-8")
    (row,) = json.loads(command("grade", source, "--explain", "--known", known).stdout)
    words = {word["text"]: word for word in row["words"]}
    assert words["procrastination"]["easier"] == [] and "ornithorynques" not in words


def test_new_words_are_bold_in_arabic_too(tmp_path):
    text = "ويعزو مربو النحل هذا التراجع إلى المبيدات الحشرية."
    grader("score-ar").handout([text], 1, tmp_path / "a.docx")
    runs = docx.Document(tmp_path / "a.docx").paragraphs[0].runs
    assert "المبيدات" in [run.text for run in runs if run.font.cs_bold]


def test_the_handout_has_the_text_as_written_and_no_diagnosis(tmp_path):
    text = f"Ice <&>\n\n{ICE} See https://example.org/ice today."
    (source := tmp_path / "a.txt").write_text(text, "utf-8")
    (known := tmp_path / "known.txt").write_text("put off")
    grade = ("grade", source, "--target", "A2", "--known", known)
    command(*grade, "-o", output := tmp_path / "a.docx", "--glossary", tmp_path / "cards.txt")
    document = docx.Document(output)
    assert [own.text for own in document.paragraphs[:-1]] == text.split("\n\n")
    bold = [run.text for run in document.paragraphs[1].runs if run.bold]
    assert bold == ["glacier", "glaciers", "ubiquitous", "glacier"]
    glossary = grader("cefr").glossary([text], "A2", known=known)
    rows = [[cell.text for cell in row.cells] for row in document.tables[0].rows]
    assert rows == glossary[["word", "meaning"]].to_numpy().tolist() and all(map(all, rows))
    cards = pd.read_csv(tmp_path / "cards.txt", sep="\t", comment="#", header=None)
    assert list(cards[0]) == ["glacier", "ubiquitous"] and rows[0][1] in cards[1][0]
    assert printed_table(command(*grade))["coverage"][0] == pytest.approx(
        explained(text, known=known)["profile"]["coverage"]
    )

    command(*grade, "-o", output, "--glossary", tmp_path / "cards.txt")
    document.add_paragraph("Her own exercise")
    document.save(output)
    for option, own in (("-o", output), ("--glossary", known)):
        with pytest.raises(FptError, match="would be lost"):
            command(*grade, option, own)


@pytest.mark.parametrize(
    ("pinyin", "expected"),
    [("new", "随着节奏"), ("all", "随着生活节奏的加快他常常点外卖"), ("none", "")],
)
def test_pinyin_stands_over_the_new_words_or_over_all(tmp_path, pinyin, expected):
    grader("hsk").handout([CHINESE], 3, tmp_path / "a.docx", pinyin=pinyin, known=["加快"])
    with ZipFile(tmp_path / "a.docx") as file:
        rubies = list(etree.fromstring(file.read("word/document.xml")).iter("{*}ruby"))
    pairs = {own.findtext("{*}rubyBase//{*}t"): own.findtext("{*}rt//{*}t") for own in rubies}
    assert "".join(own.findtext("{*}rubyBase//{*}t") for own in rubies) == expected
    assert pairs.get("奏") == (None if pinyin == "none" else "zòu")


@pytest.mark.parametrize(
    ("text", "word", "wanted", "misleading"),
    [
        ("Smoking is not allowed on the premises.", "premises", "building", "ideas"),
        ("They use many sources of food.", "sources", "supplies", "causes"),
        ("Bees navigate by the sun.", "navigate", "find the way", "guide"),
        ("They navigate the river.", "navigate", "travel", "find the way"),
        ("Farmers spray their fields.", "spray", None, "shower"),
        ("She was reluctant to go.", "reluctant", "not happy", None),
        ("The school was founded in 1990.", "founded", "started", None),
        ("We saw the birds that inhabit the island.", "inhabit", "live in", None),
    ],
)
def test_an_easier_word_keeps_the_meaning(text, word, wanted, misleading):
    easier = marked(text)[word]["easier"]
    assert misleading not in easier and (wanted is None or wanted in easier)
