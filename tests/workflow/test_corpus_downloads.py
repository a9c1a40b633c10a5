"""Public corpora, from a server on loopback."""

import io
import shutil
import tarfile
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest
from examples import ROOT
from examples import study as settings
from published_archives import archive_of, downloads
from workflow_project import FEW, clone, jobs_in

from fpt.corpora.sources import raw_digest
from fpt.downloads.corpora import fetch_corpus
from fpt.errors import FptError
from fpt.study.settings.loading import load_study


@pytest.fixture
def fetch(publisher, tmp_path, monkeypatch):
    monkeypatch.setenv("FPT_CACHE", str(tmp_path / "cache"))

    def fetch(**changes):
        entry = FEW | {"download": publisher.download | changes}
        corpus = settings(corpora={"few": entry}).corpora["few"]
        fetch_corpus(corpus.download, tmp_path / "corpora", partial(raw_digest, corpus))

    return fetch


def test_a_missing_corpus_is_fetched_once_and_is_then_the_users(publisher, tmp_path):
    study, entry = clone(tmp_path / "study"), FEW | {"download": publisher.download}
    study.configure(
        corpora={"few": entry, "same": entry}, grid={"corpora": ["few", "same"], "k": [1]}
    )
    tables = [f"results/tiny/corpora/{name}.parquet" for name in ("few", "same")]
    corpora = study.folder / "corpora"
    study.run("snakemake", *tables, "--cores", "2")
    assert publisher.requests == 1
    assert sorted(path.name for path in corpora.iterdir()) == ["README.md", "few"]
    assert sorted(path.name for path in (corpora / "few").iterdir()) == ["easy", "hard"]
    assert study.planned(*tables) == {}

    next((corpora / "few/easy").iterdir()).write_text("An edited text.")
    assert jobs_in(study.run("snakemake", tables[0])) == {"read_corpus": 1}

    shutil.rmtree(corpora / "few")
    assert study.planned(tables[0]) == {"fetch_corpus": 1, "read_corpus": 1}


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("gone", r"Cannot download .*\(HTTP 404\).* move <its top folder>/data to .*corpora/few"),
        ("cut", "Cannot download .* Check the network and run again"),
        ("cut, of no stated length", "is cut short"),
    ],
)
def test_a_failed_download_leaves_nothing_and_can_be_repeated(
    publisher, fetch, tmp_path, fault, message
):
    publisher.fault = fault
    with pytest.raises(FptError, match=message):
        fetch()
    assert list((tmp_path / "corpora").iterdir()) == []
    publisher.fault = None
    fetch()
    assert len(list(tmp_path.glob("corpora/few/*/*.txt"))) == 20


def test_no_network(publisher, fetch):
    publisher.close()
    with pytest.raises(FptError, match=r"\(ConnectionError\). Check the network"):
        fetch()


@pytest.mark.parametrize(
    ("change", "message"),
    [({"content": "a" * 64}, "not the pinned ones"), ({"within": "other"}, "lacks files")],
)
def test_other_files_than_the_pinned_ones_are_discarded(fetch, tmp_path, change, message):
    with pytest.raises(FptError, match=message):
        fetch(**change)
    assert list((tmp_path / "corpora").iterdir()) == []


def test_a_page_in_place_of_the_archive_is_discarded(publisher, fetch):
    publisher.archive = b"<html>Sign in to use this network.</html>"
    with pytest.raises(FptError, match="cut short or no sound"):
        fetch()


def test_an_archive_cannot_write_outside_its_folder(publisher, fetch, tmp_path):
    with tarfile.open(fileobj=(archive := io.BytesIO()), mode="w:gz") as members:
        members.addfile(tarfile.TarInfo("top/data/../../../outside.txt"))
    publisher.archive = archive.getvalue()
    with pytest.raises(FptError, match="discarded"):
        fetch()
    assert list(tmp_path.rglob("outside.txt")) == []


def test_the_pin_is_the_same_wherever_the_corpora_lie(publisher, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path / "publisher")
    corpus = settings(corpora={"few": FEW}).corpora["few"]
    assert raw_digest(corpus, Path()) == publisher.download["content"]


def test_the_pins_in_params_are_those_of_the_real_corpora(corpora_dir):
    public = [corpus for corpus in settings().corpora.values() if corpus.download]
    assert public
    for corpus in public:
        assert raw_digest(corpus, corpora_dir) == corpus.download.content, corpus.title


@pytest.mark.parametrize("folder", downloads())
def test_each_pin_holds_for_an_archive_with_all_of_the_publishers_files(
    folder, publisher, corpora_dir, tmp_path, monkeypatch
):
    monkeypatch.setenv("FPT_CACHE", str(tmp_path / "cache"))
    publisher.archive = archive_of(downloads()[folder], corpora_dir)
    download = replace(downloads()[folder], archive=publisher.download["archive"])
    studies = settings(), load_study(ROOT / "tests/released/79aed79/params.yaml", {})
    readers = [c for s in studies for c in s.corpora.values() if c.download == downloads()[folder]]
    fetch_corpus(download, tmp_path / "corpora", partial(raw_digest, readers[0]))
    assert {raw_digest(corpus, tmp_path / "corpora") for corpus in readers} == {download.content}
