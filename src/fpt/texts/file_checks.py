"""What every reader does before it parses a file, and how it says that it cannot."""

from pathlib import Path
from zipfile import ZipFile

import chardet

from fpt.errors import FptError

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252", "gb18030", "big5"]
# Office's container for its formats before 2007, and for any file with a password.
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


class UnreadableError(FptError):
    """Takes a file and what is wrong with it, as in `(path, "is damaged. Save it again.")`."""

    def __str__(self) -> str:
        return " ".join(map(str, self.args))

    @property
    def cause(self) -> str:
        """For a list that names the file already."""
        return f"It {self.args[1]}"


def decode(data: bytes, origin: object, encoding: str | None = None) -> str:
    if encoding is None:
        found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) or 1)
        encoding = found["encoding"]
    try:
        return data.decode(encoding or "")
    except (LookupError, UnicodeError):
        raise UnreadableError(
            origin, "is not text in a known encoding. Save it as UTF-8."
        ) from None


def check_size(origin: object, size: int, limit: int) -> None:
    if size > limit:
        raise UnreadableError(
            origin, f"holds more than the limit of {limit // 10**6} MB. Split it."
        )


def unpacked_sizes(path: Path) -> dict[str, int]:
    """The size of each part of a Word or Excel file."""
    with path.open("rb") as file:
        if file.read(len(_OLD_OFFICE)) == _OLD_OFFICE:
            raise UnreadableError(
                path,
                "is password-protected, or in an old Office format. "
                f"Save it as {path.suffix} with no password.",
            )
    with ZipFile(path) as archive:
        return {member.filename: member.file_size for member in archive.infolist()}
