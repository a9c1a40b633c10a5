import asyncio
import json
import shutil
import tarfile
from dataclasses import replace
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from threading import Thread

import pytest

from fpt.downloads.spacy_pipelines import Pipeline
from fpt.errors import FptError
from fpt.files import file_digest

PACKAGE = "spacy-model-xx_tiny-1.0-0.tar.bz2"


def write_pipeline(folder, meta="{}"):
    folder.mkdir(parents=True)
    (folder / "config.cfg").touch()
    (folder / "meta.json").write_text(meta)
    return folder


@pytest.fixture
def pipeline(tmp_path):
    """A tiny pipeline, packaged in a conda channel."""
    noarch = tmp_path / "channel" / "noarch"
    noarch.mkdir(parents=True)
    with tarfile.open(noarch / PACKAGE, "w:bz2") as archive:
        source = write_pipeline(tmp_path / "source", "downloaded")
        archive.add(source, "site-packages/xx_tiny/xx_tiny-1.0")
    sha256 = file_digest(noarch / PACKAGE)
    record = {"name": "spacy-model-xx_tiny", "version": "1.0", "build": "0", "build_number": 0}
    index = {"packages": {PACKAGE: {**record, "sha256": sha256, "subdir": "noarch"}}}
    (noarch / "repodata.json").write_text(json.dumps(index))
    return Pipeline("xx_tiny", "1.0", sha256, "FPT_SPACY_XX")


@pytest.fixture(autouse=True)
def requested(tmp_path, monkeypatch):
    """Serves the channel in conda-forge's place, and lists the paths asked of it."""
    paths = []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            paths.append(self.path)

    with HTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path)) as server:
        Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("FPT_CONDA_CHANNEL", f"http://127.0.0.1:{server.server_port}/channel")
        monkeypatch.setenv("FPT_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield paths
        server.shutdown()


def install(version, site, monkeypatch):
    information = site / f"xx_tiny-{version}.dist-info"
    information.mkdir(parents=True)
    (information / "METADATA").write_text(f"Name: xx_tiny\nVersion: {version}\n")
    monkeypatch.syspath_prepend(site)
    return write_pipeline(site / "xx_tiny" / f"xx_tiny-{version}")


def test_it_is_downloaded_once(pipeline, requested):
    folder = pipeline.folder()
    assert (folder / "meta.json").read_text() == "downloaded"
    requested.clear()
    assert pipeline.folder() == folder
    assert requested == []


def test_it_downloads_inside_a_running_event_loop_as_in_a_notebook(pipeline):
    async def cell():
        return pipeline.folder()

    assert (asyncio.run(cell()) / "config.cfg").is_file()


def test_an_installed_copy_is_used_instead(pipeline, requested, tmp_path, monkeypatch):
    installed = install("1.0", tmp_path / "site", monkeypatch)
    assert pipeline.folder() == installed
    assert requested == []


def test_an_installed_copy_of_another_version_is_not(pipeline, tmp_path, monkeypatch):
    install("0.9", tmp_path / "site", monkeypatch)
    assert (pipeline.folder() / "meta.json").read_text() == "downloaded"


def test_a_named_folder_comes_first_and_has_its_own_identity(pipeline, tmp_path, monkeypatch):
    install("1.0", tmp_path / "site", monkeypatch)
    identities = {pipeline.identity()}
    for name in ("mine", "yours"):
        monkeypatch.setenv("FPT_SPACY_XX", str(write_pipeline(tmp_path / name, name)))
        assert pipeline.folder() == tmp_path / name
        identities.add(pipeline.identity())
    assert len(identities) == 3


def test_a_named_folder_without_a_pipeline(pipeline, tmp_path, monkeypatch):
    monkeypatch.setenv("FPT_SPACY_XX", str(tmp_path))
    with pytest.raises(FptError, match=r"FPT_SPACY_XX names .* not a spaCy pipeline"):
        pipeline.folder()


def test_a_listing_with_another_hash(pipeline):
    with pytest.raises(FptError, match=r"lists no xx_tiny-1\.0 with the expected SHA-256"):
        replace(pipeline, sha256="0" * 64).folder()


def test_a_download_with_another_hash(pipeline, tmp_path):
    (tmp_path / "channel" / "noarch" / PACKAGE).write_text("changed")
    with pytest.raises(FptError, match="does not have the expected SHA-256"):
        pipeline.folder()


def test_a_channel_that_is_not_there(pipeline, tmp_path):
    shutil.rmtree(tmp_path / "channel")
    with pytest.raises(FptError, match=r"Cannot download xx_tiny-1\.0"):
        pipeline.folder()
