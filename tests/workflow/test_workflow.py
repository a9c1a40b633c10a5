"""The real workflow with real features and encoders, on a few texts."""

import json
import shutil

import pandas as pd
import pytest
from workflow_project import FEW, QUICK, clone, write_few

from fpt import extract_features

METHODS = ["hp", "fpt", "fpt_no_calibration", "ft", "svm"]
RUN = "results/tiny/runs/manifests/few/{}/k2-draw0-seed{}.json"


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    study = clone(tmp_path_factory.mktemp("a study"))
    write_few(study.folder / "corpora/few")
    study.configure(
        job_size="corpus", corpora={"few": FEW}, grid=QUICK["grid"] | {"methods": METHODS}
    )
    study.output = study.run("snakemake", "--cores", "4", "--resources=gpu=4", "all")
    return study


@pytest.fixture
def project(finished, tmp_path):
    return finished.copy_to(tmp_path / "copy")


def test_the_run_ends_with_the_table_and_where_the_files_are(finished):
    assert (finished.results / "tables/table_prompts.md").read_text() in finished.output
    for name in ("tables/table_prompts.tex", "figures/figure_similarity.pdf", "report.html"):
        assert (finished.results / name).stat().st_size > 0
    assert "results/tiny/report.html" in finished.output.rpartition("| FPT")[2]
    assert (finished.results / "audits/few.md").read_text().startswith("# Audit of `few`")
    assert "device: " in (finished.results / "logs/runs/few.log").read_text()


def test_scores_follow_from_the_stored_probabilities(finished):
    scores = pd.read_parquet(finished.results / "scores.parquet").set_index(["method", "seed"])
    assert list(scores.index) == [(method, seed) for method in METHODS for seed in (0, 1)]
    assert set(scores["labels"]) == {8} and set(scores["encoder"]) == {
        "google/bert_uncased_L-2_H-128_A-2"
    }
    assert scores["unlabelled"][["hp", "fpt"]].tolist() == [0, 0, 4, 4]
    texts_seen = set()
    for folder in finished.results.glob("runs/few/*/*"):
        record = json.loads((folder / "run.json").read_text())
        table = pd.read_parquet(folder / "probabilities.parquet")
        texts_seen.add(tuple(zip(table["id"], table["role"], strict=True)))
        test = table[table["role"] == "test"]
        right = (test["p1"] > test["p0"]) == test["id"].str.startswith("hard/")
        assert scores["accuracy"][record["method"], record["seed"]] == right.mean()
    assert [len(texts) for texts in texts_seen] == [4 + 4 + 8]


def test_the_feature_table_holds_pythons_numbers(finished):
    corpus = pd.read_parquet(finished.results / "corpora/few.parquet").set_index("id")
    stored = pd.read_parquet(finished.results / "features/fpt/few.parquet").set_index("id")
    pd.testing.assert_frame_equal(stored, extract_features(corpus["text"]))


def test_a_second_run_does_nothing(finished):
    assert "Nothing to be done" in finished.run("snakemake", "--cores", "4", "--resources", "gpu=4")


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


def test_a_download_that_runs_again_hides_no_job_after_it(project):
    project.configure(encoders={"bert_tiny": {"sha256": None}})
    assert project.planned().keys() >= {"fetch_encoder", "make_runs", "table_prompts"}


def test_a_transfer_trains_on_one_corpus_and_tests_on_the_other(tmp_path):
    study = clone(tmp_path)
    study.configure(
        grid={"corpora": []},
        domains={"pairs": [["stories_en", "facts_en"]], "methods": ["linguistic"]},
        methods={"linguistic": {"settings": {"trees": 5}}},
    )
    study.run(
        "snakemake", "results/tiny/runs/manifests/stories_en/linguistic/to-facts_en-seed0.json"
    )
    (path,) = study.results.glob("runs/stories_en/linguistic/*/probabilities.parquet")
    counts = pd.read_parquet(path).value_counts(["role", "corpus"]).to_dict()
    assert counts == {("train", "stories_en"): 30, ("test", "facts_en"): 30}
