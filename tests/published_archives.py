"""The public corpora's archives, rebuilt with every file name that their publishers' commits have.

`python tests/published_archives.py CORPORA FOLDER` writes them to FOLDER, to be served on loopback.
"""

import io
import sys
import tarfile
from pathlib import Path, PurePosixPath

from examples import study


def downloads():
    """Each archive of params.yaml, by its folder."""
    found = (corpus.download for corpus in study().corpora.values())
    return {download.folder: download for download in found if download and download.archive}


def archive_of(download, corpora_dir):
    """A file that the local copy lacks gets made-up content, which would fail the pin if read."""
    # Folders that come from one archive share its listing.
    first = next(name for name, own in downloads().items() if own.archive == download.archive)
    listing = (corpora_dir / "listings" / f"{first}.txt").read_text(encoding="utf-8")
    with tarfile.open(fileobj=(archive := io.BytesIO()), mode="w:gz", compresslevel=1) as members:
        for name in map(PurePosixPath, listing.splitlines()):
            content = b"Not in the local copy."
            if name.is_relative_to(download.within):
                local = corpora_dir / download.folder / name.relative_to(download.within)
                content = local.read_bytes() if local.is_file() else content
            member = tarfile.TarInfo(f"repository-0123abc/{name}")
            member.size = len(content)
            members.addfile(member, io.BytesIO(content))
    return archive.getvalue()


if __name__ == "__main__":
    corpora_dir, folder = map(Path, sys.argv[1:])
    folder.mkdir(parents=True, exist_ok=True)
    for name, download in downloads().items():
        (folder / f"{name}.tar.gz").write_bytes(archive_of(download, corpora_dir))
