"""Grading one batch, in this process or in one of several."""

import gc
import os
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import NamedTuple

import pandas as pd

from fpt.errors import FptError
from fpt.features.computing import end_with
from fpt.formats.inputs import Item
from fpt.grading import api
from fpt.grading.pile import target_if_any
from fpt.grading.texts.notes import Summary, skipping
from fpt.grading.texts.reading import from_batch
from fpt.grading.texts.sorting import by_language
from fpt.messages import say
from fpt.progress import reporting_to

_AHEAD = 3  # Batches for each process, so that none waits for the reader.


class Batch(NamedTuple):
    ids: list[str]
    tables: dict[str, pd.DataFrame]  # By language.
    causes: dict[str, str]  # By id, in the reader's language.
    skipped: list[tuple[str, str]]
    summary: Summary
    caveats: list[str]

    def in_order(self, causes_as: str | None) -> pd.DataFrame:
        """With a name for the column of causes, the skipped texts have rows too."""
        # As objects, whole numbers stay whole beside an empty cell.
        parts = [own.astype(object).set_axis(own["id"]) for own in self.tables.values()]
        table = pd.concat(parts) if parts else pd.DataFrame()
        if not causes_as:
            return table.reindex([name for name in self.ids if name not in self.causes])
        causes = [self.causes.get(name, "") for name in self.ids]
        return table.reindex(self.ids).assign(**{causes_as: causes})


@dataclass(frozen=True, kw_only=True)
class Job:
    """The options of `fpt grade`."""

    model: api.Model | None
    language: str | None
    keep_all: bool
    messages: str | None
    target: str | None
    readers: api.Readers
    explained: bool
    formulas: bool
    for_json: bool

    def __call__(self, items: list[Item]) -> Batch:
        with reporting_to(lambda what, done, total: None):
            expected = self.model.card.language if self.model else None
            texts, causes = from_batch(items, self.language, expected, self.keep_all)
            piles = [self._pile(own) for own in by_language(texts) if len(own)]
        skipped = [(item.name, causes[item.id]) for item in items if item.id in causes]
        tables, summary = {}, skipping(skipped)
        caveats: list[str] = []
        for pile in piles:
            graded = pile.sections[0].graded
            card = graded.model.card
            tables[card.language] = self._table(pile).assign(
                scale=card.scale.name if card.scale else ""
            )
            summary.update(graded.summary)
            caveats += filter(None, [card.range_warning()])
        return Batch(
            [item.id for item in items],
            tables,
            {name: say(cause, self.messages or "en") for name, cause in causes.items()},
            skipped,
            summary,
            caveats,
        )

    def model_for(self, language: str) -> api.Model:
        return self.model or api.built_in(api.default_scale(language))

    def empty_table(self) -> pd.DataFrame:
        """The columns of grades, for when no text can be graded."""
        language = self.model.card.language if self.model else self.language or "en"
        return self._table(self._pile(from_batch([], language, None)[0]))

    def _table(self, pile: api.Pile) -> pd.DataFrame:
        return pile.table(for_json=self.for_json, explained=self.explained)

    def _pile(self, texts: api.Texts) -> api.Pile:
        model = self.model_for(texts.language)
        return api.grade_pile(
            model,
            texts,
            self.messages,
            target=self.target if self.target and target_if_any(model, self.target) else None,
            explained=self.explained,
            formulas=self.formulas,
            readers=self.readers,
        )


def graded_batches(batches: Iterable[list[Item]], job: Job, processes: int) -> Iterator[Batch]:
    """In order. Only a few batches are ever read ahead."""
    batches = iter(batches)
    first = list(islice(batches, 2))
    if processes == 1 or len(first) < 2:
        yield from map(job, chain(first, batches))
        return
    # loky's workers neither fork this process, which torch makes unsafe, nor rerun `__main__`.
    from joblib import cpu_count
    from joblib.externals.loky import BrokenProcessPool, ProcessPoolExecutor

    count = processes or cpu_count()
    threads = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")
    pool = ProcessPoolExecutor(count, initializer=_start, initargs=(job, os.getpid()), env=threads)
    sent = (pool.submit(_grade, batch) for batch in chain(first, batches))
    try:
        waiting = deque(islice(sent, _AHEAD * count))
        while waiting:
            done = waiting.popleft().result()
            waiting.extend(islice(sent, 1))
            yield done
    except BrokenProcessPool:
        raise FptError(
            "A process ended before its work did, perhaps for lack of memory. Use fewer --jobs."
        ) from None
    finally:
        pool.shutdown(kill_workers=True)


_job: Job


def _start(job: Job, parent: int) -> None:
    global _job
    _job = job
    gc.set_threshold(100_000)  # As the command does.
    end_with(parent)


def _grade(items: list[Item]) -> Batch:
    return _job(items)
