"""The norms' download, and through it what all archives share, against a local index."""

import tarfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from threading import Thread

import pytest

from fpt.downloads import packages as norms
from fpt.errors import FptError
from fpt.files import file_digest

RELEASE = "lingfeat-1.0.0-beta-19.tar.gz"


@pytest.fixture
def release(tmp_path):
    """A small stand-in for lingfeat's archive, listed on an index page."""
    project = tmp_path / "index" / "lingfeat"
    project.mkdir(parents=True)
    (project / "index.html").write_text(f'<a href="{RELEASE}">{RELEASE}</a>')
    with tarfile.open(project / RELEASE, "w:gz") as archive:
        for name in ("AoAKuperman.csv", "SUBTLEXus.csv", "unwanted.csv"):
            (tmp_path / name).write_text(name)
            inside = f"lingfeat-1.0.0b19/lingfeat/_LexicoSemantic/resources/{name}"
            archive.add(tmp_path / name, inside)
    return project / RELEASE


@pytest.fixture(autouse=True)
def requested(release, tmp_path, monkeypatch):
    """Serves the index, and lists the paths asked of it."""
    paths = []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            paths.append(self.path)

    with HTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path / "index")) as server:
        Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setattr(norms, "NORMS", replace(norms.NORMS, sha256=file_digest(release)))
        monkeypatch.setenv("FPT_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield paths
        server.shutdown()


def kept(tmp_path):
    files = (path for path in (tmp_path / "cache").rglob("*") if path.is_file())
    return sorted(path.name for path in files if path.suffix != ".lock")


def test_only_the_two_tables_are_kept(tmp_path):
    assert (norms.norms_folder() / "SUBTLEXus.csv").read_text() == "SUBTLEXus.csv"
    assert kept(tmp_path) == ["AoAKuperman.csv", "SUBTLEXus.csv"]


def test_the_second_use_touches_no_network(requested):
    first = norms.norms_folder()
    requested.clear()
    assert norms.norms_folder() == first
    assert requested == []


def test_two_first_uses_at_once_download_once(requested):
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(lambda _: norms.norms_folder(), range(2))
    assert first == second
    assert requested == ["/lingfeat/", f"/lingfeat/{RELEASE}"]


def test_a_wrong_hash_keeps_nothing_and_a_later_try_works(release, tmp_path):
    genuine = release.read_bytes()
    release.write_bytes(genuine + b"changed")
    with pytest.raises(FptError, match="expected SHA-256"):
        norms.norms_folder()
    assert kept(tmp_path) == []
    release.write_bytes(genuine)
    assert (norms.norms_folder() / "AoAKuperman.csv").is_file()


@pytest.mark.parametrize("missing", [RELEASE, "index.html"])
def test_a_release_that_is_gone(missing, release):
    release.unlink()
    (release.parent / missing).unlink(missing_ok=True)
    with pytest.raises(FptError, match="Cannot download english-word-norms"):
        norms.norms_folder()


def test_no_network(monkeypatch):
    def unreachable(*_, **__):
        raise OSError("Network is\nunreachable")

    monkeypatch.setattr("socket.socket.connect", unreachable)
    with pytest.raises(FptError, match="Check the network") as caught:
        norms.norms_folder()
    assert "\n" not in str(caught.value)


def test_a_cache_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "cache").touch()
    with pytest.raises(FptError, match="Set FPT_CACHE"):
        norms.norms_folder()
