"""Few-shot methods side by side: their scores, tests against one of them, excerpts and ranges."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import pandas as pd

from fpt.languages import get_language
from fpt.settings.corpus import few
from fpt.study.reports.captions import (
    caption,
    encoder_key,
    encoder_name,
    labels_fitted,
    notes,
    statuses,
    supervision,
)
from fpt.study.reports.layouts import every_k
from fpt.study.reports.scores import all_shots_note, capped_cells, unlearnt_cells
from fpt.study.reports.statistics import (
    SIGNIFICANCE,
    Comparison,
    DrawMeans,
    Estimate,
    estimate,
    holm,
    how_intervals_are_made,
    paired_t,
    too_few_draws,
)
from fpt.study.reports.table import (
    CAPPED,
    DASH,
    UNLEARNT,
    UNLEARNT_NOTE,
    Cell,
    Table,
    arrow,
    p_value,
    with_best_in_bold,
    with_mark,
)
from fpt.study.reports.targets import ACCURACY, EXCERPTS, LEADERBOARD, RANGES, TESTS, companions
from fpt.study.runs.names import FEW_SHOT
from fpt.study.runs.plan import Plan

# Shots are balanced and test sets are not, so plain accuracy rewards guessing the levels' shares.
_HEADLINE = {"balanced_accuracy": "Balanced accuracy", "qwk": "QWK"}
_TESTED = _HEADLINE | {"accuracy": "Accuracy"}
# The factor and the format in which each column of the scores is printed.
_PRINTED = {
    "balanced_accuracy": (100, ".1f"),
    "accuracy": (100, ".1f"),
    "excerpt_accuracy": (100, ".1f"),
    "coverage": (100, ".1f"),
    "excerpt_coverage": (100, ".1f"),
    "excerpt_width": (1, ".2f"),
    "qwk": (1, ".3f"),
    "width": (1, ".2f"),
}
_HOLM = "with Holm's correction for the methods tested on each corpus and score"

CellsOf = Callable[[str, str], list[Cell]]  # from corpus and method


def leaderboard_tables(plan: Plan, scores: pd.DataFrame) -> list[Table]:
    shown = scores["method"].isin(plan.shown_in(LEADERBOARD)) & (scores["protocol"] == FEW_SHOT)
    board = _Leaderboard(plan, scores[shown])
    others = {
        ACCURACY: board.accuracy,
        TESTS: board.tests,
        EXCERPTS: board.excerpts,
        RANGES: board.ranges,
    }
    return [board.headline(), *(others[ending]() for ending in companions(plan, LEADERBOARD))]


class _Leaderboard:
    """A block for each corpus, with its methods from the highest balanced accuracy down."""

    def __init__(self, plan: Plan, scores: pd.DataFrame) -> None:
        self.study, self.scores = plan.study, scores
        self.methods, self.rival = list(scores["method"].unique()), plan.study.grid.compare_with
        self.means = {column: DrawMeans(scores, column) for column in _PRINTED}
        self.shots = every_k(self.study, self.methods)
        self.encoders = scores.groupby(["corpus", "method"])["encoder"].first()
        self.run_at = scores.groupby(["corpus", "method"])["k"].unique()
        self.faults = {CAPPED: set(capped_cells(scores)), UNLEARNT: unlearnt_cells(scores)}
        # The k that each column of a score covers, by its heading.
        self.columns = {f"k = {k}": [k] for k in self.shots}
        self.averaged = sorted(
            set(few(self.study.grid.k)) & set(self.shots) or few(self.shots) or self.shots
        )
        # The mean over a single k would repeat that column.
        self.mean_column = {"Mean": self.averaged} if len(self.shots) > 1 else {}
        self.ranking = {
            str(corpus): self._ranked(str(corpus), list(methods.unique()))
            for corpus, methods in scores.groupby("corpus", sort=False)["method"]
        }
        self.comparisons = {
            (corpus, metric): self._compared(corpus, metric)
            for corpus in self.ranking
            for metric in _TESTED
        }

    def headline(self) -> Table:
        subject = "Balanced accuracy (the mean of the levels' recalls) in percent, and QWK,"
        return self._scores("", subject, _HEADLINE)

    def accuracy(self) -> Table:
        return self._scores(ACCURACY, "Plain accuracy in percent", {"accuracy": "Accuracy"})

    def tests(self) -> Table:
        def cells(corpus: str, method: str) -> list[Cell]:
            if method not in self.comparisons[corpus, "qwk"]:
                return []
            shots = self._shared_shots(corpus, method)
            draws = min(map(self.study.draws_of, (method, self.rival)))
            row = [Cell(_listed(shots)), Cell(str(draws))]
            for metric in _TESTED:
                lead = estimate(self.means[metric].leads(corpus, method, self.rival, shots))
                test = self.comparisons[corpus, metric][method]
                cell = self._with_faults(_with_margin(metric, lead, "+"), corpus, method, shots)
                row += [cell, p_value(test)]
            return row

        text = caption(
            f"Each method's lead over {self.study.method_title(self.rival)}, with its uncorrected "
            "95% interval in brackets, on the k and the draws that both have. The test is a "
            f"two-sided paired t-test with the interval's standard error, {_HOLM}. There is no p "
            "for a lead that never varies.",
            how_intervals_are_made(self.scores),
            too_few_draws(self.study, self.methods),
        )
        groups = list(_TESTED.values())
        return self._table(TESTS, text, cells, ["k", "Draws"], groups, ["Lead", "p"])

    def excerpts(self) -> Table:
        columns = self.columns | self.mean_column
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
            "Plain accuracy in percent of the same trained models on the whole "
            f"{self.study.partition.score_on} texts, and on excerpts of equal length ({cuts}). "
            "A shorter text has no excerpt, and counts only under Whole.",
            f"Mean is over k = {_listed(self.averaged)}." * bool(self.mean_column),
        )
        return self._table(EXCERPTS, text, cells, [], list(columns), ["Whole", "Excerpt"])

    def ranges(self) -> Table:
        is_cut = bool(self.scores["excerpt_coverage"].notna().any())
        cut = {"Excerpts": self.averaged} if is_cut else {}

        def cells(corpus: str, method: str) -> list[Cell]:
            whole = self._plain(corpus, method, ("coverage", "width"), self.columns)
            return whole + self._plain(corpus, method, ("excerpt_coverage", "excerpt_width"), cut)

        scales = "; ".join(
            f"{len(self.study.corpora[name].levels)} for {self.study.corpus_title(name)}"
            for name in self.ranking
        )
        text = caption(
            f"Each {self.study.partition.score_on} text gets the shortest unbroken range of levels "
            "that has the most probable level and 90% of the probability. Coverage is the "
            "percentage of ranges that hold the true level, and should be 90 or more. "
            f"Width is their mean number of levels (out of {scales}).",
            f"On excerpts, they are the means over k = {_listed(self.averaged)}." * is_cut,
        )
        return self._table(RANGES, text, cells, [], [*self.columns, *cut], ["Coverage", "Width"])

    def _scores(self, ending: str, subject: str, metrics: dict[str, str]) -> Table:
        columns = self.columns | self.mean_column
        *_, last = columns

        def cells(corpus: str, method: str) -> list[Cell]:
            return [Cell(str(self.study.draws_of(method)))] + [
                self._marked(metric, corpus, method, shots, is_tested=heading == last)
                for metric in metrics
                for heading, shots in columns.items()
            ]

        has_tests = any(
            not math.isnan(test.p) for tests in self.comparisons.values() for test in tests.values()
        )
        text = caption(
            f"{subject} on the {self.study.partition.score_on} texts, with the 95% interval in "
            "brackets.",
            f"Mean is over k = {_listed(self.averaged)}, within each draw."
            * bool(self.mean_column),
            how_intervals_are_made(self.scores),
            too_few_draws(self.study, self.methods),
            all_shots_note(self.study, self.methods),
            "The best for each corpus is in bold.",
            f"An arrow marks a mean above (↑) or below (↓) that of "
            f"{self.study.method_title(self.rival)} at p < {SIGNIFICANCE}, by a paired t-test "
            f"{_HOLM}."
            if has_tests
            else "",
        )
        table = self._table(ending, text, cells, ["Draws"], list(metrics.values()), list(columns))
        figures = range(table.stubs, len(table.header))
        return replace(table, blocks=[with_best_in_bold(rows, figures) for rows in table.blocks])

    def _ranked(self, corpus: str, methods: list[str]) -> list[str]:
        # Rows of format 1 have plain accuracy alone.
        by = ["balanced_accuracy", "accuracy"]
        means = [
            [self.means[c].estimate(corpus, m, self.averaged).mean for c in by] for m in methods
        ]
        return list(pd.DataFrame(means, methods, by).sort_values(by, ascending=False).index)

    def _shared_shots(self, corpus: str, method: str) -> list[int]:
        """A grid that is published in parts may have other k on each corpus."""
        ours, theirs = (set(self.run_at[corpus, each]) for each in (method, self.rival))
        shots = [k for k in self.shots if k in ours & theirs]
        return few(shots) or shots

    def _compared(self, corpus: str, metric: str) -> dict[str, Comparison]:
        methods = self.ranking[corpus] if self.rival in self.ranking[corpus] else []
        leads = self.means[metric].leads
        return holm(
            {
                method: paired_t(
                    leads(corpus, method, self.rival, self._shared_shots(corpus, method))
                )
                for method in methods
                if method != self.rival
            }
        )

    def _marked(
        self, metric: str, corpus: str, method: str, shots: list[int], *, is_tested: bool
    ) -> Cell:
        cell = _with_margin(metric, self.means[metric].estimate(corpus, method, shots))
        cell = self._with_faults(cell, corpus, method, shots)
        test = self.comparisons[corpus, metric].get(method)
        if is_tested and test and shots == self._shared_shots(corpus, method):
            return with_mark(cell, arrow(test))
        return cell

    def _with_faults(self, cell: Cell, corpus: str, method: str, shots: list[int]) -> Cell:
        keys = {(corpus, method, k) for k in shots}
        return with_mark(cell, "".join(mark for mark, own in self.faults.items() if own & keys))

    def _plain(
        self, corpus: str, method: str, metrics: Sequence[str], columns: dict[str, list[int]]
    ) -> list[Cell]:
        def cell(metric: str, shots: list[int]) -> Cell:
            mean = self.means[metric].estimate(corpus, method, shots).mean
            return self._with_faults(_printed(metric, mean), corpus, method, shots)

        return [cell(metric, shots) for shots in columns.values() for metric in metrics]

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
                    Cell(labels_fitted(study, method)),
                    *cells,
                ]
                for method in methods
                if (cells := cells_of(corpus, method))
            ]
            if rows:
                blocks[corpus] = rows
        printed = [cell for rows in blocks.values() for row in rows for cell in row]
        marks = {m for m, own in self.faults.items() if own and any(m in c.text for c in printed)}
        why = statuses(self.scores["status"])
        why = why and f", or a run ended without scores ({why})"
        text = caption(
            text,
            f"{CAPPED} Training was capped before one full pass." if CAPPED in marks else "",
            UNLEARNT_NOTE * (UNLEARNT in marks),
            f"A dash means that the figure was not measured{why}." if DASH in printed else "",
            supervision(study, self.methods),
            encoder_key(study, self.scores.loc[self.scores["corpus"].isin(blocks), "encoder"]),
            *notes(study, blocks),
        )
        stubs = ["Method", "Encoder", "Labels", *stubs]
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
