"""A researcher's own table, features, partition and method, and the size of the paper's grid."""

import json

import pandas as pd
from workflow_project import clone

METHOD = """
import numpy as np


class NearestMean:
    def __init__(self, setup):
        self.column = setup.recipe.settings["column"]

    def fit(self, train, dev, unlabelled):
        values = train.features[:, self.column]
        self.means = np.array([values[train.levels == level].mean() for level in (0, 1)])

    def predict_proba(self, examples):
        assert (examples.levels == -1).all(), "the answers were given away"
        return np.eye(2)[abs(examples.features[:, [self.column]] - self.means).argmin(axis=1)]
"""


def test_own_features_partition_and_method(tmp_path):
    project = clone(tmp_path)
    table = pd.DataFrame(
        {
            "id": list("abcdefgh"),
            "text": [f"Text {n}." for n in range(8)],
            "level": [1, 2] * 4,
            "role": ["train"] * 2 + ["dev"] * 2 + ["test"] * 4,
            "useful": [0, 10, 0, 10, 1, 9, 2, 3],  # the last text looks like the other level
            "useless": [0, 10, 0, 10, 9, 1, 9, 1],
        }
    )
    table[["id", "text", "level"]].to_csv(tmp_path / "corpora/texts.csv", index=False)
    table[["id", "role"]].to_csv(tmp_path / "corpora/roles.csv", index=False)
    table[["id", "useless", "useful"]].to_parquet(tmp_path / "corpora/features.parquet")
    (tmp_path / "my_methods.py").write_text(METHOD)

    mine = {
        "path": "texts.csv",
        "layout": "table",
        "id_column": "id",
        "language": "en",
        "levels": [1, 2],
        "features": {"file": "features.parquet"},
        "partition": {"file": "roles.csv"},
    }
    nearest = {
        "kind": "my_methods:NearestMean",
        "select": [{"column": 1}, {"column": 0}],  # equal on dev: the first is kept
    }
    grid = {"corpora": ["mine"], "methods": ["nearest"], "k": [1], "draws": 1, "seeds": 1}
    project.configure(corpora={"mine": mine}, methods={"nearest": nearest}, grid=grid)
    assert "75.00" in project.run("snakemake", "table_prompts", "scores")
    metrics = json.loads((project.results / "metrics.json").read_text())
    assert metrics == {"mine": {"nearest": {"k1": {"accuracy": 0.75, "qwk": 0.5}}}}

    (tmp_path / "my_methods.py").write_text(METHOD.replace("argmin", "argmax"))
    assert project.planned()["make_runs"] == 1


def test_the_paper_preset_has_one_gpu_job_per_seed(tmp_path):
    project = clone(tmp_path)
    for level in ("KET", "PET", "FCE", "CAE", "CPE"):
        folder = tmp_path / "corpora/Readability_dataset" / level
        folder.mkdir(parents=True)
        for number in range(40):
            (folder / f"{number}.txt").write_text(f"Text {number} of {level}.")
    grid = ["grid={corpora: [cambridge], methods: [hp, fpt]}", "domains={pairs: []}"]
    plan = project.run("snakemake", "train", "--dry-run", "--config", "preset=paper", *grid)
    assert plan.count("rule make_runs:") == plan.count("gpu=1") == 2 * 5 * 4 * 4
