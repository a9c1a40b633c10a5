"""Finding downloads that were damaged after they were fetched and checked."""

import hashlib
import json
from pathlib import Path

from fpt.downloads import cache_folder
from fpt.downloads.encoders import check_encoder, encoder_folder
from fpt.errors import FptError
from fpt.files import file_digest, write_json
from fpt.settings.methods import EncoderSettings

_LISTING = ".checksums.json"


def check_downloads() -> None:
    """Compare each unpacked archive with what it held when this was first called on it."""
    for folder in (cache_folder() / "downloads").glob("[!.]*/"):
        if not (folder / _LISTING).exists():
            files = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
            names = sorted(str(path) for path in files if not str(path).startswith("."))
            write_json(folder / _LISTING, {name: file_digest(folder / name) for name in names})
        elif not _is_as_listed(folder):
            raise FptError(
                "The download {folder} is damaged. Delete that folder and run again.", folder=folder
            )


def _is_as_listed(folder: Path) -> bool:
    try:
        listed = json.loads((folder / _LISTING).read_bytes())
        return all(file_digest(folder / name) == sha256 for name, sha256 in listed.items())
    except (FileNotFoundError, ValueError):
        return False


def check_whole_encoder(encoder: EncoderSettings) -> str:
    """`check_encoder`, and the same for the files beside the weights."""
    weights_digest = check_encoder(encoder)
    for link in encoder_folder(encoder).iterdir():
        blob = link.resolve()
        # The hub's cache names a large file by its SHA-256, and any other as git would.
        if blob.parent.name == "blobs" and blob.is_file() and blob.name != weights_digest:
            content = blob.read_bytes()
            git_name = hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest()
            if blob.name not in (git_name, hashlib.sha256(content).hexdigest()):
                raise FptError(
                    "The {name} of {encoder} is damaged. Delete {blob} and run again.",
                    name=link.name,
                    encoder=encoder.name,
                    blob=blob,
                )
    return weights_digest
