"""Mirrors and a proxy, all on loopback. The norms' and pipelines' own tests use mirrors too."""

import os
import subprocess
import sys
from dataclasses import replace
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from examples import study
from workflow_project import FEW
from workflow_server import Publisher

from fpt.corpora.sources import raw_digest
from fpt.downloads.archives import mirrored
from fpt.downloads.corpora import fetch_corpus
from fpt.downloads.packages import norms_folder
from fpt.downloads.spacy_pipelines import Pipeline
from fpt.errors import FptError
from fpt.settings.corpus import CorpusSettings, Download
from fpt.settings.validation import parse

DOWNLOAD = study().corpora["cefr_sp"].download
FILES = study().corpora["school_readers"].download
FETCH_ENCODER = """
from fpt.downloads.encoders import encoder_folder
from fpt.errors import reported
from fpt.settings.methods import EncoderSettings

with reported():
    encoder_folder(EncoderSettings(name="some/encoder"))
"""


class Refusing(BaseHTTPRequestHandler):
    def do_CONNECT(self):
        self.server.asked.append(self.path)
        self.send_error(403)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def proxy(monkeypatch, tmp_path):
    """It refuses all that is asked of it. Its own address stands for a mirror's too."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Refusing) as server:
        server.asked, server.address = [], f"127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=(0.01,)).start()
        for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
            monkeypatch.delenv(name)
        monkeypatch.setenv("https_proxy", f"http://{server.address}")
        monkeypatch.setenv("FPT_CACHE", str(tmp_path / "cache"))
        yield server
        server.shutdown()


@pytest.mark.parametrize(
    ("variable", "fetch"),
    [
        ("PIP_INDEX_URL", lambda _: norms_folder()),
        ("FPT_CONDA_CHANNEL", lambda _: Pipeline("xx", "1.0", "0" * 64, "FPT_SPACY_XX").folder()),
        ("FPT_GITHUB_URL", lambda folder: fetch_corpus(DOWNLOAD, folder, str)),
        ("FPT_GITHUB_RAW_URL", lambda folder: fetch_corpus(FILES, folder, str)),
    ],
)
def test_a_refusal_by_a_proxy_names_the_mirrors_variable(
    proxy, variable, fetch, monkeypatch, tmp_path
):
    monkeypatch.setenv(variable, f"https://{proxy.address}/mirror")
    with pytest.raises(FptError, match=f"Cannot download .* set {variable} to a mirror"):
        fetch(tmp_path)
    assert set(proxy.asked) == {proxy.address}


def test_an_encoder_is_sought_at_the_mirror_and_a_refusal_is_one_line(proxy, tmp_path):
    """In a process of its own, since the hub's client reads its variables on import."""
    mirror = {"HF_ENDPOINT": f"https://{proxy.address}", "HF_HOME": str(tmp_path)}
    command = [sys.executable, "-c", FETCH_ENCODER]
    done = subprocess.run(command, env=os.environ | mirror, capture_output=True, text=True)
    (line,) = done.stderr.splitlines()
    assert line.startswith("fpt: Cannot fetch the encoder") and "HF_ENDPOINT" in line
    assert set(proxy.asked) == {proxy.address}


def test_a_corpus_on_github_comes_from_the_mirror_and_no_other_does(tmp_path, monkeypatch):
    publisher = Publisher(tmp_path / "publisher")
    root, own = f"http://127.0.0.1:{publisher.server_port}", Download(**publisher.download)
    monkeypatch.setenv("FPT_GITHUB_URL", f"{root}/mirror/")
    try:
        assert mirrored(DOWNLOAD.archive).startswith(f"{root}/mirror/yukiar/CEFR-SP/archive/")
        assert mirrored(own.archive) == own.archive
        digest_in = partial(raw_digest, parse(CorpusSettings, FEW))
        fetch_corpus(replace(own, archive=DOWNLOAD.archive), tmp_path / "corpora", digest_in)
    finally:
        publisher.close()
    assert len(list(tmp_path.glob("corpora/few/*/*.txt"))) == 20
