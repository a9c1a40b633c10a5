"""`fpt text`, and what the other commands say about how a text was read."""

from pathlib import Path

import pandas as pd
import pytest
from grading import as_folder, command, labelled, printed_table, usual_grader

from fpt.errors import FptError

CASES = Path(__file__).parents[1] / "cases" / "reading"
NOTED = "The toads left at dusk.[1] They came back.[2]"
CODE = "def area(r):\n    return pi * r ** 2\n\nfor r in range(3):\n    x = area(r)\n    print(x)\n"
NAMES = "Ann Lee\nTom Reed\nMaria Moss\nJohn Smith\nPeter Brown\nLucy Green\n"


def test_the_prose_is_printed_and_the_rest_is_named():
    result = command("text", "-", input=NOTED)
    assert (result.exit_code, result.stdout) == (0, "The toads left at dusk. They came back.\n")
    # Six of 38 characters.
    assert "stdin 16% (note marks)" in result.stderr


def test_keep_all_leaves_nothing_out():
    result = command("text", "-", "--keep-all", input=NOTED)
    assert (result.stdout, result.stderr) == (f"{NOTED}\n", "")
    assert "Privacy policy" in command("text", CASES / "web-page.html", "--keep-all").stdout


def test_several_inputs_in_two_languages_and_one_that_fails(tmp_path):
    (tmp_path / "a.txt").write_text("It rained.")
    (tmp_path / "b.txt").write_text("下雨了。", "utf-8")
    result = command("text", *(tmp_path / f"{name}.txt" for name in "acb"))
    assert result.stdout == "==> a <==\nIt rained.\n\n==> b <==\n下雨了。\n"
    assert result.exit_code == 3
    assert "c.txt does not exist" in result.stderr
    assert command("text", tmp_path / "c.txt", tmp_path / "d.txt").exit_code == 1


def test_an_encoding_is_obeyed_or_refused(tmp_path):
    (tmp_path / "a.txt").write_text("Le café est prêt.", "mac_roman")
    assert command("text", tmp_path, "--encoding", "mac_roman").stdout == "Le café est prêt.\n"
    with pytest.raises(FptError, match="is not text in utf-8"):
        command("text", tmp_path / "a.txt", "--encoding", "utf-8")
    with pytest.raises(FptError, match="'rot13' is not an encoding"):
        command("text", tmp_path, "--encoding", "rot13")


def test_a_grade_says_when_much_was_left_out(model, tmp_path):
    result = command("grade", model, CASES / "worksheet.txt")
    assert "(questions, name lines)" in result.stderr
    kept = command("grade", model, CASES / "worksheet.txt", "--keep-all")
    assert "Left out" not in kept.stderr
    assert printed_table(kept)["score"].item() != printed_table(result)["score"].item()
    assert "Left out" not in command("grade", model, CASES / "cite-brackets.txt").stderr
    command("grade", model, CASES / "worksheet.txt", "-o", tmp_path / "a.html")
    assert "(questions, name lines)" in (tmp_path / "a.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CODE, "program code"),
        (NAMES, "list of names"),
        ("We didnâ€™t go, and she wasnâ€™t there.", "garbled characters"),
    ],
)
def test_what_is_no_prose_is_graded_with_a_warning(model, tmp_path, text, cause):
    result = command("grade", model, "-", "-o", tmp_path / "a.html", input=text.encode())
    assert result.exit_code == 0
    assert cause in result.stderr
    assert cause in (tmp_path / "a.html").read_text("utf-8")
    with pytest.warns(UserWarning, match=f"Text 1: .*{cause}"):
        usual_grader().predict(["The cat sat on the mat.", text])


def test_a_readers_own_warning_stays_with_its_text(model, tmp_path):
    (tmp_path / "a.txt").write_text("Il pleut beaucoup aujourd'hui, et nous restons à la maison.")
    (tmp_path / "b.srt").write_text("1\n00:01,000 --> 00:02,000\nwe went home in the rain\n")
    result = command("grade", model, tmp_path)
    assert "b: Its subtitles have few full stops" in result.stderr


def test_training_takes_both_options(tmp_path):
    examples = as_folder(labelled(stop=2), tmp_path / "examples")
    (examples / "easy" / "noted.txt").write_text(NOTED, "utf-16-le")
    options = ("-o", tmp_path / "model", "--no-estimate")
    for path in examples.glob("*/*-*.txt"):
        path.write_text(path.read_text("utf-8"), "utf-16-le")
    result = command("train", examples, *options, "--encoding", "utf-16-le")
    assert (result.exit_code, "easy/noted 16%" in result.stderr) == (0, True)
    result = command("train", examples, *options, "--encoding", "utf-16-le", "--keep-all")
    assert (result.exit_code, "Left out" in result.stderr) == (0, False)


def test_many_rows_with_one_fault_take_one_line(tmp_path):
    blank = pd.DataFrame({"text": [f"We saw {n} toads." for n in range(485)]})
    pd.concat([labelled(stop=2).drop(columns="id"), blank]).to_excel(tmp_path / "t.xlsx")
    lines = command("audit", tmp_path / "t.xlsx").stderr.splitlines()
    assert lines == [
        "Skipped Row 8, Row 9, Row 10, Row 11, Row 12 and 480 more: "
        "It has no level. Fill it in or remove the row.",
        "Skipped 485 of 491 texts.",
    ]


def test_a_missing_column_lists_every_column_of_a_workbook(tmp_path):
    pd.DataFrame({f"c{n}": ["Hi."] for n in range(30)}).to_excel(tmp_path / "t.xlsx", index=False)
    with pytest.raises(FptError, match=r"'c0', .*'c29'\. Give its name or number") as raised:
        command("text", tmp_path / "t.xlsx")
    assert "quotes" not in str(raised.value)
