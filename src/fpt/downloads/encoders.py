"""Encoders, from the Hugging Face hub or a folder."""

from pathlib import Path

from huggingface_hub import snapshot_download

from fpt.errors import FptError
from fpt.files import file_digest
from fpt.settings.methods import EncoderSettings

# Beside the weights. No code.
_FILES = [
    "config.json",
    "generation_config.json",
    "*.jinja",
    "*token*.json",
    "vocab.*",
    "merges.txt",
    "*.model",
]


def encoder_folder(encoder: EncoderSettings) -> Path:
    """The encoder's files. A cached revision needs no network."""
    if Path(encoder.name).is_dir():
        return Path(encoder.name)
    try:
        files = [encoder.weights, *_FILES]
        folder = snapshot_download(encoder.name, revision=encoder.revision, allow_patterns=files)
    # A refusing proxy raises an error of the hub's HTTP library, which differs between versions.
    except Exception as error:
        raise FptError(
            "Cannot fetch the encoder {name} ({cause}). Check its name and revision, and connect "
            "to the network for its first use. Check any proxy, or set HF_ENDPOINT to a mirror.",
            name=encoder.name,
            cause=type(error).__name__,
        ) from error
    return Path(folder)


def check_encoder(encoder: EncoderSettings) -> str:
    """Fetch the encoder if need be, and return the checked SHA-256 of its weights."""
    weights = encoder_folder(encoder) / encoder.weights
    if not weights.is_file():
        raise FptError(
            "The encoder {name} has no {weights}. Use one that has.",
            name=encoder.name,
            weights=encoder.weights,
        )
    found = file_digest(weights)
    if encoder.sha256 not in (None, found):
        raise FptError(
            "{path} does not have the pinned SHA-256. Delete it to fetch it again, or correct the "
            "encoder's sha256 in params.yaml.",
            path=weights.resolve(),
        )
    return found
