"""Finding rated passages in their publishers' files, by the hashes of their outer paragraphs.

Ratings can thus be published without the texts.
"""

from collections.abc import Sequence
from pathlib import Path

from fpt.files import digest
from fpt.formats.checks import decode
from fpt.formats.documents import read_document
from fpt.languages.prose import prose_of


def paragraphs_of(path: Path) -> list[str]:
    """Unwrapped, with nothing left out: a passage is cleaned once it has been cut."""
    text = decode(path.read_bytes(), path, None) if path.suffix == ".txt" else read_document(path)
    return prose_of(text, keep_all=True).text.splitlines()


def paragraph_hash(paragraph: str) -> str:
    """Of its letters alone, so that it outlasts changes to the cleaning of spaces and marks."""
    return digest("".join(filter(str.isalpha, paragraph.lower())))[:6]


def passage_span(hashes: Sequence[str], first: str, last: str) -> slice | None:
    try:
        start = hashes.index(first)
        return slice(start, hashes.index(last, start) + 1)
    except ValueError:
        return None
