"""The pipeline's tables on disk: Parquet, with a format version and a checksum.

Parquet's own checksums leave out its footer. Ours covers every byte, and stands just before the
footer, where no reader looks.
"""

import hashlib
import io
from pathlib import Path

import pandas as pd
from pyarrow import ArrowException

from fpt.errors import FptError, newer_format
from fpt.files import atomic

FORMAT_VERSION = 1
_MARK = b"fpt sha256:"
_SEAL_LENGTH = len(_MARK) + 64


def write_parquet(table: pd.DataFrame, destination: Path) -> None:
    stamped = table.copy(deep=False)
    stamped.attrs = {"fpt_format": FORMAT_VERSION}
    content = stamped.to_parquet(index=False)
    seal, footer = _MARK + hashlib.sha256(content).hexdigest().encode(), _footer_start(content)
    with atomic(destination) as path:
        path.write_bytes(content[:footer] + seal + content[footer:])


def read_parquet(path: Path) -> pd.DataFrame:
    content, _ = _checked(path)
    try:
        table = pd.read_parquet(io.BytesIO(content))
    except (ArrowException, OSError, ValueError) as error:
        raise _damaged(path) from error
    if table.attrs.pop("fpt_format", FORMAT_VERSION) > FORMAT_VERSION:
        raise newer_format(path)
    return table


def table_digest(path: Path) -> str:
    """The checked SHA-256 of the file, less its checksum."""
    return _checked(path)[1]


def _checked(path: Path) -> tuple[bytes, str]:
    content = path.read_bytes()
    footer = _footer_start(content)
    seal = content[footer - _SEAL_LENGTH : footer]
    if sealed := seal.startswith(_MARK):
        content = content[: footer - _SEAL_LENGTH] + content[footer:]
    found = hashlib.sha256(content).hexdigest()
    if not content.endswith(b"PAR1") or (sealed and seal != _MARK + found.encode()):
        raise _damaged(path)
    return content, found


def _footer_start(content: bytes) -> int:
    """A file ends with its footer, the footer's length in four bytes, and PAR1."""
    return len(content) - 8 - int.from_bytes(content[-8:-4], "little")


def _damaged(path: Path) -> FptError:
    return FptError(f"{path} is damaged. Delete it and run again.")
