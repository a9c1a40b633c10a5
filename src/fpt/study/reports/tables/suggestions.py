"""Whether the texts that `fpt suggest` picks teach the default grader more than random ones."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from fpt.features.feature_set import Column, Numbers
from fpt.formats.parquet import read_parquet
from fpt.methods.contract import Examples, Setup
from fpt.methods.ordinal.method import Ordinal
from fpt.methods.ordinal.suggestion import choose
from fpt.methods.ordinal.table import difficulty_set
from fpt.study.reports.table import DASH, Cell, Table
from fpt.study.runs.plan import Plan
from fpt.study.settings.recipes import recipes

NAME = "table_suggestions"
COUNTS = (10, 20, 40)
# `choose` has no chance in it, so it is tried on many piles, each a part of the train partition.
_PILES, _PILE_SHARE, _LARGEST_PILE, _RANDOM_DRAWS = 32, 2 / 3, 200, 4
_WAYS = ("Random", "Suggested", "Suggested in two rounds", "Random, half as many again")


@dataclass(frozen=True)
class _Task:
    setup: Setup
    pool: Examples
    scored: Examples

    @property
    def columns(self) -> list[Column]:
        definitions = difficulty_set(self.setup).definitions
        return [definitions[name] for name in self.setup.columns]


def suggestion_table(plan: Plan) -> Table:
    study, rows, found = plan.study, [], []
    for name in study.grid.corpora:
        found.append(accuracies(_task(plan, name)))
        rows.append(_rows(study.corpus_title(name), found[-1]))
    if len(found) > 1:
        rows.append(_rows("Mean", np.mean(found, axis=0)))
    caption = (
        f"Accuracy (%) of the default grader on the {study.partition.score_on} partition, by how "
        f"its examples were chosen. Each figure is the mean over {_PILES} piles of at most "
        f"{_LARGEST_PILE} training texts. In two rounds, a model of the first half picks the "
        "second. Suggested texts do the work of a third fewer labels where they match the last "
        "column. Gain is over random choice, with its standard error over the piles."
    )
    return Table(NAME, caption, ["Corpus", "Labels", *_WAYS, "Gain"], rows, 2)


def accuracies(task: _Task) -> Numbers:
    """By count, way of choosing and pile. It is NaN where a pile is too small for the count."""
    found = np.full((len(COUNTS), len(_WAYS), _PILES), np.nan)
    size = min(_LARGEST_PILE, int(_PILE_SHARE * len(task.pool)))
    for draw in range(_PILES):
        random = np.random.default_rng(draw)
        pile = task.pool.take(random.permutation(len(task.pool))[:size])
        accuracy = partial(_accuracy, task, pile)
        for place, count in enumerate(COUNTS):
            if (more := count * 3 // 2) <= size:
                orders = [random.permutation(size).tolist() for _ in range(_RANDOM_DRAWS)]
                found[place, :, draw] = [
                    np.mean([accuracy(order[:count]) for order in orders]),
                    accuracy(choose(pile.features, task.columns, count)),
                    accuracy(_in_two_rounds(task, pile, count)),
                    np.mean([accuracy(order[:more]) for order in orders]),
                ]
    return found


def _task(plan: Plan, name: str) -> _Task:
    recipe, results = recipes(plan.study, "ordinal", name)[0], plan.results
    corpus = read_parquet(results.corpus(name)).set_index("id")
    features = read_parquet(results.features(name, str(recipe.features))).set_index("id")
    roles = read_parquet(results.split(name, "partition")).set_index("id")["role"]

    def examples(*wanted: str) -> Examples:
        ids = roles.index[roles.isin(wanted)]
        levels = np.array(corpus.loc[ids, "level"].cat.codes, np.int64)
        return Examples(list(corpus.loc[ids, "text"]), features.loc[ids].to_numpy(float), levels)

    setup = Setup(
        recipe=recipe,
        levels=tuple(corpus["level"].cat.categories),
        language=corpus["language"].iloc[0],
        columns=tuple(features.columns),
    )
    # The stored role `test` is for the texts that are scored. When those are the dev partition,
    # the role `dev` is for a part of the train partition.
    is_on_dev = plan.study.partition.score_on == "dev"
    return _Task(setup, examples("train", *["dev"] * is_on_dev), examples("test"))


def _fitted(task: _Task, labelled: Examples) -> tuple[Ordinal | None, NDArray[np.int64]]:
    """As for a user, the model knows only the levels that occur among its examples."""
    seen, levels = np.unique(labelled.levels, return_inverse=True)
    if len(seen) < 2:
        return None, seen
    model = Ordinal(replace(task.setup, levels=tuple(task.setup.levels[n] for n in seen)))
    nothing = labelled.take(np.zeros(0, np.intp))
    model.fit(replace(labelled, levels=levels), nothing, nothing)
    return model, seen


def _accuracy(task: _Task, pile: Examples, rows: Sequence[int]) -> float:
    model, seen = _fitted(task, pile.take(np.array(rows)))
    given = model.predict_proba(task.scored.without_levels()).argmax(axis=1) if model else 0
    return float(np.mean(seen[given] == task.scored.levels))


def _in_two_rounds(task: _Task, pile: Examples, count: int) -> list[int]:
    first = choose(pile.features, task.columns, count // 2)
    model, _ = _fitted(task, pile.take(np.array(first)))
    scores = model.positions(pile.features) if model else None
    rest = count - len(first)
    return first + choose(pile.features, task.columns, rest, scores=scores, labelled=first)


def _rows(title: str, found: Numbers) -> list[list[Cell]]:
    rows = []
    for count, by_way in zip(COUNTS, 100 * found, strict=True):
        gains = by_way[1] - by_way[0]
        error = gains.std(ddof=1) / np.sqrt(len(gains))
        cells = [Cell(f"{mean:.1f}") for mean in by_way.mean(axis=1)]
        cells.append(Cell(f"{gains.mean():+.1f}", brackets=f"{error:.1f}"))
        shown = [DASH] * len(cells) if np.isnan(error) else cells
        rows.append([Cell(title), Cell(str(count)), *shown])
    return rows
