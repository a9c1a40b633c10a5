"""Computing a feature set's rows: from the cache, and otherwise in parallel."""

from collections.abc import Iterator, Sequence

import numpy as np

from fpt.downloads.cache import cache_folder
from fpt.features.feature_set import Extractor, FeatureSet, Rows
from fpt.features.pieces import batches
from fpt.features.row_cache import RowCache
from fpt.progress import progress_bar

# Annotating this much takes about as long as starting a process and loading spaCy in it.
CHARACTERS_PER_PROCESS = 150_000


def feature_rows(texts: Sequence[str], features: FeatureSet, processes: int | None = None) -> Rows:
    """A row for each text. The texts must be clean already."""
    cache = RowCache(cache_folder() / "features.sqlite", features.cache_key())
    distinct = list(dict.fromkeys(texts))
    rows = cache.read(distinct)
    if missing := [text for text in distinct if text not in rows]:
        extractor = features.prepare()
        processes = processes or (None if features.parallel else 1)
        with progress_bar(desc="Features", total=len(missing), unit="text") as bar:
            for batch, computed in _computed_batches(missing, extractor, processes):
                cache.write(batch, computed)
                rows.update(zip(batch, computed, strict=True))
                bar.update(len(batch))
    return np.array([rows[text] for text in texts], np.float64).reshape(-1, len(features.columns))


def _computed_batches(
    texts: Sequence[str], extractor: Extractor, processes: int | None
) -> Iterator[tuple[list[str], Rows]]:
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
    )
    return parallel(delayed(_with_rows)(batch, extractor) for batch in work)


def _with_rows(batch: list[str], extractor: Extractor) -> tuple[list[str], Rows]:
    return batch, extractor(batch)
