"""Fetching an archive once, from its publisher or a mirror, and keeping the part that we need."""

import os
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from fpt.downloads import cache_folder
from fpt.errors import FptError
from fpt.files import atomic
from fpt.progress import counting

# Where downloads come from, when an environment variable names a mirror.
# Every file is checked against its pin, so a mirror need not be trusted. The Hugging Face client
# reads `HF_ENDPOINT` itself.

PACKAGE_INDEX, CONDA_CHANNEL = "PIP_INDEX_URL", "FPT_CONDA_CHANNEL"
_GITHUB_ROOTS = {
    "https://github.com/": "FPT_GITHUB_URL",
    "https://raw.githubusercontent.com/": "FPT_GITHUB_RAW_URL",
}


def mirror(variable: str) -> str | None:
    return os.environ.get(variable, "").strip() or None


def mirrored(url: str) -> str:
    """A corpus's address, at the mirror if it is on GitHub and there is one."""
    for origin, variable in _GITHUB_ROOTS.items():
        if url.startswith(origin) and (root := mirror(variable)):
            return f"{root.rstrip('/')}/{url.removeprefix(origin)}"
    return url


def variable_for(url: str) -> str | None:
    """The variable that would name a mirror of this address."""
    return next((name for origin, name in _GITHUB_ROOTS.items() if url.startswith(origin)), None)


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
            "Cannot store {name} in {parent} ({strerror}). Set FPT_CACHE to a writable folder with "
            "free space.",
            name=archive.name,
            parent=folder.parent,
            strerror=error.strerror,
        ) from error
    return folder


def _download(archive: Archive, scratch: Path) -> Path:
    import pooch

    pooch.get_logger().setLevel("WARNING")
    try:
        url = archive.find_url()
        # pooch sets the total.
        with counting(archive.name) as steps:
            downloader = pooch.HTTPDownloader(progressbar=steps, timeout=TIMEOUT_SECONDS)
            try:
                return Path(
                    pooch.retrieve(
                        url, f"sha256:{archive.sha256}", path=scratch, downloader=downloader
                    )
                )
            except ValueError as error:
                raise FptError(
                    "The download of {name} does not have the expected SHA-256, so it was "
                    "discarded. Try again, and check any proxy or mirror in between.",
                    name=archive.name,
                ) from error
    except OSError as error:
        raise FptError(
            "Cannot download {name} ({cause}). Check the network and any proxy, set "
            "{mirror_variable} to a mirror, or copy the downloads folder of another machine's fpt "
            "cache into {cache_folder}.",
            name=archive.name,
            cause=type(error).__name__,
            mirror_variable=archive.mirror_variable,
            cache_folder=cache_folder(),
        ) from error
