"""`fpt serve` from its start to its end."""

import json
import signal
import sys
from contextlib import closing
from http.client import HTTPConnection

import psutil
import pytest
from grading import LEVELS, fitted, labelled
from web.serving import PLAIN, serving, until

from fpt.errors import FptError
from fpt.web.server import listening


def held_job(server, path, body=None):
    """A request whose worker is held still, which stands for one with a novel to grade."""
    before = set(server.process.children())
    connection = HTTPConnection("127.0.0.1", server.port)
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {server.key}"}
    connection.request("POST", path, json.dumps(body), headers)
    (worker,) = until(lambda: set(server.process.children()) - before)
    until(lambda: "fpt.web.worker" in worker.cmdline())
    worker.suspend()
    return connection, worker


def test_a_job_leaves_the_editor_free_and_ends_with_its_client_or_the_server(tmp_path):
    many = {"texts": [PLAIN] * 21}
    with serving(tmp_path) as server:
        pile = server.pile({"novel.txt": PLAIN})
        jobs = [held_job(server, "/api/grade", many) for _ in range(2)]
        jobs.append(held_job(server, f"{pile}/results"))
        assert server.post("/page/marks", text=PLAIN, scale="cefr").json()["words"]
        assert server.post("/api/grade", **many).status_code == 503

        for connection, worker in jobs:
            connection.close()
            until(lambda worker=worker: not worker.is_running())
        connection, worker = held_job(server, "/api/grade", many)
        with closing(connection):
            server.process.send_signal(signal.SIGINT)
            assert server.process.wait(60) == 0
    assert psutil.wait_procs([worker], 60)[1] == []
    assert (server.errors(), list((server.folder / "scratch").iterdir())) == ("", [])


def test_a_killed_server_leaves_nothing_once_another_starts(server, tmp_path):
    (tmp_path / "fpt").symlink_to(server.folder)
    (living,) = (server.folder / "scratch").iterdir()
    with serving(tmp_path) as killed:
        (left,) = set((server.folder / "scratch").iterdir()) - {living}
        (left / "dropped.txt").write_text(PLAIN)
        (partial := server.folder / "texts" / ".partial-x").mkdir(parents=True)
        killed.process.kill()
    with serving(tmp_path) as later:
        assert (left.exists(), partial.exists(), living.exists()) == (False, False, True)
        assert later.key == server.key
    assert list((tmp_path / "scratch").iterdir()) == []


def test_a_name_means_one_model_and_the_browser_gets_a_key_that_works_once(tmp_path):
    model, opened = tmp_path / "model", tmp_path / "opened.txt"
    fitted(labelled(0, 2)).save(model)
    (tmp_path / "browser.py").write_text(
        f"import sys; open({str(opened)!r}, 'w').write(sys.argv[1])"
    )
    with serving(tmp_path, model, browser=f"{sys.executable} {tmp_path}/browser.py %s") as server:

        def levels(count):
            answer = server.post("/api/grade", texts=[PLAIN] * count, scale="model").json()
            return [key[2:] for key in answer[0] if key.startswith("p_")]

        assert levels(20) == LEVELS
        fitted(labelled(0, 2, names=["1", "2", "3"])).save(model)
        assert levels(20) == levels(21) == ["1", "2", "3"]

        address, key = until(lambda: opened.exists() and opened.read_text()).split("/?key=")
        assert address == server.address and key != server.key
        assert server.ask("POST", "/page/key", key=key).json() == {"key": server.key}
        assert server.ask("POST", "/page/key", key=key).status_code == 401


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
