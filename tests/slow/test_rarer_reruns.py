"""More of tests/workflow/test_reruns.py."""

import json
import shutil

import numpy as np
import pandas as pd
from workflow_project import append, clone, edit, jobs_in


def test_new_code_that_writes_the_same_table_trains_nothing(study):
    before = study.stored_runs()
    append(study.folder / "src/fpt/corpora/own_tables.py", "print()\n")
    assert "extract_features" in jobs_in(
        study.run("snakemake", study.manifest("few/forest").relative_to(study.folder))
    )
    assert study.new_runs(before) == []


def test_a_table_that_exists_does_not_stand_for_its_runs(study):
    shutil.rmtree(study.results / "runs")
    assert study.planned()["make_runs"] == 2


def test_a_deleted_table_is_rebuilt_without_training(study):
    table = study.results / "tables/table_prompts.tex"
    before = table.read_text()
    table.unlink()
    assert jobs_in(study.run("snakemake", "table_prompts")) == {"table_prompts": 1}
    assert table.read_text() == before


def test_a_table_refuses_runs_of_other_settings(study):
    manifest = study.manifest("few/forest")
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"digest": "0" * 16}))
    assert "lists runs of other settings" in study.refusal("snakemake", "table_prompts")
    assert not (study.results / "tables/table_prompts.md").exists()


def test_a_missing_library_stops_the_run_before_any_job(study):
    missing = 'KINDS["linguistic"] = __import__("dataclasses").replace(KINDS["linguistic"], '
    append(study.folder / "src/fpt/methods/kinds.py", missing + 'libraries=("absent",))\n')
    output = study.run("snakemake", "--forceall", fails=True)
    assert "fpt: The method forest needs absent" in output
    assert "Traceback" not in output and jobs_in(output) == {}


def test_one_of_two_kinds_code_trains_that_kind_alone(study):
    stacked = {"kind": "stacking", "base": "forest", "features": "hybrid"}
    study.configure(methods={"stacked": stacked}, grid={"methods": ["forest", "stacked"]})
    study.run("snakemake", "train")
    before = study.stored_runs()
    stacking = "class Stacking(Linguistic):\n"
    edit(study.folder / "src/fpt/methods/hybrid/classifiers.py", stacking, f"{stacking}    N = 1\n")
    assert jobs_in(study.run("snakemake", "train")) == {"make_runs": 1}
    assert study.new_runs(before) == ["few/stacked/k2-draw0-seed0", "few/stacked/k2-draw0-seed1"]


def test_a_large_table_with_a_newer_timestamp_reruns_nothing(tmp_path):
    study = clone(tmp_path).make_quick()
    ids = pd.read_csv(tmp_path / "corpora/features.csv", index_col="id").index
    wide = pd.DataFrame(np.random.default_rng(0).random((len(ids), 3000)), ids).add_prefix("f")
    wide.to_csv(tmp_path / "corpora/features.csv")
    study.run("snakemake", "train")
    table = study.results / "features/hybrid/few.parquet"
    assert table.stat().st_size > 1_000_000  # Snakemake's default limit for checksums
    table.touch()
    assert study.planned("train") == {}
