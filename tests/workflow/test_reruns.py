"""A change reruns what it concerns, and nothing else."""

import os
import shutil
import time

import pandas as pd
import pytest
from workflow_project import append, edit, jobs_in

SUMMARIES = {"scores": 1, "table_prompts": 1, "table_fusion": 1, "report_page": 1}


def test_comments_and_timestamps_rerun_nothing(study):
    for name in (
        "src/fpt/methods/hybrid/classifiers.py",
        "workflow/scripts/training.py",
        "params.yaml",
    ):
        append(study.folder / name, "# A remark.\n")
    append(study.folder / "workflow/rules/runs.smk", "# A remark.\n")
    for name in ("corpora/few.parquet", "features/hybrid/few.parquet"):
        os.utime(study.results / name, (time.time() + 9,) * 2)
    assert "Nothing to be done" in study.run("snakemake")


def test_a_reworded_message_and_a_new_defaulted_setting_retrain_nothing(study):
    edit(study.folder / "src/fpt/errors.py", "Upgrade fpt to open it", "Get a newer one")
    edit(study.folder / "src/fpt/formats/parquet.py", "Delete it and run again", "Remove it")
    field = '    """The defaults are the FPT paper\'s, but for `keep`."""\n'
    edit(study.folder / "src/fpt/settings/methods.py", field, f"{field}    novel: int = 1\n")
    assert study.planned("train", "scores") == {}


def test_a_table_asked_for_alone_trains_only_its_own_runs_and_reads_the_same(study):
    table = study.results / "tables/table_fusion.md"
    before = table.read_text()
    table.unlink()
    study.configure(methods={"forest": {"settings": {"trees": 6}}})
    assert jobs_in(study.run("snakemake", "table_fusion")) == {"table_fusion": 1}
    assert table.read_text() == before


def test_a_table_is_the_same_job_whichever_target_asks_for_it(study):
    assert study.planned("table_fusion") == {}
    (study.results / "tables/table_fusion.md").unlink()
    assert jobs_in(study.run("snakemake", "table_fusion")) == {"table_fusion": 1}
    assert study.planned() == {}


def test_a_new_k_or_draw_starts_no_job_of_finished_runs(study):
    study.configure(job_size="run", grid={"methods": ["forest"], "seeds": 1})
    study.run("snakemake", "prepare", "train")
    study.configure(grid={"k": [1, 2], "draws": 2})
    assert study.planned("prepare", "train") == {"split_few": 1, "make_runs": 3}


def test_runs_follow_the_partition_and_use_the_stored_splits(study):
    before = study.stored_runs()
    study.configure(partition={"seed": 1}, grid={"methods": ["forest"], "seeds": 1})
    study.run("snakemake", "prepare", "train")
    (new,) = study.stored_runs().keys() - before
    used = pd.read_parquet(study.results / "runs" / new / "probabilities.parquet")
    split = pd.read_parquet(study.results / "splits/few/k2-draw0.parquet")
    labelled = split[split["role"] != "unlabelled"]
    assert sorted(used["id"] + used["role"]) == sorted(labelled["id"] + labelled["role"])


def test_a_setting_reruns_its_method_alone(study):
    before = study.stored_runs()
    study.configure(methods={"margin": {"settings": {"cost": 2}}})
    # `table_prompts` does not show this method, and reads no other's scores.
    summaries = {name: 1 for name in SUMMARIES if name != "table_prompts"}
    assert jobs_in(study.run("snakemake")) == {"make_runs": 1} | summaries
    assert study.new_runs(before) == ["few/margin/k2-draw0-seed0", "few/margin/k2-draw0-seed1"]


def test_a_methods_code_concerns_that_method_alone(study):
    append(study.folder / "src/fpt/methods/prompting/prompts.py", "print()\n")
    assert study.planned() == {}
    append(study.folder / "src/fpt/methods/hybrid/classifiers.py", "print()\n")
    assert study.planned() == {"make_runs": 2} | SUMMARIES


def test_a_new_seed_or_k_makes_only_the_new_runs_and_a_smaller_grid_shows_only_its_own(study):
    before = study.stored_runs()
    study.configure(grid={"methods": ["forest"], "k": [1, 2], "seeds": 3})
    study.run("snakemake", "scores")
    new = ["k1-draw0-seed0", "k1-draw0-seed1", "k1-draw0-seed2", "k2-draw0-seed2"]
    assert study.new_runs(before) == [f"few/forest/{name}" for name in new]
    scores = pd.read_parquet(study.results / "scores.parquet")
    assert scores["method"].tolist() == ["forest"] * 6


def test_a_changed_text_reruns_its_corpus_whatever_its_timestamp(study):
    text = next((study.folder / "corpora/few/easy").iterdir())
    text.write_text("Another text.")
    os.utime(text, (0, 0))
    planned = study.planned()
    assert (planned["read_corpus"], planned["make_runs"]) == (1, 2)


def test_a_changed_setting_counts_even_if_snakemake_has_lost_its_records(study):
    shutil.rmtree(study.folder / ".snakemake")
    study.configure(partition={"seed": 1})
    planned = study.planned("table_prompts")
    assert planned.keys() >= {"make_runs", "table_prompts"}


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("trainig={epochs: 1}", "trainig is not a setting. Did you mean 'training'?"),
        ("grid={methods: [fpx]}", "unknown method, 'fpx'. Did you mean 'fpt'?"),
        ("grid={k: [5]}", "the level 'easy' of few has 4 in its training partition. Use k up to 4"),
        ("grid={corpora: [weebit]}", "Get it from its authors"),
    ],
)
def test_a_mistake_stops_the_run_with_one_line_before_any_job(study, setting, message):
    lines = study.run("snakemake", "--config", setting, fails=True).splitlines()
    (line,) = [line for line in lines if "profile" not in line]
    assert line.startswith("fpt: ") and message in line
