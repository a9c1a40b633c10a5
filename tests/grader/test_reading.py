import io
from pathlib import Path

import pandas as pd
import pytest

from fpt.errors import FptError
from fpt.grading.api import read


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content, encoding="utf-8")
    return folder


def table(tmp_path, content, name="t.csv", **options):
    return read(write(tmp_path, {name: content}) / name, **options)


def test_a_folder_of_levels_with_strays_and_bad_files(tmp_path):
    good = {
        "Easy/a.txt": "One.Two.",
        "Easy/a.md": "*Three*.",
        "easy /x/b.txt": "Hi.",
        "7/c.txt": "C",
    }
    strays = ["Easy/.DS_Store", "Easy/~$a.docx", "7/Thumbs.db", "7/c.txt~", "README.md"]
    bad = {"7/d.docx": "x", "7/e.txt": " \n", "7/f.txt": "12 ?!", "7/g.csv": "x", "h.txt": "Hi."}
    found = read(write(tmp_path, good | bad | dict.fromkeys(strays, "x")), labelled=True)
    assert found.prose.to_dict() == {
        "7/c": "C",
        "Easy/a.md": "Three.",
        "Easy/a.txt": "One. Two.",
        "easy /x/b": "Hi.",
    }
    assert found.levels.to_dict() == dict(zip(found.prose.index, ["7", *["Easy"] * 3], strict=True))
    assert [name for name, _ in found.skipped] == list(bad)
    causes = ["damaged", "empty", "only digits", "a table", "no level's subfolder"]
    for (_, cause), expected in zip(found.skipped, causes, strict=True):
        assert expected in cause


def test_one_file_and_standard_input(tmp_path, monkeypatch):
    found = table(tmp_path, "Hi.", "page.txt")
    assert (found.prose.to_dict(), len(found.levels), found.skipped) == ({"page": "Hi."}, 0, ())
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("你好.".encode())))
    assert read(Path("-")).prose.to_dict() == {"stdin": "你好。"}


@pytest.mark.parametrize(
    "header",
    [
        "id,text,level,notes",
        "Texts,,,\n ID ,Passage,Reading Level,",
        "编号,课文,年级,标题",
        "id,TEXT,Grade,Article",
    ],
)
def test_columns_are_found_by_their_usual_names(tmp_path, header):
    rows = "\nA.Bc,One.Two.,3,\nb,,3,\nA.Bc,Three.,3.0,\n,Four.,10,\nc,Five.,,\n"
    found = table(tmp_path, header + rows, labelled=True)
    top = len(header.splitlines())
    assert found.prose.to_dict() == {
        "A.Bc": "One. Two.",
        "A.Bc (2)": "Three.",
        f"{top + 4}": "Four.",
    }
    assert found.levels.tolist() == ["3", "3", "10"]
    assert [(name, cause[:11]) for name, cause in found.skipped] == [
        (f"Row {top + 2} (b)", "It is empty"),
        (f"Row {top + 5} (c)", "It has no l"),
    ]


def test_named_columns(tmp_path):
    options = {"labelled": True, "text_column": "words", "level_column": "GRADE"}
    found = table(tmp_path, "text,Words,level,grade\nx,Hi.,1,2\n", **options)
    assert (found.prose.to_dict(), found.levels.to_dict()) == ({"2": "Hi."}, {"2": "2"})


def test_a_cell_keeps_its_paragraphs(tmp_path):
    paragraph = "The keeper went up the stairs and\nlit the lamp for all of the ships."
    found = table(tmp_path, f'text,level\n"{paragraph}\n\n{paragraph}",1\n')
    assert found.prose.iloc[0].split("\n") == [paragraph.replace("\n", " ")] * 2


def test_a_broken_line_of_json_does_not_lose_the_rest(tmp_path):
    found = table(tmp_path, '{"text": "Hi.\\ud83d"}\n\n{"text": \n[1]\n{"text": "Bye."}', "t.jsonl")
    assert found.prose.tolist() == ["Hi.", "Bye."]
    assert [cause[:6] for _, cause in found.skipped] == ["Line 3", "Line 4"]


def test_a_websites_export(tmp_path):
    rows = "<p>Salt &amp; sea.</p><p>Yes.</p>,1.0E+01\nSo a<b and c>d.,2\nHi.,#REF!\n"
    found = table(tmp_path, f"text,level\n{rows}", labelled=True)
    assert found.prose.tolist() == ["Salt & sea.\nYes.", "So a<b and c>d."]
    assert found.levels.tolist() == ["10", "2"]


def test_the_sheets_with_texts_are_found(tmp_path):
    def workbook(*sheets):
        with pd.ExcelWriter(tmp_path / "t.xlsx") as writer:
            for number, sheet in enumerate(sheets):
                pd.DataFrame(sheet).to_excel(writer, sheet_name=str(number), index=False)
        return tmp_path / "t.xlsx"

    texts = {"text": ["Hi."]}
    assert read(workbook({"About": ["us"]}, {}, texts)).prose.tolist() == ["Hi."]
    assert read(workbook(texts, texts)).prose.to_dict() == {"0/2": "Hi.", "1/2": "Hi."}


def test_ids_saved_as_a_parquet_files_index(tmp_path):
    stored = pd.DataFrame({"id": ["a", "b"], "text": "Hi.", "level": [1, None]}).set_index("id")
    stored.to_parquet(tmp_path / "t.parquet")
    assert read(tmp_path / "t.parquet", labelled=True).levels.to_dict() == {"a": "1"}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        (
            "t.csv",
            "text,level,grade\nHi.,1,2\n",
            "'level', 'grade'. Choose one with --level-column",
        ),
        ("t.csv", "正文,内容,level\n好,好,1\n", "--text-column"),
        ("t.csv", "text,colour\nHi.,red\n", "no level column among 'text', 'colour'"),
        ("t.csv", "text,level\nA,1\nB, and C,2\nD,3\n", "as many cells as the header"),
        ("t.csv", 'text,level\nA,1\n"B,2\nD,3\n', "quotes must be closed"),
        ("t.csv", "text,level\n", "holds no texts"),
        ("t.csv", "text,level\n?,1\n", "Row 2: It has no words"),
        ("t.xls", "x", "Save it as .xlsx"),
        ("t.txt", "Hi.", "one text, with no level"),
    ],
)
def test_problems_with_the_whole_input(tmp_path, name, content, message):
    with pytest.raises(FptError, match=message):
        table(tmp_path, content, name, labelled=True)


def test_a_folder_with_no_levels_and_a_missing_one(tmp_path):
    with pytest.raises(FptError, match="no subfolders"):
        read(write(tmp_path, {"a.txt": "Hi."}), labelled=True)
    with pytest.raises(FptError, match="does not exist"):
        read(tmp_path / "nowhere")
