"""A job: make those of its runs that the store lacks, then list them all in a manifest."""

import hashlib
import shutil
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from platform import python_version
from typing import Any

import numpy as np
import pandas as pd
from filelock import FileLock

from fpt import __version__
from fpt.downloads.integrity import check_whole_encoder
from fpt.errors import FptError
from fpt.files import digest, write_json
from fpt.formats.parquet import read_parquet, table_digest
from fpt.methods.contract import Watch, named
from fpt.settings.corpus import ALL
from fpt.study.runs.layout import LOCKS
from fpt.study.runs.names import Run
from fpt.study.runs.plan import MethodPlan, Plan
from fpt.study.runs.single_run import RunTables, make_run
from fpt.study.runs.splits import split_of
from fpt.study.runs.store import (
    FORMAT_VERSION,
    MODEL,
    StoredRun,
    is_whole,
    listed_folders,
    read_run,
    write_run,
)

Folders = dict[Run, Path]
_LENGTH = 8  # of the hashes of a run's texts and features


def run_job(plan: Plan, job: str, workers: int = 1) -> None:
    """With several `workers`, that many runs are made at once, on the job's one device."""
    folders = listed_folders(plan, plan.base_jobs(job))
    runs = plan.runs(job)
    with _device(plan.uses_gpu(job)) as device:
        print(f"device: {device}", flush=True)
        if workers > 1:
            folders = _make_at_once(plan, runs, folders, workers)
        else:
            folders = _make_in_turn(plan, runs, folders)
    listed = {run.name: folders[run].relative_to(plan.results.runs).as_posix() for run in runs}
    manifest = {"format": FORMAT_VERSION, "digest": plan.digest(job), "runs": listed}
    write_json(plan.results.manifest(job), manifest)


def _make_in_turn(plan: Plan, runs: Sequence[Run], made: Folders) -> Folders:
    """`made`, which holds the bases from other jobs, and the folders of `runs`."""
    trainer, folders = Trainer(plan), dict(made)
    for run in runs:
        folders[run] = trainer.ensure(run, [read_run(folders[base]) for base in plan.bases(run)])
    return folders


def _make_at_once(plan: Plan, runs: Sequence[Run], made: Folders, workers: int) -> Folders:
    """Processes, not threads: each run seeds torch's one generator."""
    from joblib import Parallel, delayed, parallel_config

    folders = dict(made)
    # A base never has a base of its own, so two rounds are enough.
    rounds = [[run for run in runs if bool(plan.bases(run)) == late] for late in (False, True)]
    with parallel_config("loky", inner_max_num_threads=plan.study.job_threads):
        for chosen in rounds:
            shares = filter(None, (chosen[first::workers] for first in range(workers)))
            tasks = [delayed(_make_in_turn)(plan, share, folders) for share in shares]
            try:
                done = Parallel(workers)(tasks)
            except BrokenExecutor as error:
                raise FptError(
                    "One of the job's processes was killed, most likely for lack of memory. "
                    "Lower jobs_per_gpu, or give the job more."
                ) from error
            folders = folders | {run: path for each in done for run, path in each.items()}
    return folders


@contextmanager
def _device(wants_gpu: bool) -> Iterator[str]:
    if not wants_gpu:
        yield "cpu"
        return
    # Importing torch takes longer than all the runs of a quick method.
    from fpt.neural.hardware import claim_gpu, device_name, visible_gpus

    with claim_gpu(visible_gpus()):
        yield device_name()


class Trainer:
    """Reads and hashes each input once for all the runs of a job."""

    def __init__(self, plan: Plan) -> None:
        self._plan, self._results = plan, plan.results
        self._table_digest = cache(table_digest)
        self._weights_digest = cache(check_whole_encoder)
        self._texts_digest = cache(lambda path: _texts_digest(read_parquet(path)))
        self._features_digest = cache(lambda path: _features_digest(read_parquet(path)))
        self._by_id = cache(lambda path: read_parquet(path).set_index("id"))
        self._splits: dict[tuple[str, str], pd.DataFrame] = {}

    def ensure(self, run: Run, bases: Sequence[StoredRun]) -> Path:
        method = self._plan.method(run)
        environment = _environment(method)
        encoder = method.recipes[0].encoder
        # A hash of everything that decides the run's result.
        key = digest(
            run.name,
            method.digest,
            self._split(run).to_dict("list"),
            [self._table_digest(path) for path in self._plan.inputs(run)],
            [base.record["key"] for base in bases],
            encoder and self._weights_digest(encoder),
            [
                environment["precision"],
                environment["device"].partition(":")[0],
                environment["versions"],
            ],
        )
        folder = self._results.runs / f"{run.name}-{key[:12]}"
        # Jobs of different sizes may hold the same run.
        with FileLock(LOCKS / key):
            keeps = self._plan.keeps_weights(run)
            if is_whole(folder) and (not keeps or _has_model(folder)):
                print(f"{run.name}: already stored", flush=True)
                return folder
            if folder.exists() and not is_whole(folder):
                print(f"{run.name}: damaged, so it is made again", flush=True)
            tables = self.tables(run, bases)
            # The seeds of a draw take the templates in turn, whatever the size of the grid.
            turn = (run.draw or run.fold or 0) + run.seed
            watch = Watch(self._callback(run), self._results.checkpoints(key), paced=True)
            made = make_run(method.recipes, tables, seed=run.seed, turn=turn, watch=watch)
            record = made.record
            if any(base.record.get("learnt") is False for base in bases):
                record["learnt"] = False
            label = encoder.label() if encoder else bases[0].record["encoder"] if bases else None
            if method.recipes[0].kind == "predictions":
                label = method.recipes[0].settings["model"] or None
            environment["versions"] |= {"fpt": __version__, "python": python_version()}
            about = run._asdict() | {"key": key, "encoder": label} | environment
            # A dry run cannot work out the key.
            about |= {"method_digest": method.digest, "split_digest": self._plan.split_digest(run)}
            about["k"] = str(ALL) if run.k == ALL else run.k
            about |= self._provenance(run, bases) | record
            is_own = bool(self._plan.study.corpora[run.corpus].features)
            save = partial(_export, made.method, is_own) if keeps and made.method else None
            write_run(folder, made.probabilities, about, save)
            shutil.rmtree(self._results.checkpoints(key), ignore_errors=True)
        ending = "" if record["status"] == "ok" else f", without scores: {record['status']}"
        print(f"{run.name}: made in {record['seconds']:.1f} s{ending}", flush=True)
        return folder

    def _callback(self, run: Run) -> Callable[[Any], object] | None:
        if not self._plan.study.callback:
            return None
        function = named(self._plan.study.callback)
        return lambda epoch: function({"run": run.name} | epoch)

    def _provenance(self, run: Run, bases: Sequence[StoredRun]) -> dict[str, Any]:
        """`features` has a hash for each feature set and signal that the run or its base read."""
        names, chosen = self._plan.corpora(run), self._plan.method(run).recipes[0].features
        features = dict(bases[0].record["features"]) if bases else {}
        if chosen:
            paths = (self._results.features(name, chosen) for name in names)
            features[chosen] = _combined(list(map(self._features_digest, paths)))
        for signal in self._plan.signals(run):
            paths = (self._results.signal(name, signal) for name in names)
            features[signal] = _combined(list(map(self._features_digest, paths)))
        texts = _combined([self._texts_digest(self._results.corpus(name)) for name in names])
        return {"texts": texts, "features": features}

    def _split(self, run: Run) -> pd.DataFrame:
        if (run.corpus, run.split) not in self._splits:
            self._splits[run.corpus, run.split] = split_of(self._plan.study, run)
        return self._splits[run.corpus, run.split]

    def tables(self, run: Run, bases: Sequence[StoredRun]) -> RunTables:
        names, chosen = self._plan.corpora(run), self._plan.method(run).recipes[0].features
        results, read = self._results, self._by_id
        columns = [{n: read(results.features(n, chosen)) for n in names}] if chosen else []
        columns += [{n: read(results.signal(n, s)) for n in names} for s in self._plan.signals(run)]
        return RunTables.joined(
            {name: read(results.corpus(name)) for name in names},
            columns,
            self._split(run),
            [base.probabilities() for base in bases],
        )


def _has_model(folder: Path) -> bool:
    from fpt.methods.prompting.exported import is_intact

    return is_intact(folder / MODEL)


def _export(method: Any, own_features: bool, folder: Path) -> None:
    from fpt.methods.prompting.exported import export

    export(method, folder, own_features=own_features)


def _environment(method: MethodPlan) -> dict[str, Any]:
    libraries = ["numpy", "sklearn", *method.kind.libraries]
    found: dict[str, Any] = {"precision": "float64", "device": "cpu"}
    if method.kind.uses_gpu:
        from fpt.neural import hardware

        libraries += ["torch", "transformers", "tokenizers"]
        libraries += ["peft"] * any(recipe.training.lora_rank for recipe in method.recipes)
        found = {
            "precision": hardware.resolve_precision(method.recipes[0].training.precision),
            "device": hardware.device_name(),
            "threads": hardware.threads(),
        }
    return found | {"versions": {name: str(import_module(name).__version__) for name in libraries}}


# These follow the tables' content, not their bytes, so they agree between machines and versions.


def _texts_digest(corpus: pd.DataFrame) -> str:
    columns = (corpus[name].astype(str).tolist() for name in ("id", "text", "level", "group"))
    return digest(*columns)[:_LENGTH]


def _features_digest(features: pd.DataFrame) -> str:
    numbers = features.drop(columns="id")
    # Single precision hides the last bits, in which processors differ. Adding 0 turns -0 into 0.
    values = (numbers.to_numpy(np.float32) + 0).astype("<f4").tobytes()
    content = hashlib.sha256(values).hexdigest()
    return digest(features["id"].tolist(), list(numbers.columns), content)[:_LENGTH]


def _combined(digests: Sequence[str]) -> str:
    """One hash for a run that reads several corpora."""
    return digests[0] if len(digests) == 1 else digest(*digests)[:_LENGTH]
