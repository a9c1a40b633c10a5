"""An output replaces only an earlier output of its kind."""

import os
import stat

import pandas as pd
import pytest
from grading import as_folder, command, labelled, printed_table

from fpt.errors import FptError

TABLES = [".csv", ".tsv", ".xlsx", ".json", ".jsonl", ".parquet"]


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "site").mkdir()
    for name, text in zip(("index", "about"), labelled(0, 1)["text"], strict=False):
        (tmp_path / f"site/{name}.html").write_text(f"<p>{text}</p>", "utf-8")
    return tmp_path / "site"


def refused(path, *arguments):
    before = path.read_bytes()
    with pytest.raises(FptError, match="--force"):
        command(*arguments, path)
    assert path.read_bytes() == before


def test_a_page_among_the_inputs_is_kept_unless_forced(site):
    refused(site / "index.html", "grade", site, "-o")
    refused(site / "index.html", "compare", "-", site / "about.html", "-o")
    command("grade", site, "-o", site / "index.html", "--force")
    assert "<style>" in (site / "index.html").read_text("utf-8")


@pytest.mark.parametrize(
    "arguments",
    [
        ["grade", "site", "-o"],
        ["grade", "site", "--target", "A2", "--glossary"],
        ["suggest", "site", "-o"],
        ["features", "site", "--feature-set", "difficulty_v2", "-o"],
    ],
    ids=lambda arguments: arguments[0],
)
@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".parquet"])
def test_a_command_replaces_its_own_table_and_no_one_elses(site, arguments, suffix):
    path = site.parent / f"out{suffix}"
    for _ in range(2):
        assert command(*arguments, path).exit_code == 0
    write = {".csv": "to_csv", ".xlsx": "to_excel", ".parquet": "to_parquet"}[suffix]
    getattr(labelled(0, 1), write)(path, index=False)
    refused(path, *arguments)


@pytest.mark.parametrize("suffix", [*TABLES, ".html"])
def test_grades_with_every_option_are_an_earlier_output_and_no_text(site, suffix):
    path = site / f"grades{suffix}"
    options = ["--by", "paragraph", "--target", "A2"]
    explain = ["--explain"] if suffix in (".xlsx", ".json", ".jsonl") else []
    command("grade", site, "-o", path, *options, *explain)
    again = command("grade", site)
    assert (again.exit_code, sorted(printed_table(again)["id"])) == (0, ["about", "index"])
    assert command("grade", site, "-o", path).exit_code == 0


def test_grades_that_someone_has_added_to_are_theirs(site):
    command("grade", site, "-o", "grades.csv")
    refused(site.parent / "grades.csv", "suggest", site, "-o")
    pd.read_csv("grades.csv").assign(remarks="too long").to_csv("grades.csv", index=False)
    refused(site.parent / "grades.csv", "grade", site, "-o")


@pytest.mark.parametrize(
    "added",
    [
        lambda header, row: f"{header},title\n{row},Our garden\n",
        lambda header, row: f"{header},text\n{row},We dug.\n",
        lambda header, row: f"{header}\n{row},too long\n",
        lambda header, row: f"{header}\n{row}\nAsk Ms Lee about these.\n",
    ],
    ids=["title", "text", "no header", "row"],
)
def test_a_note_beside_grades_makes_them_someones_own(site, added):
    path = site.parent / "grades.csv"
    command("grade", site / "index.html", "-o", path)
    path.write_text(added(*path.read_text("utf-8").splitlines()), "utf-8")
    refused(path, "grade", site, "-o")


def test_a_level_called_none_is_a_label(site):
    (path := site.parent / "sheet.csv").write_text("id,text,level\na,We dug.,None\n")
    refused(path, "suggest", site, "-o")


def test_a_report_that_a_pattern_names_and_a_models_card_are_no_texts(site):
    command("grade", site, "-o", site / "report.html")
    named = command("grade", *sorted(site.glob("*.html")))
    assert "report that fpt wrote" in named.stderr
    command("train", as_folder(labelled(0, 1), site.parent / "examples"), "-o", site / "model")
    for result in (named, command("grade", site)):
        assert sorted(printed_table(result)["id"]) == ["about", "index"]


def test_a_model_is_no_place_for_grades(site):
    command("train", as_folder(labelled(0, 2), site.parent / "examples"), "-o", "model")
    refused(site.parent / "model/model.json", "grade", "model", site, "-o")
    refused(site.parent / "model/model.json", "compare", *site.iterdir(), "-o")


@pytest.mark.parametrize("suffix", [".xlsx", ".parquet", ".html"])
def test_a_link_stays_a_link_and_a_file_keeps_its_permissions(site, suffix):
    link, real = site.parent / f"latest{suffix}", site.parent / "private"
    link.symlink_to(real)
    command("grade", site / "index.html", "-o", link)
    real.chmod(0o640)
    before = real.read_bytes()
    command("grade", site, "-o", link)
    assert link.is_symlink() and real.read_bytes() != before
    assert stat.S_IMODE(real.stat().st_mode) == 0o640
    real.chmod(0o440)
    refused(link, "grade", site, "-o")


def test_a_pipe_is_never_replaced(site):
    os.mkfifo("pipe.csv")
    with pytest.raises(FptError, match="pipe"):
        command("grade", site, "-o", "pipe.csv", "--force")


def test_what_a_killed_training_left_does_not_block_the_next(site):
    examples, model = as_folder(labelled(0, 2), site.parent / "examples"), site.parent / "model"
    command("train", examples, "-o", model)
    for name in ("model.json", "README.md"):
        (model / name).unlink()
    (model / ".partial-abc").mkdir()
    command("train", examples, "-o", model)
    assert sorted(path.name for path in model.iterdir()) == ["README.md", "learnt-2", "model.json"]


@pytest.mark.parametrize(("verb", "name"), [("grade", "loop.csv"), ("train", "loop")])
def test_a_loop_of_links_is_named(tmp_path, verb, name):
    (tmp_path / name).symlink_to(tmp_path / name)
    with pytest.raises(FptError, match="loop of symbolic links"):
        command(verb, as_folder(labelled(), tmp_path / "texts"), "-o", tmp_path / name)
