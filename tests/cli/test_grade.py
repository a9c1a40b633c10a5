import json
import zipfile

import pandas as pd
import pytest
from examples import ROOT
from grading import (
    LEVELS,
    ODD,
    as_folder,
    as_table,
    command,
    fitted,
    labelled,
    printed_table,
    usual_grader,
)

from fpt.cli.printing import show, show_grades
from fpt.errors import FptError
from fpt.grading import api

NEW = labelled(10, 12)


def test_the_command_line_and_python_agree(tmp_path):
    command("train", as_folder(labelled(), tmp_path / "in"), "-o", tmp_path / "model")
    table = printed_table(command("grade", tmp_path / "model", as_table(NEW, tmp_path / "new")))
    released = ["id", "level", "score", "low", "high", "p_easy", "p_medium", "p_hard"]
    assert list(table) == [*released, "warnings"]
    assert list(table.pop("id")) == list(NEW["id"])
    pd.testing.assert_frame_equal(table, usual_grader().grade(NEW["text"]))


@pytest.mark.parametrize(
    ("suffix", "read", "guard"),
    [
        ("csv", pd.read_csv, "'"),
        ("tsv", pd.read_table, "'"),
        ("parquet", pd.read_parquet, ""),
        ("json", pd.read_json, ""),
        ("jsonl", lambda path: pd.read_json(path, lines=True), ""),
        ("XLSX", lambda path: pd.read_excel(path, engine="calamine"), ""),
    ],
)
def test_every_format_has_the_same_table_and_no_formula(tmp_path, suffix, read, guard):
    names = ["=A1", "中", "@hard"]
    grader = fitted(labelled(names=names), levels=names)
    grader.save(tmp_path / "model")
    new = as_table(NEW.assign(id=["=1+1", "-1", "{=1+1}", "+x", "e", "f"]), tmp_path / "new")
    command("grade", tmp_path / "model", new, "-o", tmp_path / f"out.{suffix}")
    table, expected = read(tmp_path / f"out.{suffix}"), grader.grade(NEW["text"])
    warnings = (
        table.pop("warnings").astype(object).fillna("").map(" ".join if "json" in suffix else str)
    )
    assert list(warnings) == list(expected.pop("warnings"))
    assert list(table.pop("id")) == [f"{guard}=1+1", "-1", "{=1+1}", f"{guard}+x", "e", "f"]
    expected = expected.replace({"=A1": f"{guard}=A1", "@hard": f"{guard}@hard"})
    assert f"{guard}=A1" in set(table["level"])
    pd.testing.assert_frame_equal(table, expected, atol=1e-12)
    if suffix == "XLSX":
        assert b"<f" not in zipfile.ZipFile(tmp_path / "out.XLSX").read("xl/worksheets/sheet1.xml")


def test_a_terminal_gets_a_table(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    show(pd.DataFrame({"id": ["课文", "abcd"], "score": [1.234, 2]}))
    assert capsys.readouterr().out == "      score\n课文   1.23\nabcd   2.00\n"


@pytest.mark.parametrize(("width", "has_chances"), [(100, True), (60, False)])
def test_a_narrow_terminal_keeps_each_text_on_one_line(capsys, monkeypatch, width, has_chances):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", str(width))
    texts = api.from_strings(NEW.set_index("id")["text"][:1])
    show_grades(api.grade_pile(usual_grader()._model, texts))
    heading, _ = capsys.readouterr().out.splitlines()
    assert ("p_easy" in heading) == has_chances


def test_bad_files_are_listed_and_the_rest_are_graded(model, tmp_path):
    folder = as_folder(NEW[:1], tmp_path) / "easy"
    (folder / "broken.docx").write_bytes(b"PK not a document")
    (folder / "chinese.txt").write_text(labelled(0, 1, "zh")["text"][0], "utf-8")
    result = command("grade", model, folder)
    assert (result.exit_code, list(printed_table(result)["id"])) == (3, [NEW["id"][0]])
    assert "Skipped broken.docx: " in result.stderr
    assert "Skipped chinese: It seems to be in Chinese, not English." in result.stderr
    assert result.stderr.endswith("Skipped 2 of 3 texts.\n")


@pytest.mark.parametrize("tag", ["EN", "en-GB", "en_US"])
def test_a_language_may_have_capitals_or_a_region(model, tag):
    french = "Le petit chat est sur la table, et il regarde les oiseaux dans le jardin."
    assert command("grade", model, "-", "--language", tag, input=french).exit_code == 0
    with pytest.raises(FptError, match="There is no language"):
        command("grade", model, "-", "--language", f"{tag} glish", input=french)


def test_a_named_language_is_believed_but_must_be_the_models(model):
    french = "Le petit chat est sur la table, et il regarde les oiseaux dans le jardin."
    with pytest.raises(FptError, match="seems to be in French"):
        command("grade", model, "-", input=french)
    assert command("grade", model, "-", "--language", "en", input=french).exit_code == 0
    with pytest.raises(FptError, match="The model is for English"):
        command("grade", model, "-", "--language", "zh", input=french)


def test_a_text_unlike_every_example_is_named(model):
    assert "Unlike every example" in command("grade", model, "-", input=ODD).stderr
    assert command("grade", model, "-", input=labelled()["text"][0]).stderr == ""


@pytest.mark.parametrize("suffix", ["csv", "tsv", "json", "jsonl", "xlsx", "parquet", "html"])
def test_every_format_carries_the_warnings(tmp_path, suffix):
    fitted(labelled(0, 2)).save(tmp_path / "model")
    output = tmp_path / f"out.{suffix}"
    command("grade", tmp_path / "model", "-", "-o", output, input=ODD)
    read = {"xlsx": pd.read_excel, "parquet": pd.read_parquet}.get(suffix)
    options = {"engine": "calamine"} if suffix == "xlsx" else {}
    written = read(output, **options)["warnings"][0] if read else output.read_text("utf-8")
    assert "unlike all of your examples" in written and "too few examples" in written


def test_a_grade_says_when_it_ignores_length_and_an_old_model_when_it_cannot(model):
    essay = " ".join(labelled(0, 10)["text"][10:20])
    result = command("grade", model, "-", input=essay)
    assert "graded on language alone: stdin" in result.stderr
    assert "graded on its language" in printed_table(result)["warnings"][0]
    released = command("grade", ROOT / "tests/released/79aed79/models/en-ordinal", "-", input=essay)
    assert "this model counts length" in released.stderr and "alone" not in released.stderr


def test_an_output_that_cannot_be_right_is_refused(model, tmp_path):
    source = as_table(NEW, tmp_path / "new")
    with pytest.raises(FptError, match="must end in one of"):
        command("grade", model, source, "-o", tmp_path / "out.odt")
    with pytest.raises(FptError, match="is the input"):
        command("grade", model, source, "-o", source)


def test_evaluate_counts_what_grade_gives(model, tmp_path):
    # Some wrong on purpose, and in another spelling.
    known = labelled(10, 14).assign(level=["hard"] + ["Easy"] * 2 + ["MEDIUM"] * 3 + ["hard"] * 6)
    scores = json.loads(
        command("evaluate", model, as_table(known, tmp_path / "t"), "--json").stdout
    )
    true = known["level"].str.lower().map(LEVELS.index)
    given = usual_grader().grade(known["text"])[["level", "low", "high"]].map(LEVELS.index)
    assert scores["accuracy"] == (given["level"] == true).mean() < 1
    assert scores["adjacent_accuracy"] == ((given["level"] - true).abs() <= 1).mean() < 1
    assert scores["coverage"] == true.between(given["low"], given["high"]).mean() < 1
    assert scores["width"] == (given["high"] - given["low"] + 1).mean()
    assert {"f1", "qwk"} < scores.keys()


def test_evaluate_tells_of_unknown_levels_and_of_its_own_examples(model, tmp_path):
    known = labelled(3, 6)
    known.loc[8, "level"] = "expert"
    result = command("evaluate", model, as_table(known, tmp_path / "t"))
    assert result.exit_code == 3 and "8 texts" in result.stdout
    assert "The model has no level 'expert'" in result.stderr
    assert "trained on 6 of these texts" in result.stderr


@pytest.mark.filterwarnings("error")
def test_an_undefined_measure_is_null(model, tmp_path):
    result = command("evaluate", model, as_table(labelled()[:2], tmp_path / "t"), "--json")
    scores = json.loads(result.stdout)
    assert scores["qwk"] is None and "trained on 2 of these texts" in scores["warnings"][0]
