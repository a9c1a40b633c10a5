"""Run folders, each written whole or not at all, and the manifests that list them."""

import json
import shutil
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from fpt.errors import FptError, newer_format
from fpt.files import atomic, file_digest, write_json, write_text
from fpt.formats.parquet import read_parquet, write_parquet
from fpt.methods.contract import NO_LEVEL
from fpt.study.runs.names import Run
from fpt.study.runs.plan import Plan

FORMAT_VERSION = 1
MODEL = "model"
_CHECKSUMS = "SHA256SUMS"


@dataclass(frozen=True)
class StoredRun:
    folder: Path
    record: dict[str, Any]

    @property
    def has_scores(self) -> bool:
        return self.record["status"] == "ok"

    def probabilities(self) -> pd.DataFrame:
        """Columns corpus, id, role and level, then p0, p1, ... from the easiest level up."""
        return read_parquet(self.folder / "probabilities.parquet")

    def test_levels(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        table = self.probabilities()
        return true_and_predicted(table[table["role"] == "test"])


def true_and_predicted(probabilities: pd.DataFrame) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Each row's levels; `NO_LEVEL` for no answer."""
    values = level_columns(probabilities).to_numpy()
    predicted = np.where(values.any(axis=1), values.argmax(axis=1), NO_LEVEL)
    return probabilities["level"].to_numpy(), predicted


def level_columns(probabilities: pd.DataFrame) -> pd.DataFrame:
    return probabilities.filter(regex=r"^p\d+$")


def write_run(
    folder: Path,
    probabilities: pd.DataFrame | None,
    record: dict[str, Any],
    save_model: Callable[[Path], None] | None = None,
) -> None:
    with atomic(folder) as staged:
        if save_model:
            save_model(staged / MODEL)
        if probabilities is not None:
            write_parquet(probabilities, staged / "probabilities.parquet")
        write_json(staged / "run.json", {"format": FORMAT_VERSION, **record})
        write_text(staged / _CHECKSUMS, _checksums(staged))
        shutil.rmtree(folder, ignore_errors=True)  # It is damaged, or lacks its weights.


def is_whole(folder: Path) -> bool:
    """Whether a run is there, as it was written."""
    if (folder / _CHECKSUMS).is_file():
        return (folder / _CHECKSUMS).read_bytes() == _checksums(folder).encode()
    return (folder / "run.json").is_file()


def _checksums(folder: Path) -> str:
    files = (folder / name for name in ("probabilities.parquet", "run.json"))
    return "".join(f"{file_digest(path)}  {path.name}\n" for path in files if path.is_file())


def read_run(folder: Path) -> StoredRun:
    return StoredRun(folder, read_versioned(folder / "run.json"))


def read_versioned(path: Path) -> dict[str, Any]:
    """A run's record or a manifest."""
    try:
        content = json.loads(path.read_bytes())
        is_newer = content["format"] > FORMAT_VERSION
    except (ValueError, KeyError, TypeError) as error:
        raise FptError("{path} is damaged. Delete it and run again.", path=path) from error
    if is_newer:
        raise newer_format(path)
    return content


def collect(plan: Plan, runs: Sequence[Run]) -> dict[Run, StoredRun]:
    folders = listed_folders(plan, plan.jobs(runs))
    return {run: read_run(folders[run]) for run in runs}


def collect_for(plan: Plan, target: str) -> dict[Run, StoredRun]:
    """The runs that a table or figure shows."""
    if not (runs := plan.shown_runs(target)):
        raise FptError(
            "No method in grid or domains has {target} under shown_in, and a corpus to run on. Add "
            "one.",
            target=target,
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
            raise FptError(
                "{path} lists runs of other settings or code. Delete it and run again.", path=path
            )
        for run in plan.runs(job):
            folders[run] = plan.results.runs / manifest.get("runs", {}).get(run.name, run.name)
            if not is_whole(folders[run]):
                raise FptError(
                    "The run {folder} is damaged or gone. Delete {path} and run again.",
                    folder=folders[run],
                    path=path,
                )
    return folders
