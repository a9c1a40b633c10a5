"""The FPT paper's Table 13 and the hybrid paper's Table 1: texts and their lengths by level."""

import re
from collections.abc import Mapping, Sequence

from fpt.formats.parquet import read_parquet
from fpt.languages import get_language
from fpt.study.reports.captions import caption, notes
from fpt.study.reports.paper import paper_sizes, sizes_credit
from fpt.study.reports.table import BLANK, DASH, Cell, Table
from fpt.study.reports.targets import CORPUS_TABLE, VS_PAPER, corpora_with_paper_sizes
from fpt.study.runs.plan import Plan
from fpt.study.settings.schema import Study

_ROWS = {"texts": "Texts", "mean": "Mean length", "total": "Total length"}

# For each of `_ROWS`, the figure of the whole corpus and then of each level.
Sizes = Mapping[str, Sequence[float]]


def corpus_tables(plan: Plan) -> list[Table]:
    study = plan.study
    sizes = {corpus: _sizes(plan, corpus) for corpus in study.corpus_names()}
    tables = [_table(CORPUS_TABLE, study, {name: _rows(sizes[name], {}) for name in sizes})]
    if corpora := corpora_with_paper_sizes(study):
        rows = {name: _rows(sizes[name], paper_sizes(name)) for name in corpora}
        remarks = sizes_credit(corpora)
        if any(DASH in row for block in rows.values() for row in block):
            remarks.append("A dash means that the paper divides the corpus into other levels.")
        tables.append(_table(CORPUS_TABLE + VS_PAPER, study, rows, *remarks))
    return tables


def _sizes(plan: Plan, name: str) -> Sizes:
    corpus, entry = read_parquet(plan.results.corpus(name)), plan.study.corpora[name]
    unit = re.compile(get_language(entry.language).length_unit.pattern)
    lengths = corpus["text"].map(lambda text: len(unit.findall(text)))
    parts = [lengths, *(lengths[corpus["level"] == level] for level in entry.levels)]
    return {
        "texts": [len(part) for part in parts],
        "mean": [part.mean() for part in parts],
        "total": [part.sum() for part in parts],
    }


def _rows(ours: Sizes, theirs: Sizes) -> list[list[Cell]]:
    rows = []
    for name, label in _ROWS.items():
        rows.append([Cell(label), *map(_printed, ours[name])])
        if name in theirs:
            whole, *levels = map(_printed, theirs[name])
            count = len(ours[name]) - 1
            levels = levels if len(levels) == count else [DASH] * count
            rows.append([Cell(f"{label} (Paper)"), whole, *levels])
    return rows


def _printed(number: float) -> Cell:
    return Cell(f"{number:,.0f}")


def _table(name: str, study: Study, rows: dict[str, list[list[Cell]]], *remarks: str) -> Table:
    """Levels run across and corpora down, so that more corpora make it no wider."""
    entries = [study.corpora[corpus] for corpus in rows]
    header = ["Corpus", "All", *map(str, range(1, max(len(e.levels) for e in entries) + 1))]
    blocks = [
        [
            row + [BLANK] * (len(header) - len(row))
            for row in (
                [Cell(study.corpus_title(corpus), bold=True), BLANK, *map(Cell, entry.levels)],
                *rows[corpus],
            )
        ]
        for corpus, entry in zip(rows, entries, strict=True)
    ]
    languages = map(get_language, dict.fromkeys(entry.language for entry in entries))
    units = [f"{language.length_unit.plural} for {language.name}" for language in languages]
    text = caption(
        "The number of texts in all and at each level, easiest first, and their length, "
        f"in {' and '.join(units)}.",
        *notes(study, rows),
        *remarks,
    )
    return Table(name, text, header, blocks, stubs=1)
