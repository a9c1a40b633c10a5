"""Rules for the epoch to keep, each applied to the same trainings and scored on dev texts.

It reads the tables of `fpt run prepare --config preset=rates`, and never sees a test text.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any

import pandas as pd

from fpt.corpora.metrics import level_ranges, range_scores, score
from fpt.methods.contract import Examples, Setup, Watch, method_class
from fpt.methods.prompting.base import EncoderMethod
from fpt.neural.epochs import Epoch, Keeper
from fpt.study.runs.jobs import Trainer
from fpt.study.runs.names import Run
from fpt.study.runs.plan import Plan
from fpt.study.settings.loading import load_study

RULES: tuple[Any, ...] = ("best", "qwk", "last", "learnt")
Row = dict[str, object]


def follow(plan: Plan, run: Run) -> Iterator[Row]:
    tables, recipe = Trainer(plan).tables(run, []), plan.method(run).recipes[0]
    train, dev, unlabelled, scored = map(tables.examples, ("train", "dev", "unlabelled", "test"))
    levels, language = (
        tuple(tables.corpus["level"].cat.categories),
        tables.corpus["language"].iloc[0],
    )
    setup = Setup(recipe=recipe, levels=levels, language=language, turn=run.draw or 0)
    kind: Callable[[Setup], EncoderMethod] = method_class(recipe.kind)  # type: ignore[assignment]
    method, usual = kind(setup), Keeper.of(recipe.training, train.levels, dev.levels)
    keepers = {rule: replace(usual, settings=replace(recipe.training, keep=rule)) for rule in RULES}
    curve: list[Epoch] = []
    kept = {}

    def remember(epoch: Epoch) -> None:
        curve.append(epoch)
        weights = {name: each.clone() for name, each in method.model.state_dict().items()}
        kept.update({r: (epoch, weights) for r in RULES if keepers[r].kept(curve) is epoch})

    method.watch = Watch(remember)
    method.fit(train, dev, unlabelled.without_levels())
    scores: dict[int, Row] = {}
    for rule, (epoch, weights) in kept.items():
        if epoch["epoch"] not in scores:
            method.model.load_state_dict(weights)
            method.dev_temperature = epoch["temperature"]
            scores[epoch["epoch"]] = _scores(method, scored)
        about = {"keep": rule, "epoch": epoch["epoch"], "learnt": usual.has_learnt(epoch)}
        print(run.name, row := about | scores[epoch["epoch"]], file=sys.stderr)
        yield row
    method.watch = Watch()  # It holds the weights, in a cycle.


def _scores(method: EncoderMethod, scored: Examples) -> Row:
    probabilities = method.predict_proba(scored)
    found = score(scored.levels, probabilities.argmax(1), probabilities.shape[1])
    ranges = range_scores(scored.levels, *level_ranges(probabilities))
    return {**{name: found[name] for name in ("balanced_accuracy", "qwk")}, **ranges}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.epochs", description=__doc__)
    parser.add_argument("--encoder", default="bert_tiny")
    parser.add_argument("--corpora", nargs="+", default=["school_readers", "readmepp"])
    parser.add_argument("--methods", nargs="+", default=["fpt", "fpt_no_features"])
    parser.add_argument("--draws", type=int, default=4)
    options = parser.parse_args()
    changes = {
        "preset": "rates",
        "languages": {"en": {"encoder": options.encoder}},
        "training": {"positions": 168, "patience": 30},
        "partition": {"scored_per_level": 20},
    }
    plan = Plan(load_study(Path("params.yaml"), changes))
    grid = product(range(options.draws), options.corpora, options.methods)
    runs = [Run(corpus, method, 4, draw) for draw, corpus, method in grid]
    rows = pd.DataFrame([row for run in runs for row in follow(plan, run)])
    print(f"Means of {len(runs)} runs at k = 4", rows.groupby("keep").mean().round(3), sep="\n")
