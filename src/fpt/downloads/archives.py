"""Fetching an archive once, and keeping the part of it that we need."""

import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from fpt.downloads.cache import cache_folder
from fpt.errors import FptError
from fpt.files import atomic
from fpt.progress import progress_bar

TIMEOUT_SECONDS = 30


@dataclass(frozen=True)
class Archive:
    name: str  # Of its folder in the cache, and in messages.
    sha256: str
    find_url: Callable[[], str]  # Raises OSError if the registry does not answer.
    unpack: Callable[[Path, Path], None]  # (downloaded file, folder to create)
    mirror_variable: str


def fetch(archive: Archive) -> Path:
    """The folder that holds the archive's contents. Only the first call uses the network."""
    folder = cache_folder() / "downloads" / archive.name
    if folder.is_dir():
        return folder

    from filelock import FileLock

    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not folder.is_dir():  # Another process may have fetched it while we waited.
                with tempfile.TemporaryDirectory() as scratch, atomic(folder) as staged:
                    archive.unpack(_download(archive, Path(scratch)), staged)
    except OSError as error:
        raise FptError(
            f"Cannot store {archive.name} in {folder.parent} ({error.strerror}). "
            "Set FPT_CACHE to a writable folder with free space."
        ) from error
    return folder


def _download(archive: Archive, scratch: Path) -> Path:
    import pooch

    pooch.get_logger().setLevel("WARNING")
    try:
        url = archive.find_url()
        # pooch sets the real total.
        with progress_bar(desc=archive.name, total=1, unit="B", unit_scale=True) as bar:
            downloader = pooch.HTTPDownloader(progressbar=bar, timeout=TIMEOUT_SECONDS)
            try:
                return Path(
                    pooch.retrieve(
                        url, f"sha256:{archive.sha256}", path=scratch, downloader=downloader
                    )
                )
            except ValueError as error:
                raise FptError(
                    f"The download of {archive.name} does not have the expected SHA-256, "
                    "so it was discarded. Try again, and check any proxy or mirror in between."
                ) from error
    except OSError as error:
        raise FptError(
            f"Cannot download {archive.name} ({type(error).__name__}). Check the network and any "
            f"proxy, set {archive.mirror_variable} to a mirror, or copy the downloads folder of "
            f"another machine's fpt cache into {cache_folder()}."
        ) from error
