"""The server answers its own page and this computer's programs. A user's things need the key."""

import json
import re

import pytest
from flask import Flask
from grading import usual_grader
from web.serving import PLAIN

from fpt.web.routes import editor, library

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
    (tmp_path / "private.txt").write_text(PLAIN)
    pile = server.pile({"a.txt": PLAIN})
    assert server.change(pile, files=[{"key": "../../../key", "name": "a.txt"}]).status_code == 400
    for answer in (
        server.post("/api/grade", scale=str(tmp_path / "model"), **BODY),
        server.change(pile, files=[{"key": "0" * 32, "name": str(tmp_path / "private.txt")}]),
        server.ask("DELETE", "/page/examples/%2E%2E"),
        server.ask("DELETE", "/page/examples/cefr"),
        server.ask("GET", "/static/..%2Faccess.py"),
    ):
        assert answer.status_code == 404


def test_a_files_name_is_never_a_path(server, tmp_path):
    names = [str(tmp_path / "written.txt"), "../written.txt", "../../../written.txt"]
    assert len(server.get(server.pile(dict.fromkeys(names, PLAIN)))["record"]["files"]) == 3
    assert not [*tmp_path.iterdir(), *server.home.rglob("written*")]


@pytest.mark.parametrize("key", [None, "wrong"])
def test_every_address_of_the_users_things_needs_the_key(server, key):
    app = Flask(__name__)
    for routes in (editor.routes, library.routes):
        app.register_blueprint(routes, url_prefix="/page")
    rules = [rule for rule in app.url_map.iter_rules() if rule.endpoint != "static"]
    assert len(rules) > 10
    for rule in rules:
        path = re.sub(r"<any\((\w+).*?>|<\w+>", lambda own: own[1] or "0" * 16, rule.rule)
        for method in rule.methods - {"HEAD", "OPTIONS"}:
            assert server.ask(method, path, key=key).status_code == 401, (method, path)
    assert server.ask("POST", "/page/key", key=key).status_code == 401


def test_a_guest_gets_the_built_in_scales_and_learns_of_no_other(server):
    usual_grader().save(server.folder / "scales" / (name := "scale-0123abcd"))
    for key, status in ((True, 200), (None, 401)):
        listed = server.ask("GET", "/api/scales", key=key).text
        answer = server.ask("POST", "/api/grade", key=key, json=BODY | {"scale": name})
        assert (name in listed, "cefr" in listed, answer.status_code) == (bool(key), True, status)
    assert name not in server.ask("POST", "/api/grade", key=None, json=BODY | {"scale": "x"}).text
    assert server.ask("POST", "/api/grade", key=None, json=BODY | {"scale": "cefr"}).ok
    page = server.ask("GET", "/", key=None).text
    assert name not in page and server.key not in page
    assert server.folder.stat().st_mode & 0o777 == 0o700
    server.delete_all()
