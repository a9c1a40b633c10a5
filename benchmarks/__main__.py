"""Run the benchmarks and print Markdown. Training needs only torch and transformers."""

import argparse
import os
from pathlib import Path

from benchmarks import training
from benchmarks.training import PRECISIONS, TEXTS, TITLES

PARTS = (
    "training",
    "features",
    "grading",
    "textstat",
    "data-sets",
    "reading",
    "robustness",
    "demo",
    "pipeline",
)

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("--only", choices=PARTS, action="append", help="default: all")
parser.add_argument("--corpora-dir", type=Path, default=Path("corpora"))
parser.add_argument("--quick", action="store_true", help="fewer steps, epochs and runs")
parser.add_argument("--threads", type=int, default=os.cpu_count())
parser.add_argument("--random-weights", action="store_true", help="download no encoder")
parser.add_argument("--encoder", choices=TITLES, action="append", help="default: both")
parser.add_argument("--texts", choices=TEXTS, action="append", help="default: both")
parser.add_argument("--precision", choices=PRECISIONS, action="append", help="default: both")
parser.add_argument(
    "--baseline-runs",
    type=int,
    choices=range(1, 17),
    metavar="N",
    default=16,
    help="time this many of a baseline's 16, and scale",
)
parser.add_argument("--pages", type=int, default=10_000, help="texts for one core against two")
parser.add_argument("--rows", type=int, default=1_000_000, help="short rows for peak memory")
options = parser.parse_args()
corpora_dir = options.corpora_dir.resolve()

for part in options.only or PARTS:
    print(f"\n## {part.capitalize()}\n", flush=True)
    if part == "training":
        for line in training.report(
            corpora_dir,
            options.quick,
            options.threads,
            options.random_weights,
            options.baseline_runs,
            options.encoder or list(TITLES),
            options.texts or TEXTS,
            options.precision or PRECISIONS,
        ):
            print(line, flush=True)
    elif part == "features":
        from benchmarks import features

        print(features.report(corpora_dir, options.quick))
    elif part == "grading":
        from benchmarks import grading

        for line in grading.report(options.quick):
            print(line, flush=True)
    elif part == "textstat":
        from benchmarks import beside_textstat

        for line in beside_textstat.report(corpora_dir, options.quick):
            print(line, flush=True)
    elif part == "data-sets":
        from benchmarks import data_sets

        shrink = 10 if options.quick else 1
        for line in data_sets.report(options.pages // shrink, options.rows // shrink):
            print(line, flush=True)
    elif part == "reading":
        from benchmarks import reading

        for line in reading.report(options.quick):
            print(line, flush=True)
    elif part == "robustness":
        from benchmarks import robustness

        for line in robustness.report(corpora_dir, options.quick):
            print(line, flush=True)
    elif part == "demo":
        from benchmarks import demo

        print(demo.report())
    else:
        from benchmarks import pipeline

        print(pipeline.report(options.quick))
