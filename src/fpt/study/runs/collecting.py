"""The finished runs of a grid: exactly those that its settings ask for."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from fpt.errors import FptError
from fpt.study.runs.names import Run
from fpt.study.runs.plan import Plan
from fpt.study.runs.store import StoredRun, is_whole, read_run, read_versioned


def collect(plan: Plan, runs: Sequence[Run]) -> dict[Run, StoredRun]:
    folders = listed_folders(plan, plan.jobs(runs))
    return {run: read_run(folders[run]) for run in runs}


def collect_for(plan: Plan, target: str) -> dict[Run, StoredRun]:
    """The runs that a table or figure shows."""
    if not (runs := plan.shown_runs(target)):
        raise FptError(
            f"No method in grid or domains has {target} under shown_in, and a corpus to run on. "
            "Add one."
        )
    return collect(plan, runs)


def listed_folders(plan: Plan, jobs: Iterable[str]) -> dict[Run, Path]:
    """Read through the manifests: the store also holds runs of earlier settings."""
    folders = {}
    for job in jobs:
        path = plan.results.manifest(job)
        manifest = read_versioned(path)
        # A stale manifest can come from an orphaned job, or from a partial `dvc checkout`.
        if manifest.get("digest") != plan.digest(job):
            raise FptError(f"{path} lists runs of other settings or code. Delete it and run again.")
        for run in plan.runs(job):
            folders[run] = plan.results.runs / manifest.get("runs", {}).get(run.name, run.name)
            if not is_whole(folders[run]):
                raise FptError(
                    f"The run {folders[run]} is damaged or gone. Delete {path} and run again."
                )
    return folders
