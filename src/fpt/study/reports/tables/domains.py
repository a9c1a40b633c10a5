"""The hybrid paper's Tables 2 to 4: scores within a corpus, across to another, and their gap."""

import math
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

import pandas as pd

from fpt.formats.parquet import read_parquet
from fpt.study.reports.captions import (
    caption,
    encoder_key,
    encoder_name,
    notes,
    official_splits,
    outside_supervision,
    statuses,
)
from fpt.study.reports.domain_scores import Model, against_bases, domain_means, models_of
from fpt.study.reports.layouts import pair_title
from fpt.study.reports.paper import hybrid_paper_model, paper_credit
from fpt.study.reports.scores import unlearnt
from fpt.study.reports.statistics import SIGNIFICANCE, holm
from fpt.study.reports.table import (
    BLANK,
    DASH,
    UNLEARNT,
    UNLEARNT_NOTE,
    Cell,
    Table,
    p_value,
    with_best_in_bold,
    with_mark,
)
from fpt.study.reports.targets import HYBRID_PAPER_PAIRS, VS_PAPER
from fpt.study.runs.names import CROSS_DOMAIN, FEW_SHOT, IN_DOMAIN, WHOLE
from fpt.study.runs.plan import Plan

_SUBJECTS = {
    "table_hybrid_types": "The kinds of hybrid model.",
    "table_cross_domain": "Linguistic, neural and hybrid models.",
    "table_training_size": "Accuracy by the share of the training texts that is kept.",
}
_METRICS = {
    "accuracy": "Accuracy",
    "adjacent_accuracy": "Adjacent accuracy",
    "f1": "F1",
    "qwk": "QWK",
}
_SIDES = {IN_DOMAIN: "In", CROSS_DOMAIN: "Cross"}


class Measure(NamedTuple):
    """What stands in a group of columns."""

    title: str
    metric: str
    size: int = WHOLE


def domain_tables(plan: Plan, target: str, scores: pd.DataFrame) -> list[Table]:
    """The target's table, and one with the paper's figures if it shows a corpus of theirs."""
    scores = scores[(scores["protocol"] != FEW_SHOT) & scores["method"].isin(plan.shown_in(target))]
    if target == "table_training_size":
        scores = scores[scores["target"].notna()]
        measures = [Measure(f"{size}%", "accuracy", size) for size in sorted(set(scores["size"]))]
    else:
        scores = scores[scores["size"] == WHOLE]
        measures = [Measure(title, metric) for metric, title in _METRICS.items()]
    tables = [_DomainTable(plan, target, scores, measures).ours()]
    published = scores[[model[:2] in HYBRID_PAPER_PAIRS for model in models_of(scores)]]
    if len(published):
        # The paper's Table 2 has accuracy alone.
        measures = measures[:1] if target == "table_hybrid_types" else measures
        tables.append(_DomainTable(plan, target, published, measures).beside_paper())
    return tables


class _DomainTable:
    """A block for each corpus or pair, with a row for each method."""

    def __init__(
        self, plan: Plan, target: str, scores: pd.DataFrame, measures: Sequence[Measure]
    ) -> None:
        self.plan, self.study, self.target = plan, plan.study, target
        self.scores, self.measures, self.means = scores, measures, domain_means(scores)
        faulty = unlearnt(scores)
        self.unlearnt = set(zip(models_of(faulty), faulty["protocol"], faulty["size"], strict=True))
        self.encoders = dict(zip(models_of(scores), scores["encoder"], strict=True))
        self.blocks = {
            pair: list(models) for pair, models in groupby(self.encoders, lambda m: m[:2])
        }
        self.pairs = [(source, to) for source, to in self.blocks if to]
        self.sides = list(_SIDES) if self.pairs else [IN_DOMAIN]
        # Only rows of scores.csv name a commit, and their runs and splits may be gone.
        self.commits = list(scores["commit"].unique()) if "commit" in scores else []

    def ours(self) -> Table:
        is_tested = self.target != "table_training_size" and not self.commits
        runs = self.plan.shown_runs(self.target) if is_tested else []
        tests = holm(against_bases(self.plan, runs))

        def row(model: Model) -> list[Cell]:
            tested = [tests.get((model, side)) for side in self.sides if tests]
            p_values = [p_value(test) if test else BLANK for test in tested]
            return [*self._names(model), *self._figures(model), *p_values]

        figures = range(2, 2 + len(self.measures) * len(self.sides))
        blocks = [
            with_best_in_bold(list(map(row, block)), figures) for block in self.blocks.values()
        ]
        groups = [measure.title for measure in self.measures]
        remarks = ["The best for each corpus or pair is in bold."]
        if tests:
            groups.append("McNemar's p")
            remarks.append(
                "McNemar's test, with continuity correction, sets a hybrid against the neural "
                "model whose labels it takes, on the test texts of all folds at the first seed; "
                f"an arrow marks a hybrid that is better (↑) or worse (↓) at p < {SIGNIFICANCE}, "
                "with Holm's correction for the tests in this table."
            )
        return self._table(self.target, ["Model", "Encoder"], groups, blocks, remarks)

    def beside_paper(self) -> Table:
        blocks = [
            [row for m in block for row in self._rows_of_both(m)] for block in self.blocks.values()
        ]
        remarks = [
            *paper_credit(self.target, "Rows marked Paper"),
            "Where that table lacks our encoder, its most accurate, MacBERT, is shown.",
        ]
        if any(row[1].text == "Paper" and DASH in row[3:] for rows in blocks for row in rows):
            remarks.append("In those rows, a dash means that it gives no figure.")
        groups = [measure.title for measure in self.measures]
        stubs = ["Model", "Figures", "Encoder"]
        return self._table(self.target + VS_PAPER, stubs, groups, blocks, remarks)

    def _rows_of_both(self, model: Model) -> list[list[Cell]]:
        title, encoder = self._names(model)
        rows = [[title, Cell("Ours"), encoder, *self._figures(model)]]
        if paper := hybrid_paper_model(self.study, self.target, model, self.encoders[model]):
            figures = (paper.scores(measure.metric, measure.size) for measure in self.measures)
            rows.append([BLANK, Cell("Paper"), Cell(paper.encoder), *self._cells(model, figures)])
        return rows

    def _names(self, model: Model) -> list[Cell]:
        encoder = encoder_name(self.study, self.encoders[model])
        return [Cell(self.study.method_title(model.method)), Cell(encoder)]

    def _figures(self, model: Model) -> list[Cell]:
        figures = (
            [self.means.get((model, side, size, metric), math.nan) for side in _SIDES]
            for _, metric, size in self.measures
        )
        places = ((model, side, each.size) for each in self.measures for side in self.sides)
        cells = zip(self._cells(model, figures), places, strict=True)
        return [with_mark(cell, UNLEARNT * (place in self.unlearnt)) for cell, place in cells]

    def _cells(self, model: Model, figures: Iterable[Sequence[float]]) -> list[Cell]:
        cells = []
        for within, across in figures:
            both = [_printed(within), _printed(across, across - within) if model.target else BLANK]
            cells += both[: len(self.sides)]
        return cells

    def _table(
        self,
        name: str,
        stubs: list[str],
        groups: list[str],
        blocks: list[list[list[Cell]]],
        remarks: list[str],
    ) -> Table:
        study, why = self.study, statuses(self.scores["status"])
        seeds = " and seeds" if self.scores["seed"].any() else ""
        text = caption(
            _SUBJECTS[self.target],
            f"In: in-domain, the mean over {study.domains.folds} folds{seeds}.",
            self._crossing() if self.pairs else "",
            official_splits(study, self.blocks),
            self._tuning(),
            f"The runs were made at commit {', '.join(self.commits)}." if self.commits else "",
            outside_supervision(study, self.scores["method"].unique().tolist()),
            UNLEARNT_NOTE * bool(self.unlearnt),
            "F1 is weighted." if "F1" in groups else "",
            why and f"A dash means that at least one run ended without scores ({why}).",
            encoder_key(study, self.scores["encoder"]),
            *notes(study, (corpus for pair in self.blocks for corpus in pair if corpus)),
            *remarks,
        )
        header = stubs + [_SIDES[side] for side in self.sides] * len(groups)
        headings = tuple(pair_title(study, *pair) for pair in self.blocks)
        return Table(name, text, header, blocks, len(stubs), tuple(groups), headings)

    def _tuning(self) -> str:
        methods = self.scores["method"].unique()
        tuned = [self.study.method_title(m) for m in methods if self.study.methods[m].select]
        if not tuned:
            return "The models are untuned."
        return f"Settings were chosen on dev for {', '.join(tuned)}, and for no other model."

    def _crossing(self) -> str:
        counts = (
            f"{len(read_parquet(self.plan.results.shared_texts(*pair)))} "
            f"for {pair_title(self.study, *pair)}"
            for pair in self.pairs
        )
        return (
            "Cross: cross-domain, trained on the source and tested on the whole target, with the "
            "gap from in-domain in brackets. Texts that stand in the target too have left the "
            "source, and its folds" + ("." if self.commits else f": {'; '.join(counts)}.")
        )


def _printed(value: float, gap: float = math.nan) -> Cell:
    if math.isnan(value):
        return DASH
    return Cell(f"{value:z.3f}", "" if math.isnan(gap) else f"{gap:+z.3f}")
