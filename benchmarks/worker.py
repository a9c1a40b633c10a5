"""One measurement in a process of its own, so that imports and peak memory are its own too."""

import json
import resource
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path

import torch

from benchmarks.workloads import Task, draw, read_texts

ON_GPU = torch.cuda.is_available()


def measure(task: Task) -> dict[str, float]:
    torch.set_num_threads(task.threads)
    loop = import_module("benchmarks.fast" if task.loop == "fpt" else "benchmarks.stock")
    texts = read_texts(task.texts, Path(task.corpora_dir))
    if not task.steps:
        for run in task.runs:
            loop.whole_run(task, draw(texts, run, task.test_share), seed=run % 4)
        return {"memory": _peak_bytes()}

    shots = draw(texts, 0, task.test_share)
    step = loop.one_step(task, shots)
    step()  # allocates the optimiser's state
    seconds = statistics.median(_seconds(step) for _ in range(task.steps))
    result = {"seconds": seconds, "memory": _peak_bytes()}
    if task.loop == "fpt":
        result |= _shares(step, loop.needed_operations(task, shots), task)
    return result


def _shares(step: Callable[[], None], operations: float, task: Task) -> dict[str, float]:
    """Steps and plain products take turns, since a shared machine's speed drifts."""
    shares, rates = [], [multiply_rates(task.precision)]
    for _ in range(min(task.steps, 3)):
        seconds = statistics.median(_seconds(step) for _ in range(max(1, task.steps // 3)))
        rates.append(multiply_rates(task.precision))
        # The faster of the two measurements around the steps.
        shares.append([operations / seconds / max(pair) for pair in zip(*rates[-2:], strict=True)])
    sustained, peak = map(statistics.median, zip(*shares, strict=True))
    return {"share": sustained, "peak_share": peak, "rate": statistics.median(r[0] for r in rates)}


def multiply_rates(precision: str) -> tuple[float, float]:
    """Operations a second for the best of three large products: its median repeat, and its best."""
    sustained = peak = 0.0
    for rows, inner, columns in [(2048, 768, 3072), (2048, 3072, 768), (2048, 2048, 2048)]:
        rows *= 8 if ON_GPU else 1
        left, right, out = (
            torch.randn(shape, dtype=getattr(torch, precision), device="cuda" if ON_GPU else "cpu")
            for shape in [(rows, inner), (inner, columns), (rows, columns)]
        )
        product = partial(torch.mm, left, right, out=out)
        rates = [2 * rows * inner * columns / _seconds(product) for _ in range(5)]
        sustained, peak = max(sustained, statistics.median(rates)), max(peak, *rates)
    return sustained, peak


def _seconds(work: Callable[[], object]) -> float:
    wait = torch.cuda.synchronize if ON_GPU else lambda: None
    wait()
    started = time.perf_counter()
    work()
    wait()
    return time.perf_counter() - started


def _peak_bytes() -> float:
    if ON_GPU:
        return torch.cuda.max_memory_allocated()
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit


if __name__ == "__main__":
    print(json.dumps(measure(Task(**json.loads(sys.argv[1])))))
