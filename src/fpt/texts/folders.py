"""Finding files in folders. Planning calls this, so it imports little."""

from glob import glob
from pathlib import Path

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
