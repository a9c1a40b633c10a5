"""Run all that needs a GPU, with no network, and print a block for docs/performance.md."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from importlib.util import find_spec
from pathlib import Path

from benchmarks import training

ROOT = Path(__file__).resolve().parents[1]
# What the training rule and the tests import, by the names of their packages.
NEEDED = {
    **{name: name for name in ("torch", "transformers", "pandas", "pydantic")},
    **{name: name for name in ("platformdirs", "pytest", "hypothesis", "psutil")},
    "sklearn": "scikit-learn",
    "arro3": "arro3-io",
}
TESTS = [
    "tests/neural",
    "tests/methods/test_what_each_method_is.py::test_fpt_learns_levels_from_features_alone",
]


class PartFailed(Exception):
    """Its message is what the part printed."""


def main(on_cpu: bool, parts: list[str]) -> None:
    started = time.perf_counter()
    if missing := [package for module, package in NEEDED.items() if not find_spec(module)]:
        sys.exit(f"fpt: {sys.executable} lacks {', '.join(missing)}. Install what it lacks.")
    os.environ["HF_HUB_OFFLINE"] = "1"
    if on_cpu:
        os.environ["CUDA_VISIBLE_DEVICES"] = ""

    import torch

    if not (on_cpu or torch.cuda.is_available()):
        sys.exit(
            f"fpt: torch {torch.__version__} finds no CUDA GPU. Run this on a machine with one, "
            "or rehearse it with `make test-gpu ARGS=--cpu`."
        )
    device = "the CPU, as a rehearsal" if on_cpu else torch.cuda.get_device_name()
    block, failed = [], []
    for name in parts:
        print(f"Running the {name} ...", file=sys.stderr, flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            # One part's failure must not hide the others: a GPU may be at hand only briefly.
            try:
                block += ["", *PARTS[name](Path(scratch), on_cpu)]
            except (PartFailed, SystemExit) as failure:
                print(failure, file=sys.stderr, flush=True)
                block += ["", f"**The {name} failed.**"]
                failed.append(name)
    minutes = (time.perf_counter() - started) / 60
    print(f"\n`make test-gpu` took {minutes:.1f} minutes on {device}.", *block, sep="\n")
    if failed:
        sys.exit(f"fpt: The {' and the '.join(failed)} failed. The output is above the block.")


def _tests(scratch: Path, on_cpu: bool) -> Iterable[str]:
    command = ["-m", "pytest", "--quiet", "-p", "no:cacheprovider", *TESTS]
    summary = _run(command, HF_HUB_CACHE=str(_stand_in_hub(scratch))).splitlines()[-1]
    return [f"Tests, on a 2-layer BERT with random weights: {summary}."]


def _stand_in_hub(scratch: Path) -> Path:
    """A cache in which random weights stand for the encoder that the tests would download."""
    from fpt.data import catalogues

    pin = catalogues("encoders")["encoders"]["bert_tiny"]
    repository = scratch / "hub" / f"models--{pin['name'].replace('/', '--')}"
    shutil.copytree(
        _random_encoder("bert_tiny", scratch), repository / "snapshots" / pin["revision"]
    )
    return repository.parent


def _grid(scratch: Path, on_cpu: bool) -> Iterable[str]:
    from benchmarks import gpu_grid

    name = "bert_tiny" if on_cpu else "bert_base"
    encoder, folders = _random_encoder(name, scratch), [scratch / "in turn", scratch / "at once"]
    for workers, folder in enumerate(folders, start=1):
        snapshot = gpu_grid.prepare(folder, encoder, jobs_per_gpu=workers)
        # Snakemake tells a job its threads in both ways, and their number changes a CPU's sums.
        threads = str(workers)
        step = ["-m", "fpt.study.runs.step", "training:make_runs", gpu_grid.CORPUS, threads]
        _run(step, folder, FPT_SNAPSHOT=str(snapshot), OMP_NUM_THREADS=threads)
    if unequal := gpu_grid.unequal_runs(*folders):
        raise PartFailed(f"These runs differ between the two grids: {', '.join(unequal)}")
    return [f"Grid of {training.TITLES[name]}: {gpu_grid.summary(folders[0])}"]


def _benchmark(scratch: Path, on_cpu: bool) -> Iterable[str]:
    from fpt.neural.hardware import resolve_precision

    return training.report(
        corpora_dir=scratch,  # It is empty, so the bundled sample is used.
        quick=on_cpu,
        threads=1 if on_cpu else min(4, os.cpu_count() or 1),
        random_weights=True,
        baseline_runs=1,
        encoders=["bert_tiny" if on_cpu else "bert_base"],
        kinds=["long"],
        precisions=[resolve_precision("auto")],
    )


def _random_encoder(name: str, scratch: Path) -> Path:
    from benchmarks.encoders import with_random_weights
    from benchmarks.workloads import read_texts

    return with_random_weights(name, [text for text, _ in read_texts("short", scratch)], scratch)


def _run(arguments: list[str], folder: Path = ROOT, **variables: str) -> str:
    """Run Python on this checkout's code, whatever else is installed."""
    inherited = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    path = [str(Path(entry).resolve()) for entry in (str(ROOT / "src"), *inherited) if entry]
    done = subprocess.run(
        [sys.executable, *arguments],
        cwd=folder,
        env=os.environ | variables | {"PYTHONPATH": os.pathsep.join(path)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    if done.returncode:
        raise PartFailed(done.stdout)
    return done.stdout


PARTS: dict[str, Callable[[Path, bool], Iterable[str]]] = {
    "tests": _tests,
    "grid": _grid,
    "benchmark": _benchmark,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="make test-gpu", description=__doc__)
    parser.add_argument("--cpu", action="store_true", help="rehearse, with a 2-layer BERT")
    parser.add_argument("--only", choices=PARTS, action="append", help="default: all three")
    options = parser.parse_args()
    main(options.cpu, options.only or list(PARTS))
