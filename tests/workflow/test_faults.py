"""Each fault gets a message whose advice works, and spoils nothing. tests/slow has the rest."""

import hashlib
import os
import re
import shutil
import signal
import time

import pandas as pd
import pytest
from examples import study as settings
from workflow_project import flip

from fpt.downloads.integrity import check_downloads, check_whole_encoder
from fpt.errors import FptError
from fpt.formats.parquet import read_parquet, table_digest, write_parquet
from fpt.settings.methods import EncoderSettings
from fpt.study.runs.store import read_versioned


def follow(message, study):
    (study.folder / re.search(r"Delete (\S+) and run again", message)[1]).unlink()


def test_a_damaged_or_missing_run_is_named_and_then_made_again_alone(quick, study):
    damaged, gone = sorted(study.results.glob("runs/few/forest/*"))
    record = damaged / "run.json"
    record.write_text(record.read_text().replace('"labels": 4', '"labels": 5'))
    shutil.rmtree(gone)
    before = {name: time for name, time in study.stored_runs().items() if "margin" in name}
    message = study.refusal("snakemake", "scores", "--force")
    assert f"{damaged.name} is damaged or gone" in message
    follow(message, study)
    study.run("snakemake", "scores")
    assert len(study.new_runs(before)) == 2 and study.outcome() == quick.outcome()


def test_a_second_pipeline_is_refused_but_a_killed_one_is_no_obstacle(quick, study):
    script = study.folder / "workflow/scripts/reports.py"
    code = script.read_text()
    script.write_text(
        "import time\nfrom pathlib import Path\nfrom fpt.files import atomic\n"
        "def scores(study, *outputs: Path):\n"
        "    with atomic(outputs[0]):\n        time.sleep(600)\n"
    )
    first = study.start("snakemake", "scores")
    try:
        while not list(study.results.glob(".partial-*")):
            assert first.poll() is None, first.stdout.read()
            time.sleep(0.1)
        assert "Another pipeline is at work on results/tiny" in study.refusal("snakemake", "scores")
        assert list(study.results.glob(".partial-*"))
    finally:
        os.killpg(first.pid, signal.SIGKILL)
        first.communicate()
    script.write_text(code)
    study.run("snakemake", "scores")
    assert study.outcome() == quick.outcome() and not list(study.results.rglob(".partial-*"))


@pytest.fixture
def table(tmp_path):
    frame = pd.DataFrame({"id": ["a", "b"], "value": [0.25, 4.0]})
    write_parquet(frame, tmp_path / "table.parquet")
    return frame, tmp_path / "table.parquet"


def test_no_flipped_bit_or_cut_makes_a_table_read_as_another(table):
    frame, path = table
    sound, refusals = path.read_bytes(), 0
    for position in range(0, len(sound), 3):
        path.write_bytes(sound[:position])
        with pytest.raises(FptError, match="is damaged"):
            read_parquet(path)
        path.write_bytes(sound)
        flip(path, position)
        try:
            pd.testing.assert_frame_equal(read_parquet(path), frame)
        except FptError:
            refusals += 1
    # All but those in the checksum's own label, or in the length that leads to it.
    assert refusals >= len(sound) // 3 - 6


def test_a_tables_checksum_disturbs_neither_other_readers_nor_its_digest(table):
    frame, path = table
    assert pd.read_parquet(path).to_numpy().tolist() == [["a", 0.25], ["b", 4.0]]
    plain = pd.read_parquet(path).to_parquet(index=False)
    unsealed = re.sub(rb"fpt sha256:[0-9a-f]{64}", b"", path.read_bytes())
    assert table_digest(path) == hashlib.sha256(unsealed).hexdigest()
    path.write_bytes(plain)
    assert table_digest(path) == hashlib.sha256(plain).hexdigest()
    pd.testing.assert_frame_equal(read_parquet(path), frame)


@pytest.mark.parametrize("content", [b"", b'{"format": 1, "dig', b"[]", b"{}", b"\xff\xfe\x00"])
def test_a_damaged_manifest_is_named(tmp_path, content):
    (tmp_path / "job.json").write_bytes(content)
    with pytest.raises(FptError, match=r"job\.json is damaged. Delete it"):
        read_versioned(tmp_path / "job.json")


@pytest.mark.parametrize("damage", [lambda path: flip(path, 3), os.unlink])
def test_a_damaged_download_is_named(tmp_path, monkeypatch, damage):
    monkeypatch.setenv("FPT_CACHE", str(tmp_path))
    (norms := tmp_path / "downloads/norms-1/tables/words.csv").parent.mkdir(parents=True)
    norms.write_text("cat,3.68")
    check_downloads()
    check_downloads()
    damage(norms)
    with pytest.raises(FptError, match=r"norms-1 is damaged\. Delete that folder"):
        check_downloads()


def test_an_encoders_damaged_vocabulary_is_named(tmp_path):
    assert check_whole_encoder(tiny := settings().encoders["bert_tiny"]) == tiny.sha256
    (tmp_path / "blobs").mkdir()
    (tmp_path / "model.safetensors").write_text("weights")
    blob = tmp_path / "blobs/ce013625030ba8dba906f756967f9e9ca394464a"  # git's name for it
    blob.write_text("hello\n")
    (tmp_path / "vocab.txt").symlink_to(blob)
    check_whole_encoder(encoder := EncoderSettings(name=str(tmp_path)))
    flip(blob, 0)
    with pytest.raises(FptError, match=rf"vocab\.txt .* is damaged. Delete .*{blob.name}"):
        check_whole_encoder(encoder)


@pytest.mark.parametrize(
    "locked", ["results/tiny/logs/reports", "results/tiny/scores.parquet", ".snakemake"]
)
def test_a_read_only_folder_or_file_is_named(study, locked):
    if os.geteuid() == 0:
        study.launcher = ["setpriv", "--bounding-set=-dac_override"]  # Root may write anywhere.
        if not shutil.which("setpriv") or study.start("true").wait():
            pytest.skip("needs setpriv, or a user other than root")
    (study.folder / locked).chmod(0o555)
    study.env["PYTHONPATH"] = str(study.folder / "src")
    message = study.refusal("fpt", "run", "scores", "--force")
    assert message.startswith(f"fpt: Cannot write to {study.folder / locked}.")
