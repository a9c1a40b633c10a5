"""`fpt serve` from its start to its end."""

import signal

import psutil
import pytest
from grading import LEVELS, as_folder, command, labelled, printed_table
from web.serving import PLAIN, serving

from fpt.errors import FptError
from fpt.web.server import listening


def test_a_saved_scale_is_the_commands_model_and_outlives_the_server(server, tmp_path):
    table = labelled(0, 2)
    levels = [
        {"name": name, "files": server.upload({f"{r.id}.txt": r.text for r in own.itertuples()})}
        for name, own in table.groupby("level", sort=False)
    ]
    job = server.finish("/page/training", levels=levels)["job"]
    saved = server.post("/page/scales", job=job, name="../Year 7").json()
    assert server.post("/page/scales", job=job, name="../year 7").status_code == 409
    assert saved["folder"].startswith(str(server.home / "fpt" / "scales" / "scale-"))

    command("train", as_folder(table, tmp_path / "examples"), "-o", tmp_path / "trained")
    ours, theirs = (
        printed_table(command("grade", folder, "-", input=PLAIN))["score"][0]
        for folder in (saved["folder"], tmp_path / "trained")
    )
    assert ours == pytest.approx(theirs)

    (tmp_path / "fpt").symlink_to(server.home / "fpt")
    (server.home / "fpt" / "scales" / "scale-damaged").mkdir()
    with serving(tmp_path, tmp_path / "trained") as later:
        scales = later.ask("GET", "/api/scales").json()
        for title, kind in (("trained", "given"), ("../Year 7", "saved")):
            (scale,) = (own for own in scales if own["title"] == title)
            assert (scale["kind"], scale["levels"]) == (kind, LEVELS)
        assert "A saved scale is left out" in later.errors()


def test_slow_work_leaves_the_editor_free_and_ends_with_the_server(tmp_path):
    with serving(tmp_path) as server:
        files = server.upload({"novel.txt": PLAIN})
        jobs = []
        for _ in range(3):
            jobs.append(server.post("/page/piles", files=files).json()["job"])
            # A worker that is held still stands for one with a novel to grade.
            for worker in (workers := server.process.children()):
                worker.suspend()
        assert server.post("/page/marks", text=PLAIN, scale="cefr").json()["words"]
        assert "progress" in server.ask("GET", f"/page/jobs/{jobs[0]}").json()
        assert "busy with 3 jobs" in server.post("/page/piles", files=files).json()["error"]

        server.ask("DELETE", f"/page/jobs/{jobs[0]}")
        assert len(server.process.children()) == 2
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
    assert psutil.wait_procs(workers, 60)[1] == []
    assert (server.errors(), list((tmp_path / "scratch").iterdir())) == ("", [])


def test_a_port_in_use_or_a_missing_model_is_one_line(server, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    with pytest.raises(FptError, match="Name another with --port"), listening([], server.port):
        pass
    with pytest.raises(FptError, match="nowhere"), listening([tmp_path / "nowhere"], 0):
        pass


def test_under_nohup_the_server_outlives_its_terminal(tmp_path):
    usual = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    try:
        with serving(tmp_path) as server:
            server.process.send_signal(signal.SIGHUP)
            assert all(server.ask("GET", "/api/scales").ok for _ in range(3))
    finally:
        signal.signal(signal.SIGHUP, usual)
