import io
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest
from typer.testing import CliRunner

import fpt
from fpt.cli import app
from fpt.errors import FptError

TEXTS = {"=1+1": "The cat sat on the mat. It was warm.", "b": "Although it rained, we left early."}


def command(*arguments, **options):
    program = Path(sys.executable).with_name("fpt")
    return subprocess.run([program, *arguments], capture_output=True, text=True, **options)


def features(*arguments):
    return (
        CliRunner().invoke(app, ["features", *map(str, arguments)], catch_exceptions=False).stdout
    )


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "texts").mkdir()
    for name, text in TEXTS.items():
        (tmp_path / "texts" / f"{name}.txt").write_text(text, "utf-16")
    return tmp_path / "texts"


@pytest.fixture(scope="module")
def expected():
    return fpt.extract_features(list(TEXTS.values()))


@pytest.mark.parametrize(
    ("suffix", "read", "first_id"),
    [
        ("csv", pd.read_csv, "'=1+1"),
        ("tsv", pd.read_table, "'=1+1"),
        ("parquet", pd.read_parquet, "=1+1"),
        ("json", pd.read_json, "=1+1"),
        ("jsonl", lambda path: pd.read_json(path, lines=True), "=1+1"),
        ("xlsx", lambda path: pd.read_excel(path, engine="calamine"), "=1+1"),
    ],
)
def test_the_command_gives_pythons_numbers(folder, expected, suffix, read, first_id):
    features(folder, "-o", folder.parent / f"out.{suffix}")
    table = read(folder.parent / f"out.{suffix}")
    assert table.pop("id").tolist() == [first_id, "b"]
    pd.testing.assert_frame_equal(table, expected, check_dtype=False, rtol=1e-12)


def test_a_table_keeps_its_ids(tmp_path, expected):
    pd.DataFrame({"ID": ["x", "y"], "Body": TEXTS.values()}).to_csv(tmp_path / "t.csv", sep=";")
    table = pd.read_csv(io.StringIO(features(tmp_path / "t.csv", "--text-column", "body")))
    assert table.pop("id").tolist() == ["x", "y"]
    pd.testing.assert_frame_equal(table, expected)


def test_standard_input_to_a_pipe(expected):
    table = pd.read_csv(io.StringIO(command("features", "-", input=TEXTS["b"]).stdout))
    assert table.iloc[0, 1:].tolist() == pytest.approx(expected.iloc[1].tolist())


def test_problems(folder):
    with pytest.raises(FptError, match="must end in one of"):
        features(folder, "-o", "out.docx")


def test_a_problem_is_one_line_and_a_failing_status():
    done = command("features", "nowhere.txt")
    assert (done.returncode, done.stderr) == (
        1,
        "fpt: nowhere.txt does not exist. Check the name.\n",
    )


@pytest.mark.parametrize(
    ("modules", "absent"),
    [
        ("fpt.cli, fpt.runs.plan, fpt.runs.preflight", {"torch", "spacy", "pandas"}),
        ("benchmarks.fast, benchmarks.encoders", {"spacy", "snakemake", "duckdb", "fpt.parquet"}),
    ],
)
def test_what_stays_unimported(modules, absent):
    script = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.check_output(
        [sys.executable, "-c", script], text=True, cwd=Path(__file__).parents[1]
    )
    assert absent.isdisjoint(loaded.split())
