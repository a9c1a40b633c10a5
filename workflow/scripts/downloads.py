"""Fetching what jobs read, on the machine that has the network. Each output is a marker."""

from functools import partial
from pathlib import Path

from fpt.corpora.sources import is_present, rated_files, raw_digest
from fpt.downloads.integrity import check_downloads, check_whole_encoder
from fpt.errors import FptError
from fpt.files import write_text
from fpt.progress import showing_progress
from fpt.study.settings.schema import Study


def corpus(study: Study, name: str, marker: Path) -> None:
    from fpt.downloads.corpora import fetch_corpus

    entry, corpora_dir = study.corpora[name], study.corpora_dir
    assert entry.download
    if not is_present(entry, corpora_dir):
        fetch_corpus(entry.download, corpora_dir, partial(raw_digest, entry), rated_files(entry))
    if not is_present(entry, corpora_dir):
        raise FptError(
            "{corpora_dir} exists, but {other_corpora_dir} does not. Move that folder away to have "
            "{name} downloaded.",
            corpora_dir=corpora_dir / entry.download.folder,
            other_corpora_dir=corpora_dir / entry.path,
            name=name,
        )
    _mark(marker, f"{name}: in {corpora_dir / entry.download.folder}")


def into_cache(study: Study, *markers: Path) -> None:
    """An encoder or the resources of a feature set, as each marker's name says."""
    for marker in markers:
        what, *names = marker.stem.split("-")
        with showing_progress():
            _mark(marker, _encoder(study, *names) if what == "encoder" else _resources(*names))


def _encoder(study: Study, name: str) -> str:
    return f"{name}: weights with SHA-256 {check_whole_encoder(study.encoders[name])}"


def _resources(feature_set: str, language: str) -> str:
    from fpt.languages import get_language

    get_language(language).feature_set(feature_set).prepare()
    check_downloads()
    return f"{language}: the features' resources are in the cache"


def _mark(marker: Path, line: str) -> None:
    write_text(marker, f"{line}\n")
    print(line)
