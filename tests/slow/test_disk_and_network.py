"""A real full disk, and a real lack of network."""

import pytest
from workflow_project import clone
from workflow_sandbox import sandbox


@pytest.fixture
def inside():
    with sandbox() as launcher:
        yield launcher


@pytest.mark.parametrize(("full", "room"), [("results", 0), ("results", 24), (".", 0), (".", 48)])
def test_a_full_disk_is_named_and_spoils_nothing(study, inside, tmp_path, full, room):
    """`room` is in KiB: enough for the first of the new runs, but not for them all."""
    before, disk = study.stored_runs(), (study.folder / full).resolve()
    study.configure(grid={"seeds": 5})
    undisturbed = study.copy_to(tmp_path / "undisturbed")
    undisturbed.run("snakemake", "scores")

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


@pytest.mark.parametrize(
    ("download", "message"),
    [("encoder-bert_tiny", "connect to the network"), ("features-fpt-en", "Check the network")],
)
def test_no_network_on_first_use(inside, tmp_path, download, message):
    study = clone(tmp_path / "study").make_quick()
    study.launcher = inside
    study.env |= {"HF_HUB_CACHE": str(tmp_path / "hub"), "FPT_CACHE": str(tmp_path / "cache")}
    receipt = f"results/tiny/downloads/{download}.txt"
    assert message in study.refusal("snakemake", receipt)
    assert not (study.folder / receipt).exists()
    assert [path for path in tmp_path.glob("cache/downloads/*") if path.is_dir()] == []
