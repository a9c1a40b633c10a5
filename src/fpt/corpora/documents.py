"""One file as one text."""

from pathlib import Path

import chardet

from fpt.errors import FptError

MAX_DOCUMENT_BYTES = 25_000_000
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252", "gb18030", "big5"]


def read_document(path: Path, encoding: str | None = None) -> str:
    if path.suffix.lower() != ".txt":
        raise FptError(f"{path} is not a .txt file. Save it as plain text, or leave it out.")
    check_size(path, path.stat().st_size, MAX_DOCUMENT_BYTES)
    return decode(path.read_bytes(), path, encoding)


def decode(data: bytes, origin: object, encoding: str | None = None) -> str:
    if encoding is None:
        found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) or 1)
        encoding = found["encoding"]
    try:
        return data.decode(encoding or "")
    except (LookupError, UnicodeError):
        raise FptError(f"{origin} is not text in a known encoding. Save it as UTF-8.") from None


def check_size(origin: object, size: int, limit: int) -> None:
    if size > limit:
        raise FptError(f"{origin} holds more than the limit of {limit // 10**6} MB. Split it.")
