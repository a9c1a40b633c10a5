"""Finding files, writing them whole or not at all, and naming content by its hash."""

import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from glob import glob
from pathlib import Path

# Each may forbid a write, by raising just before the file takes its place.
WRITE_CHECKS: list[Callable[[], None]] = []
PARTIAL = ".partial-"  # What is being written begins so, and a kill may leave it behind.


@contextmanager
def atomic(destination: Path, name: str = "") -> Iterator[Path]:
    """Yield a path to write a file or folder at; it becomes `destination` if the block succeeds.

    The path ends in `name`, or else as `destination` does. A replaced file keeps its permissions.
    """
    destination.parent.mkdir(parents=True, exist_ok=True)
    staging = Path(tempfile.mkdtemp(prefix=PARTIAL, dir=destination.parent))
    try:
        yield (staged := staging / (name or destination.name))
        for check in WRITE_CHECKS:
            check()
        if destination.is_file() and not destination.is_symlink():
            _copy_permissions(destination, staged)
        staged.replace(destination)
    finally:
        shutil.rmtree(staging)


def _copy_permissions(old: Path, new: Path) -> None:
    # Only root can give a file away, and some file systems have no owners or modes.
    with suppress(OSError, AttributeError):
        os.chown(new, -1, old.stat().st_gid)
        os.chown(new, old.stat().st_uid, -1)
    with suppress(OSError):
        shutil.copymode(old, new)


def project_folder() -> Path:
    """The wheel's copy of the workflow and settings, or the clone that fpt is imported from."""
    package = Path(__file__).resolve().parent
    return package / "_study" if (package / "_study").is_dir() else package.parents[1]


def write_text(destination: Path, text: str) -> None:
    with atomic(destination) as path:
        path.write_text(text, encoding="utf-8")


def write_json(destination: Path, value: object) -> None:
    write_text(destination, json.dumps(value, indent=2, ensure_ascii=False) + "\n")


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def digest(*values: object) -> str:
    """SHA-256 of JSON values, whatever the order of their keys."""
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()


_STRAY_NAMES = {"thumbs.db", "desktop.ini"}


def files_under(folder: Path) -> list[Path]:
    """Every file at any depth, less what operating systems and editors leave behind."""
    return [
        path
        for path in matching_paths(folder, "**/*")
        if path.is_file() and path.name.lower() not in _STRAY_NAMES and path.name[:2] != "~$"
    ]


def matching_paths(root: Path, pattern: str) -> list[Path]:
    if (root / pattern).exists():
        return [root / pattern]
    # Unlike Path.glob, this passes over hidden files and takes an absolute pattern.
    return [root / name for name in sorted(glob(pattern, root_dir=root, recursive=True))]  # noqa: PTH207
