"""The FPT paper's Table 13: the number and mean length of the texts at each level."""

from collections.abc import Collection
from itertools import chain, zip_longest

from fpt.parquet import read_parquet
from fpt.reports.captions import caption, notes
from fpt.reports.paper import paper_credit, paper_sizes
from fpt.reports.table import DASH, Cell, Table
from fpt.reports.targets import CORPUS_TABLE, VS_PAPER, paper_corpora
from fpt.runs.plan import Plan
from fpt.settings.study import Study

_UNITS = {"en": "words for English", "zh": "characters for Chinese"}

# A level's name, texts and mean length; the last row is of the whole corpus.
Sizes = list[list[Cell]]


def corpus_tables(plan: Plan) -> list[Table]:
    study = plan.study
    sizes = {corpus: _sizes(plan, corpus) for corpus in study.corpus_names()}
    tables = [_ours(study, sizes)]
    if corpora := paper_corpora(study):
        tables.append(_beside_paper(study, {corpus: sizes[corpus] for corpus in corpora}))
    return tables


def _sizes(plan: Plan, name: str) -> Sizes:
    corpus, entry = read_parquet(plan.results.corpus(name)), plan.study.corpora[name]
    words = corpus["text"].map(str.split)
    lengths = words.map("".join).map(len) if entry.language == "zh" else words.map(len)
    parts = [(level, lengths[corpus["level"] == level]) for level in entry.levels]
    return [
        [Cell(level), Cell(str(len(part))), Cell(f"{part.mean():.0f}")]
        for level, part in [*parts, ("All", lengths)]
    ]


def _ours(study: Study, sizes: dict[str, Sizes]) -> Table:
    levels = zip_longest(*(rows[:-1] for rows in sizes.values()), fillvalue=[Cell("")] * 3)
    blocks = [
        [list(chain.from_iterable(row)) for row in levels],
        [[cell for rows in sizes.values() for cell in rows[-1]]],
    ]
    header = ["Level", "Texts", "Length"] * len(sizes)
    groups = tuple(map(study.corpus_title, sizes))
    return Table(CORPUS_TABLE, _caption(study, sizes), header, blocks, stubs=0, groups=groups)


def _beside_paper(study: Study, sizes: dict[str, Sizes]) -> Table:
    blocks, unmatched = [], ""
    for corpus, ours in sizes.items():
        theirs = [[Cell(str(number)) for number in row] for row in paper_sizes(corpus)]
        if len(theirs) != len(ours):
            theirs = [[DASH, DASH]] * (len(ours) - 1) + theirs[-1:]
            unmatched = "A dash means that the paper divides the corpus into other levels."
        titles = [Cell(study.corpus_title(corpus))] + [Cell("")] * (len(ours) - 1)
        blocks.append(
            [
                [title, level, texts, paper[0], length, paper[1]]
                for title, (level, texts, length), paper in zip(titles, ours, theirs, strict=True)
            ]
        )
    text = caption(_caption(study, sizes), *paper_credit(CORPUS_TABLE), unmatched)
    header = ["Corpus", "Level", *["Ours", "Paper"] * 2]
    return Table(CORPUS_TABLE + VS_PAPER, text, header, blocks, stubs=2, groups=("Texts", "Length"))


def _caption(study: Study, corpora: Collection[str]) -> str:
    units = dict.fromkeys(_UNITS[study.corpora[name].language] for name in corpora)
    return caption(
        "The number of texts at each level, easiest first, and their mean length, "
        f"in {' and '.join(units)}.",
        *notes(study, corpora),
    )
