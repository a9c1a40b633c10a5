"""Several inputs, their order, and a book's parts."""

import os
import re

import docx
import pandas as pd
import pytest
from grading import as_folder, as_table, command, labelled, printed_table, usual_grader

import fpt
from fpt.errors import FptError
from fpt.grading.report.ordering import natural_key

EASY, MEDIUM, HARD = labelled(10, 11)["text"]


def written(folder, **texts):
    folder.mkdir(exist_ok=True)
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text, "utf-8")
    return folder


def headings(page):
    return re.findall(r"<header><h2>(.*?)</h2>", page.read_text("utf-8"))


def test_ids_tell_several_inputs_apart(model, tmp_path):
    old, new = (
        written(tmp_path / "old", story=HARD, poem=EASY),
        written(tmp_path / "new", story=EASY),
    )
    table = as_table(labelled(0, 1)[:1], tmp_path / "rows")
    inputs = [old / "story.txt", new / "story.txt", old / "poem.txt", new, table, "-"]
    assert list(printed_table(command("grade", model, *inputs, input=MEDIUM))["id"]) == [
        *(f"{old}/story", f"{new}/story", "poem", "new/story", "rows/easy-fact-bones", "stdin")
    ]


def test_a_bad_input_among_several_is_skipped_but_a_missing_one_is_a_slip(model, tmp_path):
    good, bad = written(tmp_path, a=EASY) / "a.txt", tmp_path / "b.docx"
    bad.write_bytes(b"PK not a document")
    result = command("grade", model, bad, good)
    assert (result.exit_code, list(printed_table(result)["id"])) == (3, ["a"])
    assert f"Skipped {bad}: It is damaged" in result.stderr
    with pytest.raises(FptError, match=r"c\.txt does not exist"):
        command("grade", model, good, tmp_path / "c.txt")
    with pytest.raises(FptError, match="is the input"):
        rows = as_table(labelled(0, 1), tmp_path / "rows")
        command("grade", model, good, rows, "-o", rows)


def test_a_model_is_never_graded_as_texts(model, tmp_path):
    text = written(tmp_path, a=EASY) / "a.txt"
    usual_grader().save(tmp_path / "broken")
    (tmp_path / "broken/model.json").unlink()
    for arguments, message in (
        ([tmp_path / "modle", text], "There is no model or input"),
        ([text, model], "Name it before the texts"),
        ([tmp_path / "broken", text], "has no model.json"),
        ([model, text, "--scale", "cefr"], "Use one"),
    ):
        with pytest.raises(FptError, match=message):
            command("grade", *arguments)
    assert command("grade", model).exit_code == 2


def test_rows_keep_their_order_unless_sorted_and_the_page_counts(model, tmp_path):
    book, page = written(tmp_path / "book", ch1=MEDIUM, ch2=HARD, ch10=EASY), tmp_path / "p.html"
    assert list(printed_table(command("grade", model, book))["id"]) == ["ch1", "ch10", "ch2"]
    ranked = printed_table(command("grade", model, book, "--sort"))
    assert list(ranked["id"]) == ["ch10", "ch1", "ch2"] and ranked["score"].is_monotonic_increasing
    command("grade", model, book, "-o", page)
    assert headings(page) == ["ch1", "ch2", "ch10"]
    assert re.findall(r'<td><a href="#text-\d">(\w+)', page.read_text()) == list(ranked["id"])
    command("grade", model, book, "-o", page, "--sort")
    assert headings(page) == list(ranked["id"])


def test_names_are_ordered_by_their_numbers():
    for names in (
        ["a", "a 2b", "A 10", "b"],
        ["第二课", "第十课", "第十一课", "第二十课", "第一百课"],
    ):
        assert sorted(names[1::2] + names[::2], key=natural_key) == names


@pytest.mark.parametrize("suffix", ["txt", "md", "docx"])
def test_a_chapter_gets_the_grade_that_it_would_get_alone(model, tmp_path, suffix):
    titles = ["Chapter 1", "Chapter 2", "Chapter 3"] if suffix == "txt" else ["Sun", "Moon", "Sea"]
    chapters = [
        f"{title}\n\n{text}" for title, text in zip(titles, (HARD, EASY, MEDIUM), strict=True)
    ]
    book = tmp_path / f"book.{suffix}"
    if suffix == "docx":
        document = docx.Document()
        for line in "\n".join(chapters).split("\n"):
            document.add_paragraph(line, "Heading 2" if line in titles else None)
        document.save(book)
    else:
        spaced = [re.sub("\n+", "\n\n", "## " * (suffix == "md") + own) for own in chapters]
        book.write_text("\n\n".join(["# My Book", *spaced]), "utf-8")
    table = printed_table(command("grade", model, book, "--by", "chapter"))
    assert list(table["id"]) == ["book #1", "book #2", "book #3"] and list(table["title"]) == titles
    assert list(table["score"]) == pytest.approx(list(usual_grader().grade(chapters)["score"]))


def test_paragraphs_take_their_headings_and_lose_no_text():
    text = "The Dog\nThe dog ran to the park.\n* * *\nIt was a long way, and he was tired.\nThe End"
    parts = usual_grader().explain([text], by="paragraph")
    assert [part["id"] for part in parts] == ["0 #1", "0 #2"]
    assert parts[0]["text"] == "The Dog\nThe dog ran to the park."
    assert parts[1]["text"].endswith("tired.\nThe End")


def test_texts_of_one_name_keep_their_own_parts():
    texts = pd.Series(["The dog ran.\nThe cat sat."] * 3, ["a"] * 3)
    parts = usual_grader().grade(texts, by="paragraph")
    assert list(parts.index[::2]) == ["a #1", "a (2) #1", "a (3) #1"]


def test_python_refuses_a_page_of_nothing_and_half_a_text():
    with pytest.raises(FptError, match="no texts to make a page of"):
        usual_grader().report([])
    with pytest.raises(FptError, match=r"The count is 1\.5"):
        usual_grader().suggest([EASY, HARD], 1.5)


def test_the_curve_rises_with_the_difficulty(model, tmp_path):
    page = tmp_path / "page.html"
    book = written(tmp_path / "book", ch1=MEDIUM, ch2=HARD, ch10=EASY)
    assert "No chapters" not in command("grade", model, book, "--by", "chapter", "-o", page).stderr
    dots = re.findall(r'cx="([\d.]+)%" cy="([\d.]+)%" r="5"><title>(\w+)', page.read_text())
    assert [name for *_, name in sorted(dots, key=lambda d: float(d[0]))] == ["ch1", "ch2", "ch10"]
    assert [name for *_, name in sorted(dots, key=lambda d: float(d[1]))] == ["ch2", "ch1", "ch10"]
    assert "No chapters" in command("grade", model, book / "ch1.txt", "--by", "chapter").stderr


def test_subfolders_named_in_another_encoding_are_not_merged(tmp_path):
    names = [os.fsdecode(name.encode("gbk")) for name in "易中难"]
    for name, text in zip(names, (EASY, MEDIUM, HARD), strict=True):
        written(tmp_path / name, story=text)
    with pytest.raises(FptError, match="Rename the subfolders"):
        command("audit", tmp_path)


def test_an_audit_needs_no_levels(tmp_path):
    texts = labelled(0, 2)
    texts["text"] += "\nCopyright 2020 Example Press."
    pile = written(tmp_path / "pile", **dict(zip(texts["id"], texts["text"], strict=True)))
    written(pile, twin=texts["text"][0])
    report = command("audit", pile).stdout
    assert report.startswith("7 texts, checked without levels.")
    assert "1 set of copies" in report
    assert "easy-fact-bones, twin" in report and 'Example Press." is in 6 texts' in report
    for table in (texts.drop(columns="level"), texts.assign(level="")):
        assert "without levels" in command("audit", as_table(table, tmp_path / "t")).stdout
    by_topic = as_folder(texts.assign(level=["cats", "dogs"] * 3), tmp_path / "topics")
    with pytest.raises(FptError, match="--no-levels"):
        command("audit", by_topic)
    assert "6 texts, checked without" in command("audit", by_topic, "--no-levels").stdout


def test_the_help_names_the_arguments_plainly():
    usage, *rest = command("grade", "--help").stdout.splitlines()
    assert usage.endswith("grade [OPTIONS] [MODEL] INPUT...") and "Path" not in "".join(rest)


def test_the_version():
    assert command("--version").stdout == f"fpt {fpt.__version__}\n"
