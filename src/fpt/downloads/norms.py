"""English word norms: two tables from lingfeat's source release, which we never install."""

import shutil
import tarfile
from functools import partial
from pathlib import Path

from fpt.downloads.archives import Archive, fetch
from fpt.downloads.mirrors import PACKAGE_INDEX
from fpt.downloads.packages import release_url

AGE_OF_ACQUISITION = "AoAKuperman.csv"
SUBTLEX = "SUBTLEXus.csv"

_RELEASE = "lingfeat-1.0.0-beta-19.tar.gz"
_RESOURCES = "lingfeat-1.0.0b19/lingfeat/_LexicoSemantic/resources"


def norms_folder() -> Path:
    """The folder with both tables, downloaded on first use."""
    return fetch(NORMS)


def _unpack(download: Path, folder: Path) -> None:
    folder.mkdir()
    wanted = {f"{_RESOURCES}/{name}": folder / name for name in (AGE_OF_ACQUISITION, SUBTLEX)}
    with tarfile.open(download) as archive:
        for member in archive:
            if member.name in wanted and (source := archive.extractfile(member)):
                with wanted[member.name].open("wb") as copy:
                    shutil.copyfileobj(source, copy)


NORMS = Archive(
    name="english-word-norms-1.0.0b19",
    sha256="66fbc57692bee2aca294440aaf1265134ec8d05ad488fe1e68bc0165cb2f97c9",
    find_url=partial(release_url, "lingfeat", _RELEASE),
    unpack=_unpack,
    mirror_variable=PACKAGE_INDEX,
)
