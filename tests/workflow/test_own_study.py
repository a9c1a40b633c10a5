"""A researcher's first steps, as docs/input.md prints them, and the commands that start a run."""

import re
import shutil
import sys

import pandas as pd
import pytest
import yaml
from examples import LEVELS, ROOT
from examples import study as settings
from workflow_project import clone, edit, jobs_in

from fpt.cli.study import with_targets_first
from fpt.corpora.reading import read_corpus
from fpt.corpora.sources import SAMPLE

PAGE = (ROOT / "docs/input.md").read_text(encoding="utf-8")
STEPS, SPLITS = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)


def test_the_documented_steps_plan_a_study_of_the_new_corpus_and_say_so(tmp_path):
    study = clone(tmp_path)
    for ours, theirs in zip(LEVELS, ("starter", "middle", "top"), strict=True):
        shutil.copytree(SAMPLE / "en" / ours, tmp_path / "corpora/readers" / theirs)
    preset, corpora, presets = re.split(r"(?m)^(?=\w)", STEPS)[1:]
    for old, new in [("preset: demo\n", preset), ("corpora:\n", corpora), ("presets:\n", presets)]:
        edit(tmp_path / "params.yaml", f"\n{old}", f"\n{new}")
    command, printed = re.search(r"```console\n\$ (.*?)\n(.*?)```", PAGE, re.DOTALL).groups()
    study.env["PYTHONPATH"] = str(tmp_path / "src")
    output = study.run(*command.split())
    assert printed in output.partition("Building DAG")[0] and "Domain" not in output
    assert (jobs_in(output)["read_corpus"], jobs_in(output)["make_runs"]) == (1, 3)
    assert "Time left" not in output


@pytest.mark.parametrize("name", ["by_files", "by_column", "by_ids"])
def test_the_documented_official_splits(tmp_path, name):
    roles = ["train", "dev", "test"] * 3
    texts = pd.DataFrame({"id": list("abcdefghi"), "level": sorted("ABC" * 3), "split": roles})
    texts["text"] = "This is the text " + texts["id"] + "."
    (tmp_path / "exams").mkdir()
    for role, rows in texts.groupby("split"):
        rows[["text", "level"]].to_csv(tmp_path / f"exams/{role}.csv", index=False)
    texts.to_csv(tmp_path / "exams.csv", index=False)
    texts[["id"]].assign(role=roles).to_csv(tmp_path / "roles.csv", index=False)
    corpus = read_corpus(settings(**yaml.safe_load(SPLITS)).corpora[name], tmp_path)
    assert list(corpus.sort_values("text")["role"]) == roles


@pytest.mark.parametrize(
    ("typed", "passed"),
    [
        ("--cores 4 --resources gpu=4 all", "all --cores 4 --resources gpu=4"),
        ("--config a=1 b=2 scores train -n", "scores train --config a=1 b=2 -n"),
        ("--resources=gpu=4 all", "--resources=gpu=4 all"),
        ("--resources gpu=4 -- all", "--resources gpu=4 -- all"),
        ("--config a=1 --forcerun scores", "--config a=1 --forcerun scores"),
    ],
)
def test_a_target_after_name_value_pairs_stays_a_target(typed, passed):
    assert with_targets_first(typed.split()) == passed.split()


def test_make_run_takes_resources_as_typed_and_a_dry_run_estimates_the_rest(study):
    shutil.copy(ROOT / "Makefile", study.folder)
    study.env["PYTHONPATH"] = str(study.folder / "src")
    study.configure(grid={"seeds": 3})
    installed = [f"VENV={sys.prefix}", f"--assume-old={sys.prefix}/.installed"]
    output = study.run("make", *installed, "run", "ARGS=-n --cores 4 --resources gpu=4 train")
    assert jobs_in(output) == {"make_runs": 2}
    assert re.search(r"Time left: roughly [\d.]+ (s|min), if the jobs ran one at a time.\n", output)


@pytest.mark.parametrize("options", [[], ["--verbose"]])
def test_fpt_run_ends_by_saying_where_the_results_are(study, options):
    study.env["PYTHONPATH"] = str(study.folder / "src")
    (study.results / "report.html").unlink()
    output = study.run("fpt", "run", *options)
    assert ("rule report_page" in output) == bool(options)
    last = output.splitlines()[-1]
    assert "Finished" in last and "results/tiny/report.html" in last
    assert study.run("fpt", "run", *options).splitlines()[-1] == last
    assert last not in study.run("fpt", "run", "--dry-run")


def test_every_job_of_a_finished_study_has_its_time_and_memory(quick):
    logs, timed = (list(quick.results.rglob(pattern)) for pattern in ("*.log", "*.tsv"))
    assert len(logs) == len(timed)
    job = pd.read_table(quick.results / "benchmarks/make_runs/few/forest.tsv")
    assert job["s"].item() > 0 and job["max_rss"].item() > 10
    assert "extract_features" in (quick.results / "report.html").read_text().partition('"time"')[2]
