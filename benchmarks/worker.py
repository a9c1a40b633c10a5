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
        result["rate"] = multiply_rate(task.precision)
        result["share"] = loop.needed_operations(task, shots) / seconds / result["rate"]
    return result


def multiply_rate(precision: str) -> float:
    """The best rate, in operations a second, over several large products and repeats."""
    best = 0.0
    for rows, inner, columns in [(2048, 768, 3072), (2048, 3072, 768), (2048, 2048, 2048)]:
        rows *= 8 if ON_GPU else 1
        left, right, out = (
            torch.randn(shape, dtype=getattr(torch, precision), device="cuda" if ON_GPU else "cpu")
            for shape in [(rows, inner), (inner, columns), (rows, columns)]
        )
        quickest = min(_seconds(partial(torch.mm, left, right, out=out)) for _ in range(8))
        best = max(best, 2 * rows * inner * columns / quickest)
    return best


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
