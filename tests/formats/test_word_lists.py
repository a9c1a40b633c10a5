"""Word lists as teachers have them."""

import sqlite3
from contextlib import closing
from zipfile import ZipFile

import pandas as pd
import pytest

from fpt.errors import FptError
from fpt.formats.word.writing import word_file
from fpt.formats.word_lists import read_word_list

ENGLISH, CHINESE = ["glacier", "put off", "borrow"], ["外卖", "节奏", "T恤"]
ANKI = (
    "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n"
    '#tags column:6\nx1\tBasic\tUnit::B2\t<b>glacier</b>[sound:g.mp3]\t"a river\nof ice"\t\n'
    "x2\tBasic\tUnit\tput&nbsp;off\tto do it at a later time\tB1 verbs\n"
    "x3\tCloze\tUnit::A2\tMay I {{c1::borrow::verb}} it?\t\t\n"
)
PLECO = (
    "// Course/HSK 3\n外卖[外賣]\twai4mai4\ttakeout\n"
    "// Course/HSK 6\n节奏[節奏]\tjie2zou4\trhythm\nT恤[T恤]\tT xu4\tT-shirt\n"
)


def listed(tmp_path, name, content, language="en", encoding="utf-8"):
    (path := tmp_path / name).write_bytes(content.encode(encoding))
    return read_word_list(path, language)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "glacier\r\n\r\nput off\r\nborrow"),
        ("a.txt", "glacier, put off; borrow"),
        ("a.txt", "Unit 1\n1. glacier (n.) - a river of ice\n2) put off: delay\n• borrow v. 借\n"),
        ("a.txt", "Week 1: glacier, put off\nWeek 2: borrow"),
        ("a.txt", "glacier\ta river of ice\nput off\tto do it later\nborrow\tto take for a time"),
        ("a.csv", "glacier,put off,borrow\n"),
        ("a.csv", "glacier\nput off\nborrow\n"),
        ("a.csv", "My class\n\nNo.;Meaning;Word\n1;ice;glacier\n2;delay;put off\n3;take;borrow\n"),
        ("a.csv", "1,冰川,glacier\n2,推迟,put off\n3,借,borrow\n"),
    ],
)
def test_english_words_without_levels(tmp_path, name, content):
    assert listed(tmp_path, name, content) == dict.fromkeys(ENGLISH, "")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "外卖、节奏 T恤"),
        ("a.txt", "第一课\n1. 外卖 wàimài takeout 我点外卖\n2. 节奏（jiézòu）\n3. T恤：T-shirt"),
        ("a.csv", "pinyin,汉字,english\nwàimài,外卖,takeout\njiézòu,节奏,pace\nT xù,T恤,shirt"),
    ],
)
def test_chinese_words_without_levels(tmp_path, name, content, encoding):
    assert listed(tmp_path, name, content, "zh", encoding) == dict.fromkeys(CHINESE, "")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "Level,Word,Unit\nB2,glacier,1\nB1,put off,1\nA2,borrow,2"),
        ("a.tsv", "glacier\tB2\nput off\tB1\nborrow\tA2"),
        ("a.csv", "A2,B1,B2\nborrow,put off,glacier"),
        ("a.txt", "glacier B2\nput off (B1)\nborrow A2"),
        ("a.txt", "glacier, B2\nput off, B1\nborrow, A2"),
        ("a.txt", "B2\nglacier\n\nB1:\nUnit 4\nput off\n# A2\nborrow"),
        ("a.txt", ANKI),
    ],
)
def test_english_words_with_levels(tmp_path, name, content):
    assert listed(tmp_path, name, content) == dict(zip(ENGLISH, ["B2", "B1", "A2"], strict=True))


def test_plecos_text_and_xml(tmp_path):
    expected = dict(zip(CHINESE, ["HSK 3", "HSK 6", "HSK 6"], strict=True))
    cards = "".join(
        f'<card><entry><headword charset="sc">{word}</headword><defn>a 词</defn></entry>'
        f'<catassign category="Course/{level}"/></card>'
        for word, level in expected.items()
    )
    xml = f'<?xml version="1.0" encoding="UTF-8"?><plecoflash><cards>{cards}</cards></plecoflash>'
    assert (
        listed(tmp_path, "a.txt", PLECO, "zh") == expected == listed(tmp_path, "a.xml", xml, "zh")
    )


def test_a_workbook_with_a_sheet_for_each_level_and_a_word_file(tmp_path):
    with pd.ExcelWriter(tmp_path / "a.xlsx") as book:
        pd.DataFrame({"Word": ENGLISH[:2]}).to_excel(book, sheet_name="B1", index=False)
        pd.DataFrame({"Word": ENGLISH[2:]}).to_excel(book, sheet_name="A2 words", index=False)
    assert list(read_word_list(tmp_path / "a.xlsx", "en").values()) == ["B1", "B1", "A2"]
    (tmp_path / "a.docx").write_bytes(word_file("\n".join(ENGLISH)))
    assert list(read_word_list(tmp_path / "a.docx", "en")) == ENGLISH


def test_ankis_packages(tmp_path):
    with (
        closing(sqlite3.connect(":memory:")) as notes,
        ZipFile(tmp_path / "a.apkg", "w") as package,
    ):
        notes.execute("create table notes (mid, flds, tags)")
        notes.executemany("insert into notes values (1, ?, '')", [[f"it\x1f{w}"] for w in CHINESE])
        notes.commit()
        package.writestr("collection.anki21", notes.serialize())
    assert list(read_word_list(tmp_path / "a.apkg", "zh")) == CHINESE
    with ZipFile(tmp_path / "a.apkg", "a") as package:
        package.writestr("collection.anki21b", b"")
    with pytest.raises(FptError, match="Plain Text"):
        read_word_list(tmp_path / "a.apkg", "zh")


@pytest.mark.parametrize("name", ["a.apkg", "a.xml", "a.xlsx", "a.csv", "a.exe"])
def test_a_damaged_list_is_named(tmp_path, name):
    with pytest.raises(FptError, match=name):
        listed(tmp_path, name, 'one,A1\n"two,A2\nthree,B1')


@pytest.mark.parametrize(
    ("language", "content", "expected"),
    [
        ("en", "Gletscher;glacier\naufschieben;put off\nausleihen;borrow", ENGLISH),
        ("en", "fiduciary;trusted\nindemnify;repay", ["fiduciary", "indemnify"]),
        ("fr", "English,French\nhouse,maison\ndog,chien", ["maison", "chien"]),
        ("ru", "hive,улей\norchard,сад", ["улей", "сад"]),
        ("fr", "Mot;Niveau\nmaison;A1\nruche;B2", ["maison", "ruche"]),
        ("ja", "食べる\n農薬\nお茶", ["食べる", "農薬", "お茶"]),
    ],
)
def test_the_words_are_those_of_the_texts_language(tmp_path, language, content, expected):
    assert list(listed(tmp_path, "a.csv", content, language)) == expected


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("word hive colony well-known curb\n\n", "word|hive|colony|well-known|curb"),
        ("an  ant bee cow dog eel fox gnu hen owl", "an|ant|bee|cow|dog|eel|fox|gnu|hen|owl"),
        ("in the long run", "in the long run"),
        ("at the end of the day\nhive", "at the end of the day|hive"),
        ("at the end of the day, hive", "at the end of the day|hive"),
        ("1. at the end of the day", "at the end of the day"),
        ("hive - a home for bees", "hive"),
    ],
)
def test_spaces_part_five_words_on_a_files_only_line(tmp_path, content, expected):
    assert list(listed(tmp_path, "a.txt", content)) == expected.split("|")
