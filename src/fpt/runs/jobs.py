"""A job: make those of its runs that the store lacks, then list them all in a manifest."""

from functools import cache
from importlib.metadata import version
from pathlib import Path
from platform import python_version
from typing import Any

import pandas as pd
import torch
from filelock import FileLock

from fpt.downloads.encoders import check_encoder
from fpt.files import digest, file_digest, write_json
from fpt.neural.hardware import (
    claim_gpu,
    current_device,
    device_name,
    resolve_precision,
    visible_gpus,
)
from fpt.parquet import read_parquet
from fpt.runs.making import Material, make_run
from fpt.runs.plan import Plan, Run
from fpt.runs.store import FORMAT_VERSION, StoredRun, level_columns, read_run, write_run

_LIBRARIES = ("torch", "transformers", "tokenizers", "numpy", "scikit-learn")


def run_job(plan: Plan, job: str) -> None:
    with claim_gpu(visible_gpus()):
        print(f"device: {device_name()}", flush=True)
        maker = _Maker(plan)
        folders = {run.name: maker.ensure(run) for run in plan.runs(job)}
    manifest = {
        "format": FORMAT_VERSION,
        "digest": plan.digest(job),
        "runs": {
            name: path.relative_to(plan.results.runs).as_posix() for name, path in folders.items()
        },
    }
    write_json(plan.results.manifest(job), manifest)


class _Maker:
    """Reads and hashes each input once for all the runs of a job."""

    def __init__(self, plan: Plan) -> None:
        self._plan, self._results = plan, plan.results
        self._versions = {name: version(name) for name in _LIBRARIES}
        self._file_digest = cache(file_digest)
        self._weights_digest = cache(check_encoder)
        self._by_id = cache(lambda path: read_parquet(path).set_index("id"))

    def ensure(self, run: Run) -> Path:
        base = self._plan.base(run)
        base_run = read_run(self.ensure(base)) if base else None
        key = self._key(run, base_run)
        folder = self._results.runs / f"{run.name}-{key[:12]}"
        # Another job may be making the same run, as its base.
        with FileLock(Path(".snakemake", "fpt", "locks", key)):
            if folder.exists():
                print(f"{run.name}: already stored", flush=True)
            else:
                probabilities, record = self._make(run, base_run)
                write_run(folder, probabilities, run._asdict() | {"key": key} | record)
                print(f"{run.name}: made in {record['seconds']:.1f} s", flush=True)
        return folder

    def _make(self, run: Run, base: StoredRun | None) -> tuple[pd.DataFrame | None, dict[str, Any]]:
        method = self._plan.method(run)
        corpus = self._by_id(self._results.corpus(run.corpus))
        features = pd.DataFrame(index=corpus.index)
        if method.uses_features:
            features = self._by_id(self._results.features(run.corpus))
        split = read_parquet(self._results.split(run.corpus, run.split))
        answers = level_columns(base.probabilities().set_index("id")) if base else None
        material = Material(corpus, features, split, answers)
        probabilities, record = make_run(method.recipes, material, seed=run.seed, draw=run.draw)
        encoder = method.recipes[0].encoder
        return probabilities, {
            "encoder": encoder.label() if encoder else base and base.record["encoder"],
            "precision": resolve_precision(method.recipes[0].training.precision),
            "device": device_name(),
            "threads": torch.get_num_threads(),
            "versions": {"fpt": version("fpt"), "python": python_version()} | self._versions,
            **record,
        }

    def _key(self, run: Run, base: StoredRun | None) -> str:
        """A hash of everything that decides the run's result."""
        method = self._plan.method(run)
        recipe = method.recipes[0]
        return digest(
            run.name,
            method.digest,
            [self._file_digest(path) for path in self._plan.inputs(run)],
            base and base.record["key"],
            recipe.encoder and self._weights_digest(recipe.encoder),
            resolve_precision(recipe.training.precision),
            current_device().type,
            self._versions,
        )
