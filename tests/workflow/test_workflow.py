"""The real workflow on a few texts: one finished study, which each test copies if it changes it."""

import copy
import json
import os
import shutil

import pandas as pd
import pytest
from workflow_project import Project

from fpt import extract_features
from fpt.corpora.sources import SAMPLE

METHODS = ["hp", "fpt", "fpt_no_calibration", "ft", "svm"]
RUN = "results/demo/runs/manifests/few/{}/k2-draw0-seed{}.json"


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("a study"))
    for level in ("easy", "hard"):
        (project.folder / "corpora/few" / level).mkdir(parents=True)
        for path in sorted((SAMPLE / "en" / level).iterdir())[:10]:
            shutil.copy(path, project.folder / "corpora/few" / level)

    def shrink(params):
        params["corpora"]["few"] = {"path": "few", "language": "en", "levels": ["easy", "hard"]}
        params["presets"]["demo"] |= {
            "grid": {"corpora": ["few"], "methods": METHODS, "k": [2], "draws": 1, "seeds": 2},
            "training": {"positions": 48, "epochs": 2},
        }

    project.edit_params(shrink)
    project.output = project.run("snakemake", "--cores", "4", "--resources=gpu=4", "all")
    return project


@pytest.fixture
def project(finished, tmp_path):
    """A copy that keeps the timestamps."""
    twin = copy.copy(finished)
    twin.folder = shutil.copytree(finished.folder, tmp_path / "copy")
    twin.results = twin.folder / "results" / "demo"
    return twin


def test_the_run_ends_with_the_table_and_where_the_files_are(finished):
    assert (finished.results / "tables/table_prompts.md").read_text() in finished.output
    for name in ("tables/table_prompts.tex", "figures/figure_similarity.pdf", "report.html"):
        assert (finished.results / name).stat().st_size > 0
    assert "results/demo/report.html" in finished.output.rpartition("| FPT")[2]
    assert "device: " in (finished.results / "logs/runs/few.log").read_text()


def test_scores_follow_from_the_stored_probabilities(finished):
    scores = pd.read_parquet(finished.results / "scores.parquet").set_index(["method", "seed"])
    assert list(scores.index) == [(method, seed) for method in METHODS for seed in (0, 1)]
    assert set(scores["labels"]) == {8} and set(scores["encoder"]) == {
        "google/bert_uncased_L-2_H-128_A-2"
    }
    assert scores["unlabelled"][["hp", "fpt"]].tolist() == [0, 0, 4, 4]
    texts_seen = set()
    for folder in finished.stored_runs():
        record = json.loads((folder / "run.json").read_text())
        table = pd.read_parquet(folder / "probabilities.parquet")
        texts_seen.add(tuple(zip(table["id"], table["role"], strict=True)))
        test = table[table["role"] == "test"]
        right = (test["p1"] > test["p0"]) == test["id"].str.startswith("hard/")
        assert scores["accuracy"][record["method"], record["seed"]] == right.mean()
    assert [len(texts) for texts in texts_seen] == [4 + 4 + 8]


def test_the_feature_table_holds_pythons_numbers(finished):
    corpus = pd.read_parquet(finished.results / "corpora/few.parquet").set_index("id")
    stored = pd.read_parquet(finished.results / "features/few.parquet").set_index("id")
    pd.testing.assert_frame_equal(stored, extract_features(corpus["text"]))


def test_a_second_run_does_nothing(finished):
    assert "Nothing to be done" in finished.run("snakemake", "--cores", "4", "--resources", "gpu=4")


def test_a_deleted_table_is_rebuilt_without_training(project):
    table = project.results / "tables/table_prompts.tex"
    before = table.read_text()
    table.unlink()
    assert "make_runs" not in project.run("snakemake", "table_prompts")
    assert table.read_text() == before


def test_a_run_made_alone_equals_the_same_run_made_after_others(project):
    folders = [
        *project.results.glob("runs/few/svm/*seed1*"),
        *project.results.glob("runs/few/ft/*seed1*"),
    ]
    before = [pd.read_parquet(folder / "probabilities.parquet") for folder in folders]
    for folder in folders:
        shutil.rmtree(folder)
    project.run("snakemake", RUN.format("svm", 1))
    assert len(folders) == 2
    for folder, table in zip(folders, before, strict=True):
        assert pd.read_parquet(folder / "probabilities.parquet").equals(table)


def test_one_methods_setting_trains_that_method_alone(project):
    before = project.stored_runs()
    project.edit_params(lambda params: params["methods"]["svm"]["settings"].update(cost=2))
    project.run("snakemake", "train")
    after = project.stored_runs()
    assert before.items() <= after.items()
    assert [folder.parent.name for folder in after if folder not in before] == ["svm", "svm"]


def test_code_counts_and_comments_do_not(project):
    source = project.folder / "src/fpt/neural/calibration.py"
    source.write_text(source.read_text() + "# A remark.\n")
    assert project.planned() == {}
    source.write_text(source.read_text() + "CHANGED = True\n")
    planned = project.planned()
    assert planned["make_runs"] == 1 and "extract_features" not in planned


def test_a_changed_text_counts_whatever_its_timestamp(project):
    text = next((project.folder / "corpora/few/easy").iterdir())
    text.write_text("Another text.")
    os.utime(text, (0, 0))
    assert project.planned()["read_corpus"] == 1


def test_a_table_refuses_runs_of_other_settings_when_snakemake_has_forgotten_them(project):
    shutil.rmtree(project.folder / ".snakemake")
    (project.results / "tables/table_prompts.tex").unlink()
    output = project.run(
        "snakemake", "table_prompts", "--config", "training={epochs: 3}", fails=True
    )
    assert "lists runs of other settings" in output


def test_dvc_versions_the_results(project):
    project.run("git", "init", "--quiet")
    before = project.stored_runs()
    project.run("dvc", "repro")
    assert project.stored_runs().keys() == before.keys()
    assert "up to date" in project.run("dvc", "status")
    assert "few.fpt.k2.accuracy" in project.run("dvc", "metrics", "show")


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("trainig={epochs: 1}", "trainig is not a setting. Did you mean 'training'?"),
        ("grid={methods: [fpx]}", "unknown method, 'fpx'. Did you mean 'fpt'?"),
        ("grid={k: [5]}", "the level 'easy' of few has 4 in its training partition. Use k up to 4"),
        ("grid={corpora: [weebit]}", "Get it from its authors"),
    ],
)
def test_a_mistake_stops_the_run_with_one_line_before_any_job(finished, setting, message):
    lines = finished.run("snakemake", "--config", setting, fails=True).splitlines()
    (line,) = [line for line in lines if "profile" not in line]
    assert line.startswith("fpt: ") and message in line
