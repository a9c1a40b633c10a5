"""Training: fpt beside the stock loop and the same padded per batch."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from benchmarks.workloads import BATCH, Task, has_corpora

LOOPS = ("stock", "padded", "fpt")
TITLES = {"bert_tiny": "2-layer BERT", "bert_base": "BERT-base"}
PRECISIONS = ("float32", "bfloat16")
TEXTS = ("long", "short")
RUNS = 16
_COLUMNS = "Stock | Padded | fpt | Stock / fpt | Padded / fpt | Peak MB: stock, padded, fpt"


def report(
    corpora_dir: Path,
    quick: bool,
    threads: int,
    random_weights: bool,
    baseline_runs: int,
    encoders: Sequence[str],
    kinds: Sequence[str],
    precisions: Sequence[str],
) -> Iterator[str]:
    """Lines of Markdown, as they are measured."""
    with tempfile.TemporaryDirectory() as scratch:
        weights = "random" if random_weights else "pretrained"
        machine = _call("benchmarks.encoders", str(corpora_dir), scratch, weights, *encoders)
        texts = "OneStopEnglish and CEFR-SP" if has_corpora(corpora_dir) else "sample stand-ins"
        yield f"{machine['description']}; {threads} threads; {weights} weights; texts: {texts}."
        for precision in precisions:
            if precision == "bfloat16" and not machine["has_bfloat16"]:
                yield "\nbfloat16 is not measured: this device would only emulate it."
                continue
            tasks = [
                (name, Task("fpt", folder, kind, str(corpora_dir), threads, precision))
                for name, folder in machine["encoders"].items()
                for kind in kinds
            ]
            yield from _steps(tasks, quick, machine["on_gpu"])
            yield from _whole_runs(tasks, quick, machine["on_gpu"], baseline_runs)


def _steps(tasks: list[tuple[str, Task]], quick: bool, on_gpu: bool) -> Iterator[str]:
    yield f"\nOne step in {tasks[0][1].precision} (median seconds)\n"
    yield f"| Encoder, texts | {_COLUMNS} | fpt's share of the sustained (peak) multiply rate |"
    yield "|-" * 8 + "|"
    for name, task in tasks:
        is_slow = name == "bert_base" and not on_gpu
        steps = (1 if quick else 2) if is_slow else (10 if quick else 40)
        task = replace(task, steps=steps, step_texts=2 if is_slow and quick else BATCH)
        results = [_measure(replace(task, loop=loop)) for loop in LOOPS]
        ours = results[-1]
        share = (
            f"{ours['share']:.0%} of {ours['rate'] / 1e9:.0f} GFLOP/s ({ours['peak_share']:.0%})"
        )
        label = f"{TITLES[name]}, {task.step_texts} {task.texts}"
        yield f"| {label} | {_compare(results, '.3g')} | {share} |"


def _whole_runs(
    tasks: list[tuple[str, Task]], quick: bool, on_gpu: bool, baseline_runs: int
) -> Iterator[str]:
    runs, epochs, sampled = (2, 5, 1) if quick else (RUNS, 30, baseline_runs)
    yield (
        f"\n{runs} whole runs at k = 4, of {epochs} epochs, in {tasks[0][1].precision} (seconds, "
        f"imports included). A baseline takes a process a run; {sampled} of its {runs} were timed."
    )
    yield f"\n| Encoder, texts | {_COLUMNS} |"
    yield "|-" * 7 + "|"
    for name, task in tasks:
        if name == "bert_base" and not on_gpu:
            continue
        task = replace(task, epochs=epochs, test_share=0.1 if quick else 0.4)
        order = [
            replace(task, loop=loop, runs=(index * runs // sampled,))
            for index in range(sampled)
            for loop in LOOPS[:-1]
        ]
        # fpt stands in the middle, so that a drift in the machine's speed favours no side.
        order.insert(len(order) // 2, replace(task, runs=tuple(range(runs))))
        measured = [(each.loop, _measure(each)) for each in order]
        results = []
        for loop in LOOPS:
            own = [result for whose, result in measured if whose == loop]
            seconds = sum(r["seconds"] for r in own) * (1 if loop == "fpt" else runs / sampled)
            results.append({"seconds": seconds, "memory": max(r["memory"] for r in own)})
        yield f"| {TITLES[name]}, {task.texts} | {_compare(results, '.0f')} |"


def _compare(results: list[dict[str, float]], style: str) -> str:
    *baselines, ours = seconds = [result["seconds"] for result in results]
    return " | ".join(
        [
            *(format(value, style) for value in seconds),
            *(f"{value / ours:.1f}×" for value in baselines),
            ", ".join(f"{result['memory'] / 1e6:.0f}" for result in results),
        ]
    )


def _measure(task: Task) -> dict[str, float]:
    """A step's time comes from the worker; a whole run's is that of its whole process."""
    started = time.perf_counter()
    result = _call("benchmarks.worker", json.dumps(asdict(task)))
    return {"seconds": time.perf_counter() - started} | result


def _call(module: str, *arguments: str) -> dict[str, Any]:
    command = [sys.executable, "-m", module, *arguments]
    done = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[1])
    if done.returncode:
        sys.exit(f"{module} failed with status {done.returncode}:\n{done.stderr}")
    return json.loads(done.stdout.splitlines()[-1])
