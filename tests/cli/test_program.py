"""What only a process of its own can show."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from grading import as_folder, labelled


def imported_by(script, **options):
    script = f"import atexit, sys; atexit.register(lambda: print(*sys.modules)); {script}"
    done = subprocess.run(
        [sys.executable, "-c", script],
        **{"text": True, "capture_output": True, "cwd": Path(__file__).parents[2]} | options,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return set(done.stdout.split())


def test_a_problem_is_one_line_and_a_failing_status():
    program = Path(sys.executable).with_name("fpt")
    done = subprocess.run([program, "features", "nowhere.txt"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (
        1,
        "fpt: nowhere.txt does not exist. Check the name.\n",
    )


def test_a_pipe_gets_chinese_levels_in_any_locale(tmp_path):
    as_folder(labelled(0, 1, names=["易", "中", "难"]), tmp_path)
    done = subprocess.run(
        [Path(sys.executable).with_name("fpt"), "audit", tmp_path],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
    )
    assert "易 < 中 < 难".encode() in done.stdout


@pytest.mark.parametrize(
    ("modules", "absent"),
    [
        ("fpt.cli, fpt.study.runs.plan, fpt.study.runs.preflight", {"torch", "spacy", "pandas"}),
        (
            "benchmarks.fast, benchmarks.encoders",
            {"spacy", "snakemake", "chardet", "fpt.formats.parquet"},
        ),
    ],
)
def test_what_stays_unimported(modules, absent):
    assert absent.isdisjoint(imported_by(f"import {modules}"))


def test_grading_imports_nothing_slow_and_shows_no_bar_in_a_pipe(model):
    script = f"import fpt.cli; fpt.cli.app(['grade', {str(model)!r}, '-'])"
    loaded = imported_by(script, input=labelled()["text"][0])
    assert "fpt.methods.ordinal.method" in loaded
    assert loaded.isdisjoint({"torch", "spacy", "sklearn", "transformers", "matplotlib"})


@pytest.mark.parametrize(
    ("text", "own", "other"),
    [("The cat sat on the mat.", "en", "zh"), ("小猫在睡觉。", "zh", "en")],
)
def test_a_grader_imports_no_other_language_and_nothing_of_the_study(text, own, other):
    script = f"import fpt; fpt.Grader().fit([{text!r}, {text * 3!r}], [1, 2]).grade([{text!r}])"
    loaded = imported_by(script)
    assert f"fpt.languages.{own}" in loaded
    unused = [f"languages.{other}", f"languages.{own}.difficulty_v1", "study", "fingerprint"]
    assert loaded.isdisjoint(f"fpt.{name}" for name in unused)
