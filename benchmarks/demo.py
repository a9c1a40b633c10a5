"""The demo from nothing but its downloads: CPU time to FPT's table, and to the end."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks.cost import FPT, cost_of, without_cached_rows

ROOT = Path(__file__).parents[1]


def report() -> str:
    with tempfile.TemporaryDirectory() as scratch, without_cached_rows() as environment:
        folder = Path(scratch)
        shutil.copy(ROOT / "params.yaml", folder)
        shutil.copytree(ROOT / "profiles", folder / "profiles")
        baseline = cost_of(folder, "-c", "import torch; from transformers import BertModel").seconds
        command = [sys.executable, *FPT, "run"]
        run = subprocess.Popen(
            command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True
        )
        assert run.stdout
        shown = [_seconds_so_far(run.pid) for line in run.stdout if "heatmaps:" in line]
        _, status, used = os.wait4(run.pid, 0)
        if status:
            sys.exit("The demo failed.")
    end = used.ru_utime + used.ru_stime
    rows = [("FPT's table and heatmaps", min([*shown, end])), ("The end", end)]
    return "| The demo, until | CPU seconds | Against importing BERT |\n|---|---|---|" + "".join(
        f"\n| {name} | {seconds:.0f} | {seconds / baseline:.0f}× |" for name, seconds in rows
    )


def _seconds_so_far(pid: int) -> float:
    """Of a process and all below it, whether they have ended or not."""
    root, total = psutil.Process(pid), 0.0
    for process in (root, *root.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total
