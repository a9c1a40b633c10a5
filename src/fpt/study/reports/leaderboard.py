"""Few-shot methods side by side: accuracy and QWK, tests against FPT, excerpts and ranges."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import pandas as pd

from fpt.evaluation.comparisons import SIGNIFICANCE, Estimate, estimate, paired_t
from fpt.languages import get_language
from fpt.settings.shots import few
from fpt.study.reports.all_shots import all_shots_note
from fpt.study.reports.captions import caption, encoder_key, encoder_name, notes, statuses
from fpt.study.reports.draws import DRAWS_AS_UNITS, DrawMeans
from fpt.study.reports.layouts import every_k
from fpt.study.reports.marks import arrow, p_value, with_best_in_bold
from fpt.study.reports.table import DASH, Cell, Table
from fpt.study.reports.targets import EXCERPTS, LEADERBOARD, RANGES, RIVAL, TESTS, companions
from fpt.study.runs.names import FEW_SHOT
from fpt.study.runs.plan import Plan

_HEADLINE = {"accuracy": "Accuracy", "qwk": "QWK"}
# The factor and the format in which each column of the scores is printed.
_PRINTED = {
    "accuracy": (100, ".1f"),
    "excerpt_accuracy": (100, ".1f"),
    "coverage": (100, ".1f"),
    "qwk": (1, ".3f"),
    "width": (1, ".2f"),
}

CellsOf = Callable[[str, str], list[Cell]]  # from corpus and method


def leaderboard_tables(plan: Plan, scores: pd.DataFrame) -> list[Table]:
    shown = scores["method"].isin(plan.shown_in(LEADERBOARD)) & (scores["protocol"] == FEW_SHOT)
    board = _Leaderboard(plan, scores[shown])
    others = {TESTS: board.tests, EXCERPTS: board.excerpts, RANGES: board.ranges}
    return [board.headline(), *(others[ending]() for ending in companions(plan, LEADERBOARD))]


class _Leaderboard:
    """A block for each corpus, with its methods from the most accurate down."""

    def __init__(self, plan: Plan, scores: pd.DataFrame) -> None:
        self.study, self.scores = plan.study, scores
        self.means = {column: DrawMeans(scores, column) for column in _PRINTED}
        self.shots = every_k(self.study, list(scores["method"].unique()))
        self.encoders = scores.groupby(["corpus", "method"])["encoder"].first()
        self.rival = self.study.method_title(RIVAL) if RIVAL in set(scores["method"]) else None
        # The k that each column of a score covers, by its heading.
        self.columns = {f"k = {k}": [k] for k in self.shots}
        self.averaged = sorted(
            set(few(self.study.grid.k)) & set(self.shots) or few(self.shots) or self.shots
        )
        self.ranking = {
            corpus: self._ranked(
                corpus, list(scores["method"][scores["corpus"] == corpus].unique())
            )
            for corpus in scores["corpus"].unique()
        }

    def headline(self) -> Table:
        columns = self.columns | {"Mean": self.averaged}

        def cells(corpus: str, method: str) -> list[Cell]:
            return [Cell(str(self.study.draws_of(method)))] + [
                self._against_rival(metric, corpus, method, shots)
                for metric in _HEADLINE
                for shots in columns.values()
            ]

        text = caption(
            "Test accuracy in percent and QWK, with k texts a level, and the 95% interval in "
            f"brackets. Mean is over k = {_listed(self.averaged)}, within each draw.",
            DRAWS_AS_UNITS,
            all_shots_note(self.study, self.scores["method"].unique()),
            "The best for each corpus is in bold.",
            f"An arrow marks a method that is better (↑) or worse (↓) than {self.rival} at "
            f"p < {SIGNIFICANCE}, by a paired t-test on the draws that both have, with no "
            "correction for the number of tests."
            if self.rival
            else "",
        )
        table = self._table("", text, cells, ["Draws"], list(_HEADLINE.values()), list(columns))
        figures = range(table.stubs, len(table.header))
        return replace(table, blocks=[with_best_in_bold(rows, figures) for rows in table.blocks])

    def tests(self) -> Table:
        def cells(corpus: str, method: str) -> list[Cell]:
            if method == RIVAL or RIVAL not in self.ranking[corpus]:
                return []
            shots = sorted(set(self.study.k_of(method)) & set(self.study.k_of(RIVAL)))
            shots = few(shots) or shots
            draws = min(map(self.study.draws_of, (method, RIVAL)))
            row = [Cell(_listed(shots)), Cell(str(draws))]
            for metric in _HEADLINE:
                leads = self.means[metric].leads(corpus, method, RIVAL, shots)
                row += [_with_margin(metric, estimate(leads), "+"), p_value(paired_t(leads))]
            return row

        text = caption(
            f"Each method's lead over {self.rival}, in points of accuracy and in QWK, with the 95% "
            "interval in brackets, on the k and the draws that both have. Seeds and k are averaged "
            "within a draw, and the draws are compared by a two-sided paired t-test, with no "
            "correction for the number of tests. There is no p for a lead that is the same in "
            "every draw."
        )
        return self._table(
            TESTS, text, cells, ["k", "Draws"], list(_HEADLINE.values()), ["Lead", "p"]
        )

    def excerpts(self) -> Table:
        columns = self.columns | {"Mean": self.averaged}
        lengths = {name: self.study.corpora[name].excerpt_length for name in self.ranking}

        def cells(corpus: str, method: str) -> list[Cell]:
            pair = ("accuracy", "excerpt_accuracy")
            return self._plain(corpus, method, pair, columns) if lengths[corpus] else []

        cuts = "; ".join(
            f"{length} {get_language(self.study.corpora[name].language).length_unit.plural} "
            f"for {self.study.corpus_title(name)}"
            for name, length in lengths.items()
            if length
        )
        text = caption(
            "Accuracy in percent of the same trained models on the whole test texts, and on "
            f"excerpts of equal length ({cuts}). A shorter text has no excerpt, and counts only "
            f"under Whole. Mean is over k = {_listed(self.averaged)}."
        )
        return self._table(EXCERPTS, text, cells, [], list(columns), ["Whole", "Excerpt"])

    def ranges(self) -> Table:
        def cells(corpus: str, method: str) -> list[Cell]:
            return self._plain(corpus, method, ("coverage", "width"), self.columns)

        scales = "; ".join(
            f"{len(self.study.corpora[name].levels)} for {self.study.corpus_title(name)}"
            for name in self.ranking
        )
        text = caption(
            "Each test text gets the shortest unbroken range of levels that has the most probable "
            "level and 90% of the probability. Coverage is the percentage of ranges that hold the "
            "true level, and should be 90 or more. Width is their mean number of levels "
            f"(out of {scales})."
        )
        return self._table(RANGES, text, cells, [], list(self.columns), ["Coverage", "Width"])

    def _ranked(self, corpus: str, methods: list[str]) -> list[str]:
        means = [self.means["accuracy"].estimate(corpus, m, self.averaged).mean for m in methods]
        return list(pd.Series(means, methods).sort_values(ascending=False, kind="stable").index)

    def _against_rival(self, metric: str, corpus: str, method: str, shots: list[int]) -> Cell:
        means = self.means[metric]
        cell = _with_margin(metric, means.estimate(corpus, method, shots))
        mark = arrow(paired_t(means.leads(corpus, method, RIVAL, shots)))
        return cell if cell == DASH else replace(cell, text=cell.text + mark)

    def _plain(
        self, corpus: str, method: str, metrics: Sequence[str], columns: dict[str, list[int]]
    ) -> list[Cell]:
        return [
            _printed(metric, self.means[metric].estimate(corpus, method, shots).mean)
            for shots in columns.values()
            for metric in metrics
        ]

    def _table(
        self,
        ending: str,
        text: str,
        cells_of: CellsOf,
        stubs: list[str],
        groups: list[str],
        under_each: list[str],
    ) -> Table:
        """A method for which `cells_of` gives nothing has no row."""
        study, blocks = self.study, {}
        for corpus, methods in self.ranking.items():
            rows = [
                [
                    Cell(study.method_title(method)),
                    Cell(encoder_name(study, self.encoders[corpus, method])),
                    *cells,
                ]
                for method in methods
                if (cells := cells_of(corpus, method))
            ]
            if rows:
                blocks[corpus] = rows
        dashes = any(DASH in row for rows in blocks.values() for row in rows)
        why = statuses(self.scores["status"])
        why = why and f", or a run ended without scores ({why})"
        text = caption(
            text,
            f"A dash means that the figure was not measured{why}." if dashes else "",
            encoder_key(study, self.scores.loc[self.scores["corpus"].isin(blocks), "encoder"]),
            *notes(study, blocks),
        )
        stubs = ["Method", "Encoder", *stubs]
        return Table(
            LEADERBOARD + ending,
            text,
            stubs + under_each * len(groups),
            list(blocks.values()),
            len(stubs),
            tuple(groups),
            tuple(map(study.corpus_title, blocks)),
        )


def _printed(metric: str, value: float, sign: str = "") -> Cell:
    factor, digits = _PRINTED[metric]
    return DASH if math.isnan(value) else Cell(f"{factor * value:{sign}z{digits}}")


def _with_margin(metric: str, found: Estimate, sign: str = "") -> Cell:
    cell = _printed(metric, found.mean, sign)
    if math.isnan(found.margin):
        return cell
    return replace(cell, brackets=f"±{_printed(metric, found.margin).text}")


def _listed(shots: Sequence[int]) -> str:
    return ", ".join(map(str, shots))
