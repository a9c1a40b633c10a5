"""Computing a feature set's rows: from the cache, and otherwise in parallel, in bounded pieces."""

import os
import re
import time
from collections.abc import Iterable, Iterator, Sequence
from threading import Thread

import numpy as np

from fpt.downloads import cache_folder
from fpt.features.feature_set import Extractor, FeatureSet, Numbers
from fpt.features.row_cache import RowCache
from fpt.messages import _
from fpt.progress import counting

# Cutting and grouping texts, so that spaCy's time and memory grow linearly with the input.

PIECE_CHARACTERS = 10_000
BATCH_CHARACTERS = 40_000

# spaCy's tokenizer is quadratic in the length of a run such as "!!!!".
_LONG_RUN = re.compile(r"\S{200}(?=\S)")
_SURROGATE = re.compile("[\ud800-\udfff]")
# Best first. Four small letters before the stop rule out "Mr.", "Prof." and "U.S.".
_CUTS = (
    re.compile(r"""[a-z]{4}[.!?]['"’”)]* (?=['"‘“(]?[A-Z])"""),
    re.compile(r"""[.!?]['"’”)]* """),
    re.compile(" "),
)


def cut(text: str) -> list[str]:
    """Pieces of bounded size, with single spaces, that end with a sentence where they can."""
    text = " ".join(text.split())
    text = _LONG_RUN.sub(r"\g<0> ", _SURROGATE.sub("\ufffd", text))
    pieces, start = [], 0
    while len(text) - start > PIECE_CHARACTERS:
        end = _best_cut(text, start + PIECE_CHARACTERS // 2, start + PIECE_CHARACTERS)
        pieces.append(text[start : end - 1])
        start = end
    return [*pieces, text[start:]] if text else []


def _best_cut(text: str, earliest: int, latest: int) -> int:
    ends = ([match.end() for match in cut.finditer(text, earliest, latest)] for cut in _CUTS)
    return next(found[-1] for found in ends if found)


def batches(texts: Iterable[str]) -> Iterator[list[str]]:
    """Consecutive groups of at most `BATCH_CHARACTERS`; a longer text is a group by itself."""
    batch: list[str] = []
    size = 0
    for text in texts:
        if batch and size + len(text) > BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
        batch.append(text)
        size += len(text)
    if batch:
        yield batch


# Annotating this much takes about as long as starting a process and loading spaCy in it.
CHARACTERS_PER_PROCESS = 150_000


def feature_rows(
    texts: Sequence[str], features: FeatureSet, processes: int | None = None
) -> Numbers:
    """A row for each text. The texts must be clean already."""
    key, path = features.cache_key, cache_folder() / "features.sqlite"
    cache, distinct = RowCache(path, key()) if key else None, list(dict.fromkeys(texts))
    rows = cache.read(distinct) if cache else {}
    if missing := [text for text in distinct if text not in rows]:
        extractor = features.prepare()
        processes = processes or (None if cache else 1)
        with counting(_("Measuring"), len(missing)) as steps:
            for batch, computed in _computed_batches(missing, extractor, processes):
                if cache:
                    cache.write(batch, computed)
                rows.update(zip(batch, computed, strict=True))
                steps.update(len(batch))
    return np.array([rows[text] for text in texts], np.float64).reshape(-1, len(features.columns))


def _computed_batches(
    texts: Sequence[str], extractor: Extractor, processes: int | None
) -> Iterator[tuple[list[str], Numbers]]:
    """Each batch with its rows, as soon as it is done."""
    from joblib import Parallel, cpu_count, delayed

    # Longest first, so that no process is left alone with a book at the end.
    work = list(batches(sorted(texts, key=len, reverse=True)))
    if processes is None:
        processes = max(1, min(cpu_count(), sum(map(len, texts)) // CHARACTERS_PER_PROCESS))
    # loky's workers neither fork this process, which torch makes unsafe, nor rerun `__main__`.
    parallel = Parallel(
        n_jobs=min(processes, len(work)),
        backend="loky",
        batch_size=1,
        return_as="generator_unordered",
        idle_worker_timeout=10,
        initializer=end_with,
        initargs=(os.getpid(),),
    )
    return parallel(delayed(_with_rows)(batch, extractor) for batch in work)


def _with_rows(batch: list[str], extractor: Extractor) -> tuple[list[str], Numbers]:
    return batch, extractor(batch)


def end_with(parent: int) -> None:
    """End this worker when its parent does. One that is killed cannot tell it to."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        os._exit(1)

    if os.name == "posix":  # Windows goes on reporting a dead parent, or its launcher.
        Thread(target=watch, daemon=True).start()
