"""What keeps a pipeline's results safe from a second pipeline, a kill and a bad disk."""

import atexit
import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from filelock import FileLock, Timeout

from fpt.errors import FptError
from fpt.files import write_text
from fpt.study.runs.layout import LOCAL, LOCKS, Results

NEWEST = LOCAL / "newest"
_PIPELINE = "FPT_PIPELINE"  # Tells each job which pipeline started it.
_LEAST_FREE_BYTES = 1_000_000


def take_over(results: Results) -> None:
    """Hold the results until this process ends, and clear what killed jobs left half written.

    Unlike Snakemake's lock, this one ends with its process, so nothing needs unlocking.
    """
    _check_writable(results.root)
    lock = FileLock(LOCKS / f"pipeline-{results.root.name}")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise FptError(
            "Another pipeline is at work on {root}. Wait until it ends, or stop it.",
            root=results.root,
        ) from None
    atexit.register(lock.release)
    # In this order: a job that passed `stop_if_superseded` just now has nothing left to rename.
    os.environ[_PIPELINE] = uuid4().hex
    write_text(_owner(results), os.environ[_PIPELINE])
    for staging in list(results.root.rglob(".partial-*")):
        shutil.rmtree(staging, ignore_errors=True)


def stop_if_superseded(results: Results) -> None:
    """End a job that has outlived its pipeline, once another has taken over the results."""
    if pipeline := os.environ.get(_PIPELINE):
        with suppress(FileNotFoundError):
            if _owner(results).read_text(encoding="utf-8") == pipeline:
                return
        print(f"A later pipeline has taken over {results.root}, so this job stops.", flush=True)
        # On a compute node, Snakemake would delete a failed job's outputs, now the later one's.
        sys.exit(0)


def _owner(results: Results) -> Path:
    return LOCKS / f"owner-{results.root.name}"


def _check_writable(root: Path) -> None:
    """Snakemake would meet a read-only folder with a traceback, as it makes a job's log."""
    nearest = next(folder for folder in (root, *root.parents) if folder.exists())
    if not nearest.is_dir():
        raise FptError(
            "{nearest} is a file, where results need a folder. Move it away.", nearest=nearest
        )
    for folder in [nearest, *(Path(folder) for folder, _, _ in os.walk(root))]:
        if not os.access(folder, os.W_OK):
            raise FptError(_cannot_write(folder))


def explain_read_only(results: Results) -> None:
    """Snakemake calls an old output that it cannot replace protected, and gives no advice."""
    for path in sorted(results.root.rglob("*")):
        if path.is_file() and not os.access(path, os.W_OK):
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
