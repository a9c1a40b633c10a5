"""The finished runs of a grid: exactly those that its settings ask for."""

from collections.abc import Sequence

from fpt.errors import FptError
from fpt.runs.plan import Plan, Run
from fpt.runs.store import StoredRun, read_run, read_versioned


def collect(plan: Plan, methods: Sequence[str]) -> dict[Run, StoredRun]:
    """Read through the manifests: the store also holds runs of earlier settings."""
    stored = {}
    for job in plan.jobs(methods):
        path = plan.results.manifest(job)
        manifest = read_versioned(path)
        # Without its metadata, Snakemake takes an old output for a current one.
        if manifest["digest"] != plan.digest(job):
            raise FptError(f"{path} lists runs of other settings or code. Delete it and run again.")
        for run in plan.runs(job):
            folder = plan.results.runs / manifest["runs"][run.name]
            if not folder.is_dir():
                raise FptError(f"The run {folder} is gone. Delete {path} and run again.")
            if run.method in methods:
                stored[run] = read_run(folder)
    return stored


def collect_for(plan: Plan, target: str) -> dict[Run, StoredRun]:
    """The runs that a table or figure shows."""
    if not (methods := plan.shown_in(target)):
        raise FptError(f"No method in grid.methods has {target} under shown_in. Add one.")
    return collect(plan, methods)
