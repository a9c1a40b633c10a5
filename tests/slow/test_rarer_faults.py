"""A real full disk and lack of network, a damaged table, and a loss that turns NaN."""

import shutil

import pytest
from workflow_project import clone, flip
from workflow_sandbox import sandbox

MORE = {"methods": ["forest"], "seeds": 8}


@pytest.fixture
def inside():
    with sandbox() as launcher:
        yield launcher


@pytest.fixture(scope="module")
def undisturbed(quick, tmp_path_factory):
    study = quick.copy_to(tmp_path_factory.mktemp("undisturbed") / "study")
    study.configure(grid=MORE)
    study.run("snakemake", "scores")
    return study


@pytest.mark.parametrize(("full", "room"), [("results", 24), (".", 0), (".", 48)])
def test_a_full_disk_is_named_and_spoils_nothing(study, undisturbed, inside, tmp_path, full, room):
    """`room` is in KiB: enough to begin, but not for all the new runs."""
    before, disk = study.stored_runs(), (study.folder / full).resolve()
    study.configure(grid=MORE)
    study.launcher = inside
    script = 'cp -a "$0" "$1" && mount -t tmpfs -o size=32m none "$0" && cp -a "$1/." "$0"'
    study.run("sh", "-c", script, disk, tmp_path / "kept")
    study.run("sh", "-c", f'cat /dev/zero > "$0"; truncate -s -{room}K "$0"', disk / "ballast")
    output = study.run("snakemake", "scores", fails=True)
    assert "is full. Free some space and run again" in output.strip().splitlines()[-1], output

    study.run("rm", disk / "ballast")
    study.run("snakemake", "scores")
    study.run("cp", "-a", study.folder, tmp_path / "after")
    after = study.at(tmp_path / "after")
    assert len(after.new_runs(before)) == 6 and after.outcome() == undisturbed.outcome()


@pytest.mark.parametrize("is_new", [False, True])
def test_results_on_a_read_only_disk_are_named(study, inside, is_new):
    study.configure(grid=MORE)
    if is_new:
        shutil.rmtree(study.results)
    study.launcher = inside
    study.run("mount", "--bind", "--read-only", "results", "results")
    study.env["PYTHONPATH"] = str(study.folder / "src")
    assert f"Cannot write to {study.folder}/results" in study.refusal("fpt", "run")


@pytest.mark.parametrize(
    ("download", "message"),
    [("encoder-bert_tiny", "connect to the network"), ("features-fpt-en", "Check the network")],
)
def test_no_network_on_first_use(inside, tmp_path, download, message):
    study = clone(tmp_path / "study").make_quick()
    study.launcher = inside
    study.env |= {"HF_HUB_CACHE": str(tmp_path / "hub"), "FPT_CACHE": str(tmp_path / "cache")}
    marker = f"results/tiny/downloads/{download}.txt"
    assert message in study.refusal("snakemake", marker)
    assert not (study.folder / marker).exists()
    assert [path for path in tmp_path.glob("cache/downloads/*") if path.is_dir()] == []


def test_a_copy_of_a_prepared_study_runs_offline(inside, tmp_path):
    """As docs/pipeline.md describes it, less the installation."""
    study = clone(tmp_path / "online").make_quick()
    study.configure(corpora={"few": {"features": None}}, grid={"methods": ["fpt"], "seeds": 1})

    def with_own_caches(project):
        caches = {"FPT_CACHE": "offline/fpt", "HF_HOME": "offline/huggingface"}
        project.env |= {name: str(project.folder / path) for name, path in caches.items()}
        return project

    fetching = ["--forcerun", "fetch_encoder", "fetch_feature_resources"]
    with_own_caches(study).run("snakemake", "prepare", *fetching)
    offline = with_own_caches(study.at(study.folder.rename(tmp_path / "offline")))
    offline.launcher, offline.env["HF_HUB_OFFLINE"] = inside, "1"
    shutil.rmtree(offline.results)  # so that each download is looked for again
    offline.run("snakemake", "train")
    assert len(offline.stored_runs()) == 1


def test_a_damaged_table_is_named_and_nothing_is_trained_on_it(study):
    table = study.results / "features/hybrid/few.parquet"
    sound, before = table.read_bytes(), study.stored_runs()
    flip(table, 600)
    target = study.manifest("few/forest").relative_to(study.folder)
    message = study.refusal("snakemake", target)
    assert message.endswith("features/hybrid/few.parquet is damaged. Delete it and run again.")
    table.unlink()
    study.run("snakemake", target)
    assert table.read_bytes() == sound and study.new_runs(before) == []


def test_a_loss_that_turns_nan_is_explained_and_stores_nothing(study):
    before = study.stored_runs()
    study.configure(methods={"ft": {"training": {"rate_factor": 1e30}}}, grid={"methods": ["ft"]})
    message = study.refusal("snakemake", "train")
    assert "The loss became nan" in message and "learning_rate" in message
    assert study.new_runs(before) == []
