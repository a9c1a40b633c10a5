"""Public corpora, from their publishers' archives."""

import shutil
import tarfile
import zlib
from collections.abc import Callable
from gzip import BadGzipFile
from pathlib import Path, PurePosixPath

import pooch
from filelock import FileLock
from requests import HTTPError, RequestException

from fpt.downloads.archives import TIMEOUT_SECONDS
from fpt.downloads.cache import cache_folder
from fpt.downloads.mirrors import mirrored, variable_for
from fpt.errors import FptError
from fpt.files import digest
from fpt.settings.study import Download


def fetch_corpus(download: Download, corpora_dir: Path, digest_in: Callable[[Path], str]) -> None:
    """Make the download's folder, whole and checked, unless it is there.

    `digest_in` hashes the corpus's files as if its argument were `corpora_dir`. They are pinned
    and not the archive, whose bytes a forge may change.
    """
    folder = corpora_dir / download.folder
    name = digest(str(folder.resolve()))[:16]
    # Several corpora may share a download, and several studies a folder.
    with FileLock(cache_folder() / "locks" / name):
        if folder.is_dir() and any(folder.iterdir()):
            return
        scratch = corpora_dir / f".partial-{name}"
        shutil.rmtree(scratch, ignore_errors=True)  # What a killed download left.
        scratch.mkdir(parents=True)
        try:
            _fill(scratch / download.folder, download, scratch / ".archive", folder)
            _check(download, scratch, digest_in)
            folder.parent.mkdir(parents=True, exist_ok=True)
            (scratch / download.folder).replace(folder)
        finally:
            shutil.rmtree(scratch)


def _fill(staged: Path, download: Download, archive: Path, folder: Path) -> None:
    if download.archive:
        part = PurePosixPath("<its top folder>", download.within)
        _download(download.archive, archive, f"unpack it yourself and move {part} to {folder}")
        _unpack(download, archive, staged)
    for url in download.files:
        staged.mkdir(parents=True, exist_ok=True)
        _download(url, staged / PurePosixPath(url).name, f"put the corpus's files in {folder}")


def _download(url: str, path: Path, by_hand: str) -> None:
    try:
        pooch.HTTPDownloader(timeout=TIMEOUT_SECONDS)(mirrored(url), path, None)
    except RequestException as error:
        refusal = error.response if isinstance(error, HTTPError) else None
        cause = type(error).__name__ if refusal is None else f"HTTP {refusal.status_code}"
        by_mirror = f"set {variable} to a mirror, " if (variable := variable_for(url)) else ""
        raise FptError(
            f"Cannot download {url} ({cause}). Check the network and run again, "
            f"{by_mirror}or {by_hand}."
        ) from error


def _unpack(download: Download, archive: Path, folder: Path) -> None:
    try:
        with tarfile.open(archive, "r:gz") as members:
            for member in members:
                path = PurePosixPath(*PurePosixPath(member.name).parts[1:])
                if member.isfile() and path.is_relative_to(download.within):
                    member.name = str(path.relative_to(download.within))
                    members.extract(member, folder, filter="data")
    except (tarfile.TarError, BadGzipFile, EOFError, zlib.error) as error:
        raise FptError(
            f"The download of {download.archive} is cut short or no sound .tar.gz, so it was "
            "discarded. Run again, and check any proxy or mirror in between."
        ) from error


def _check(download: Download, root: Path, digest_in: Callable[[Path], str]) -> None:
    try:
        found = digest_in(root)
    except FptError as error:
        raise FptError(
            f"{download.source} lacks files that the corpus reads, so it was discarded. "
            "Check the corpus's path, levels, exclude and download in params.yaml."
        ) from error
    if found != download.content:
        raise FptError(
            f"The files from {download.source} are not the pinned ones, so they were discarded. "
            f"If you changed which files the corpus reads, set its download.content to {found}."
        )
