"""Public corpora and word lists, from their publishers' archives."""

import shutil
import tarfile
import zlib
from collections.abc import Callable, Sequence
from gzip import BadGzipFile
from io import BytesIO
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from filelock import FileLock
from requests import HTTPError, RequestException, Session
from requests.adapters import HTTPAdapter
from urllib3.util import Retry

from fpt.downloads import cache_folder
from fpt.downloads.archives import TIMEOUT_SECONDS, mirrored, variable_for
from fpt.errors import FptError
from fpt.files import atomic, digest, file_digest
from fpt.messages import _
from fpt.settings.corpus import Download

# GitHub answers many anonymous requests with 429, and says in Retry-After how long to wait.
_WAITING = Retry(
    total=6,
    connect=0,
    read=False,
    other=0,
    status_forcelist=[429],
    backoff_factor=2,
    raise_on_status=False,
)


def fetch_corpus(
    download: Download,
    corpora_dir: Path,
    digest_in: Callable[[Path], str],
    names: Sequence[str] = (),
) -> None:
    """Make the download's folder, whole and checked, unless it is there.

    `digest_in` hashes the corpus's files as if its argument were `corpora_dir`. They are pinned
    and not the archive, whose bytes a forge may change. `names` are the files under its `roots`.
    """
    folder = corpora_dir / download.folder
    name = digest(str(folder.resolve()))[:16]
    # Several corpora may share a download, and several studies a folder.
    with FileLock(cache_folder() / "locks" / name):
        if folder.is_dir() and any(folder.iterdir()):
            return
        scratch = corpora_dir / f".partial-{name}"
        staged = scratch / download.folder
        # Single files stay there if a later one fails, so that the next try goes on from them.
        for place, url in _single_files(download, names).items():
            if not (path := staged / place).exists():
                _download(url, path, _("put the corpus's files in {folder}", folder=folder))
        try:
            if download.archive:
                shutil.rmtree(scratch, ignore_errors=True)  # What a killed download left.
                part = PurePosixPath("<its top folder>", download.within)
                by_hand = _(
                    "unpack it yourself and move {part} to {folder}", part=part, folder=folder
                )
                _download(download.archive, scratch / ".archive", by_hand)
                _unpack(download, scratch / ".archive", staged)
            _check(download, scratch, digest_in)
            folder.parent.mkdir(parents=True, exist_ok=True)
            staged.replace(folder)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)


def fetch_files(urls: Sequence[str], folder: Path) -> None:
    """Those that the folder lacks. The caller checks them."""
    for url in urls:
        if not (path := folder / PurePosixPath(url).name).exists():
            _download(url, path, _("put the file in {folder}", folder=folder))


def _single_files(download: Download, names: Sequence[str]) -> dict[str, str]:
    """Each one's URL, by its place in the download's folder."""
    return {PurePosixPath(url).name: url for url in download.files} | {
        name: url + quote(name.removeprefix(root))
        for name in names
        for root, url in download.roots.items()
        if name.startswith(f"{root}/")
    }


def _download(url: str, path: Path, by_hand: str) -> None:
    try:
        with Session() as session, atomic(path) as staged, staged.open("wb") as file:
            for scheme in ("http://", "https://"):
                session.mount(scheme, HTTPAdapter(max_retries=_WAITING))
            answer = session.get(mirrored(url), stream=True, timeout=TIMEOUT_SECONDS)
            answer.raise_for_status()
            file.writelines(answer.iter_content(2**16))
    except RequestException as error:
        refusal = error.response if isinstance(error, HTTPError) else None
        cause = type(error).__name__ if refusal is None else f"HTTP {refusal.status_code}"
        by_mirror = (
            _("set {variable} to a mirror, ", variable=variable)
            if (variable := variable_for(url))
            else ""
        )
        raise FptError(
            "Cannot download {url} ({cause}). Check the network and run again, {by_mirror}or "
            "{by_hand}.",
            url=url,
            cause=cause,
            by_mirror=by_mirror,
            by_hand=by_hand,
        ) from error


def _unpack(download: Download, archive: Path, folder: Path) -> None:
    try:
        with tarfile.open(archive, "r:gz") as members:
            for member in members:
                path = PurePosixPath(*PurePosixPath(member.name).parts[1:])
                # Only plain files are copied, so no link or device is ever made.
                if not (member.isfile() and path.is_relative_to(download.within)):
                    continue
                target = folder / path.relative_to(download.within)
                if not target.resolve().is_relative_to(folder.resolve()):
                    raise tarfile.TarError(member.name)
                target.parent.mkdir(parents=True, exist_ok=True)
                with target.open("wb") as copy:
                    shutil.copyfileobj(members.extractfile(member) or BytesIO(), copy)
    except (tarfile.TarError, BadGzipFile, EOFError, zlib.error) as error:
        raise FptError(
            "The download of {archive} is cut short or no sound .tar.gz, so it was discarded. Run "
            "again, and check any proxy or mirror in between.",
            archive=download.archive,
        ) from error


def _check(download: Download, root: Path, digest_in: Callable[[Path], str]) -> None:
    try:
        found = digest_in(root)
    except FptError as error:
        raise FptError(
            "{source} lacks files that the corpus reads, so it was discarded. Check the corpus's "
            "path, levels, exclude and download in params.yaml.",
            source=download.source,
        ) from error
    if found != download.content:
        raise FptError(
            "The files from {source} are not the pinned ones, so they were discarded. If you "
            "changed which files the corpus reads, set its download.content to {found}.",
            source=download.source,
            found=found,
        )


_RAW = "https://raw.githubusercontent.com"
_CEFRJ = f"{_RAW}/openlanguageprofiles/olp-en-cefrj/d4e45b75b38f27b30dfc5c44d8c571aec7e7092f"
_HSK = f"{_RAW}/ivankra/hsk30/4ff9e3915ce87baaecd7ebe263085573a4ea3192"

CEFR_LISTS = Download(
    files=(
        f"{_CEFRJ}/cefrj-vocabulary-profile-1.5.csv",
        f"{_CEFRJ}/octanove-vocabulary-profile-c1c2-1.0.csv",
    ),
    folder="wordlists/cefrj",
    content="4c3bf1501b03156a3a907b08116a85a4f5ea9306885824c8f4548b680dd9e0c6",
)
HSK_LISTS = Download(
    files=(f"{_HSK}/hsk30.csv", f"{_HSK}/hsk30-chars.csv"),
    folder="wordlists/hsk30",
    content="994d9fa2c17df4fb375b8b6e1e581ad2a89824879d9a653d0e32b96e854cb8b5",
)


def word_lists(download: Download, corpora_dir: Path) -> Path:
    """Their folder, which is downloaded unless it is there."""

    def digest_in(root: Path) -> str:
        paths = (root / download.folder / PurePosixPath(url).name for url in download.files)
        return digest([path.is_file() and file_digest(path) for path in paths])

    fetch_corpus(download, corpora_dir, digest_in)
    if digest_in(corpora_dir) != download.content:
        raise FptError(
            "{corpora_dir} does not hold the pinned word lists. Move it away to have them "
            "downloaded.",
            corpora_dir=corpora_dir / download.folder,
        )
    return corpora_dir / download.folder
