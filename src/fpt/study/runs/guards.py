"""What keeps a pipeline's results safe from a second pipeline, a kill and a bad disk."""

import atexit
import os
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

from filelock import FileLock, Timeout

from fpt.errors import FptError
from fpt.study.runs.layout import LOCAL, LOCKS, Results

NEWEST = LOCAL / "newest"
_LEAST_FREE_BYTES = 1_000_000


def take_over(results: Results) -> None:
    """Hold the results until this process ends, and clear what killed jobs left half written.

    Unlike Snakemake's lock, this one ends with its process, so nothing needs unlocking.
    """
    check_writable(results.root)
    lock = FileLock(LOCKS / f"pipeline-{results.root.name}")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise FptError(
            f"Another pipeline is at work on {results.root}. Wait until it ends, or stop it."
        ) from None
    atexit.register(lock.release)
    for staging in list(results.root.rglob(".partial-*")):
        shutil.rmtree(staging, ignore_errors=True)


def check_writable(root: Path) -> None:
    """Snakemake would meet a read-only folder with a traceback, as it makes a job's log."""
    nearest = next(folder for folder in (root, *root.parents) if folder.exists())
    if not nearest.is_dir():
        raise FptError(f"{nearest} is a file, where results need a folder. Move it away.")
    for folder in [nearest, *(Path(folder) for folder, _, _ in os.walk(root))]:
        if not os.access(folder, os.W_OK):
            raise FptError(_cannot_write(folder))


def explain_read_only(outputs: Iterable[Path]) -> None:
    """Snakemake calls an old output that it cannot replace protected, and gives no advice."""
    for path in sorted(outputs):
        if path.exists() and not os.access(path, os.W_OK):
            print(f"fpt: {_cannot_write(path)}", file=sys.stderr)
            return


def _cannot_write(path: Path) -> str:
    return (
        f"Cannot write to {path.resolve()}. Make it writable, or run the study in a copy of "
        "this folder."
    )


def renew_newest() -> None:
    """Make `NEWEST` an input that is newer than any output, and always the same.

    Snakemake then looks up its recorded checksum. So a job that reads it reruns only if the record
    is lost, and with it the record of the job's settings, whose changes would pass unseen.
    """
    NEWEST.touch()


def explain_full_disk(*folders: Path) -> None:
    """Report a full disk here, since a job cannot write that to its own log."""
    for folder in folders:
        if folder.exists() and shutil.disk_usage(folder).free < _LEAST_FREE_BYTES:
            print(
                f"fpt: The disk that holds {folder.resolve()} is full. Free some space and run "
                "again: finished runs are kept.",
                file=sys.stderr,
            )
            return
