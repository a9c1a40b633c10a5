"""The server answers its own page and this computer's programs, and nothing else."""

import json

import pytest
from grading import usual_grader
from web.serving import PLAIN

BODY = {"texts": [PLAIN]}


def test_it_listens_on_loopback_only(server):
    listening = [c.laddr for c in server.process.net_connections() if c.status == "LISTEN"]
    assert listening == [("127.0.0.1", server.port)]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.org"},
        {"Host": "localhost.example.org"},
        {"Host": "127.0.0.1.example.org:80"},
        {"Origin": "https://example.org"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
    ids=str,
)
def test_other_hosts_and_sites_are_refused(server, headers):
    for method, path in (("GET", "/"), ("GET", "/api/scales"), ("POST", "/api/grade")):
        answer = server.ask(method, path, json=BODY, headers=headers)
        assert (answer.status_code, list(answer.json())) == (403, ["error"])


def test_localhost_is_its_own_name(server):
    host = f"localhost:{server.port}"
    headers = {"Host": host, "Origin": f"http://{host}", "Sec-Fetch-Site": "same-origin"}
    assert server.ask("POST", "/api/grade", json=BODY, headers=headers).ok


def test_another_site_may_link_to_the_page_but_not_frame_it(server):
    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    answer = server.ask("GET", "/", headers=link)
    assert answer.ok and "frame-ancestors 'none'" in answer.headers["Content-Security-Policy"]
    assert not server.ask("GET", "/api/scales", headers=link).ok
    assert not server.ask("GET", "/", headers=link | {"Sec-Fetch-Dest": "iframe"}).ok


def test_what_a_form_can_send_is_refused(server):
    headers = {"Content-Type": "text/plain"}
    answer = server.ask("POST", "/api/grade", data=json.dumps(BODY), headers=headers)
    assert answer.status_code == 415


def test_no_path_in_a_request_is_read(server, tmp_path):
    usual_grader().save(tmp_path / "model")
    (file := tmp_path / "private.txt").write_text(PLAIN)
    for answer in (
        server.post("/api/grade", scale=str(tmp_path / "model"), **BODY),
        server.post("/page/read", file=str(file)),
        server.post("/page/piles", files=[str(file)]),
        server.post("/page/scales", job=str(tmp_path), name="Mine"),
        server.ask("DELETE", "/page/scales", json={"scale": str(tmp_path / "model")}),
        server.ask("GET", "/static/..%2Fguard.py"),
    ):
        assert answer.status_code == 404
    assert (tmp_path / "model").is_dir()


def test_a_files_name_is_never_a_path(server, tmp_path):
    names = [str(tmp_path / "written.txt"), "../written.txt", "../../../written.txt"]
    assert len(server.upload(dict.fromkeys(names, PLAIN))) == 3
    assert not [*tmp_path.iterdir(), *server.home.rglob("written*")]


def test_a_built_in_scale_cannot_be_deleted(server):
    assert server.ask("DELETE", "/page/scales", json={"scale": "cefr"}).status_code == 403
