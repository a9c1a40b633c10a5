"""Grading any number of texts in steady memory, on any number of cores.

The table's columns depend on all of its rows. So each batch's grades wait in a temporary file, and
are written once the last is graded.
"""

import pickle
import sqlite3
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

import pandas as pd

from fpt.errors import FptError, writing
from fpt.formats.inputs import Item, row_items
from fpt.formats.parquet import kind_of
from fpt.formats.tables.batches import MOST_CHARACTERS, MOST_ROWS, Rows, row_batches
from fpt.grading.graded import ERROR
from fpt.grading.pile import targets
from fpt.grading.stream.workers import Batch, Job, graded_batches
from fpt.grading.texts.notes import Summary
from fpt.grading.texts.reading import items_in, nothing_usable
from fpt.messages import _
from fpt.progress import counting
from fpt.settings import LANGUAGES


@dataclass(frozen=True)
class Source:
    paths: Sequence[Path]
    text_column: str | None
    encoding: str | None
    keep_columns: bool  # If so, it is one table, and every row of it is kept.

    def rows(self) -> Iterator[Rows]:
        return row_batches(self.paths[0], self.text_column, self.encoding)


@dataclass
class Stream:
    """All that is known of the graded texts but their rows, which `tables` reads back."""

    source: Source
    spool: IO[bytes]
    batches: int = 0
    graded: Counter[str] = field(default_factory=Counter)  # By language.
    skipped: int = 0
    summary: Summary = field(default_factory=Summary)
    caveats: dict[str, None] = field(default_factory=dict)
    # What each column holds: by language for the grades, and for the input's own.
    grade_kinds: dict[str, dict[str, set[str]]] = field(default_factory=dict)
    own_kinds: dict[str, set[str]] = field(default_factory=dict)

    @property
    def languages(self) -> list[str]:
        """The commonest first."""
        return sorted(self.graded, key=lambda own: (-self.graded[own], own not in LANGUAGES, own))

    @property
    def kinds(self) -> dict[str, set[str]]:
        """On several scales, the first one's columns, then `scale` and the others'."""
        found: dict[str, set[str]] = {}
        for language in self.languages or self.grade_kinds:
            for name, own in self.grade_kinds[language].items():
                found.setdefault(name, set()).update(own)
        if len(self.graded) == 1:
            del found["scale"]
        if self.source.keep_columns:
            del found["id"]
            found[ERROR] = {"string"}
        return found

    @property
    def renamed(self) -> dict[str, str]:
        """The columns of grades whose names the input has taken."""
        taken = {name.casefold() for name in self.own_kinds}
        found: dict[str, str] = {}
        for name in self.kinds:
            while found.get(name, name).casefold() in taken:
                found[name] = f"fpt_{found.get(name, name)}"
        return found

    def tables(self) -> Iterator[pd.DataFrame]:
        """Each batch's grades, with the same columns."""
        self.spool.seek(0)
        columns, renamed = list(self.kinds), self.renamed
        for __ in range(self.batches):
            yield pickle.load(self.spool).reindex(columns=columns).rename(columns=renamed)

    def add(self, batch: Batch) -> None:
        for language, table in batch.tables.items():
            self.graded[language] += len(table)
            _note_kinds(self.grade_kinds.setdefault(language, {}), table)
        self.skipped += len(batch.skipped)
        self.summary.update(batch.summary)
        self.caveats |= dict.fromkeys(batch.caveats)
        table = batch.in_order(ERROR if self.source.keep_columns else None)
        with writing(tempfile.gettempdir()):
            pickle.dump(table, self.spool)
            self.spool.flush()
        self.batches += 1


@contextmanager
def graded_stream(source: Source, job: Job, processes: int) -> Iterator[Stream]:
    """With 0 `processes`, every core is used."""
    with tempfile.TemporaryFile() as spool:
        stream = Stream(source, spool)
        first_skipped: list[tuple[str, str]] = []
        with counting(_("Grading")) as steps:
            for batch in graded_batches(_unique(_batches(stream, job.keep_all)), job, processes):
                stream.add(batch)
                first_skipped = first_skipped or batch.skipped[:1]
                steps.update(len(batch.ids))
        if stream.graded:
            # Some scale must have it.
            targets(list(map(job.model_for, stream.languages)), job.target)
        elif source.keep_columns and stream.skipped:
            _note_kinds(stream.grade_kinds.setdefault("", {}), job.empty_table())
        else:
            raise FptError(nothing_usable(source.paths, first_skipped, stream.skipped))
        yield stream


def _batches(stream: Stream, keep_all: bool) -> Iterator[list[Item]]:
    source = stream.source
    if not source.keep_columns:
        items = items_in(
            source.paths, False, source.text_column, None, source.encoding, keep_all, True
        )
        yield from _grouped(items)
        return
    for rows in source.rows():
        _note_kinds(stream.own_kinds, rows.cells)
        pairs = zip(row_items(rows.roles, source.paths[0], keep_all), rows.is_header, strict=True)
        repeated = _("It repeats the header. Remove it.")
        yield [item._replace(problem=repeated) if repeats else item for item, repeats in pairs]


def _grouped(items: Iterable[Item]) -> Iterator[list[Item]]:
    batch, size = [], 0
    for item in items:
        batch.append(item)
        size += len(item.text)
        if len(batch) == MOST_ROWS or size >= MOST_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _unique(batches: Iterable[list[Item]]) -> Iterator[list[Item]]:
    """The second "a" becomes "a (2)". SQLite keeps a nameless database in a temporary file."""
    count = "INSERT INTO ids VALUES (?, 1) ON CONFLICT DO UPDATE SET uses = uses + 1 RETURNING uses"
    with closing(sqlite3.connect("")) as ids:
        ids.execute("CREATE TABLE ids (id TEXT PRIMARY KEY, uses INTEGER) WITHOUT ROWID")

        def unique(name: str) -> str:
            (uses,) = ids.execute(count, [name]).fetchone()
            return name if uses == 1 else unique(f"{name} ({uses})")

        for batch in batches:
            yield [item._replace(id=unique(item.id)) for item in batch]


def _note_kinds(kinds: dict[str, set[str]], table: pd.DataFrame) -> None:
    for name, column in table.items():
        kinds.setdefault(str(name), set()).add(kind_of(column))
