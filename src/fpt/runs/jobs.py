"""A job: make those of its runs that the store lacks, then list them all in a manifest."""

import platform
from functools import cache
from importlib.metadata import version
from pathlib import Path

import pandas as pd
import torch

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
from fpt.runs.making import make_run
from fpt.runs.plan import Plan, Run
from fpt.runs.store import FORMAT_VERSION, write_run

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
        key = self._key(run)
        folder = self._results.runs / f"{run.name}-{key[:12]}"
        if folder.exists():
            print(f"{run.name}: already stored", flush=True)
            return folder
        method = self._plan.method(run)
        corpus = self._by_id(self._results.corpus(run.corpus))
        features = pd.DataFrame(index=corpus.index)
        if method.uses_features:
            features = self._by_id(self._results.features(run.corpus))
        split = read_parquet(self._results.split(run.corpus, run.split))
        probabilities, record = make_run(
            method.recipes, corpus, features, split, seed=run.seed, draw=run.draw
        )
        circumstances = {
            "key": key,
            "precision": resolve_precision(method.recipes[0].training.precision),
            "device": device_name(),
            "threads": torch.get_num_threads(),
            "versions": {"fpt": version("fpt"), "python": platform.python_version()}
            | self._versions,
        }
        write_run(folder, probabilities, run._asdict() | circumstances | record)
        print(f"{run.name}: made in {record['seconds']:.1f} s", flush=True)
        return folder

    def _key(self, run: Run) -> str:
        """A hash of everything that decides the run's result."""
        method = self._plan.method(run)
        recipe = method.recipes[0]
        return digest(
            run.name,
            method.digest,
            [self._file_digest(path) for path in self._plan.inputs(run)],
            self._weights_digest(recipe.encoder),
            resolve_precision(recipe.training.precision),
            current_device().type,
            self._versions,
        )
