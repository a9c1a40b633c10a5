"""Texts in, a table of linguistic features out."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np
import pandas as pd
from tqdm import tqdm

from fpt.corpora.cleaning import clean
from fpt.corpora.language import LANGUAGE_NAMES, detect_language
from fpt.corpora.usability import MAX_CHARACTERS
from fpt.downloads.cache import cache_folder
from fpt.errors import FptError
from fpt.features.chinese.chilingfeat import CHILINGFEAT
from fpt.features.chinese.zhfeat import CHINESE
from fpt.features.difficulty.sets import DIFFICULTY
from fpt.features.english import ENGLISH
from fpt.features.feature_set import Extractor, FeatureSet, Rows
from fpt.features.pieces import batches
from fpt.features.row_cache import RowCache

LANGUAGES = ("en", "zh")
FEATURE_SETS = {
    "fpt": {"en": ENGLISH, "zh": CHINESE},
    "hybrid": {"en": ENGLISH, "zh": CHILINGFEAT},
    "difficulty": DIFFICULTY,
}
# Annotating this much takes about as long as starting a process and loading spaCy in it.
CHARACTERS_PER_PROCESS = 150_000


def extract_features(
    texts: Iterable[str],
    *,
    language: str | None = None,
    feature_set: str = "fpt",
    processes: int | None = None,
) -> pd.DataFrame:
    """One row of finite features per text, in order. A pandas Series keeps its index.

    `language` is detected unless given. `processes` defaults to as many cores as the work can
    keep busy, and never changes the result. Rows are cached, so a text is annotated only once.
    """
    if processes is not None and (not isinstance(processes, int) or processes < 1):
        raise FptError(f"processes is {processes!r}. Pass 1 or more, or None for all cores.")
    items = as_list(texts)
    index = texts.index if isinstance(texts, pd.Series) else pd.RangeIndex(len(items))
    cleaned = [checked_text(name, item) for name, item in zip(index, items, strict=True)]
    language = language or _common_language(zip(index, cleaned, strict=True))
    features = _feature_set(language, feature_set)
    rows = feature_rows(list(dict.fromkeys(cleaned)), features, processes)
    table = np.array([rows[text] for text in cleaned], np.float64)
    return pd.DataFrame(table.reshape(-1, len(features.columns)), index, list(features.columns))


def fetch_resources(language: str, feature_set: str = "fpt") -> None:
    """Download whatever that language's features need and is not here yet."""
    _feature_set(language, feature_set).prepare()


def as_list(texts: object) -> list[object]:
    # These can be iterated, but would yield characters, keys or column names.
    misleading = isinstance(texts, str | bytes | Mapping | pd.DataFrame)
    if misleading or not isinstance(texts, Iterable):
        raise FptError(
            f"Expected several texts, not one {type(texts).__name__}. "
            "Pass a list or a Series of strings, such as [text]."
        )
    return list(texts)


def checked_text(name: object, item: object) -> str:
    if not isinstance(item, str):
        found = item if item is None or isinstance(item, float) else type(item).__name__
        raise FptError(f"Text {name!r} is {found}, not a string. Drop it, or pass a string.")
    if len(item) > MAX_CHARACTERS:
        raise FptError(
            f"Text {name!r} has {len(item):,} characters, and the limit is {MAX_CHARACTERS:,}. "
            "Split it into parts."
        )
    return clean(item)


def _common_language(named_texts: Iterable[tuple[object, str]]) -> str:
    common = None
    for name, text in named_texts:
        if not any(map(str.isalpha, text)):
            continue  # It fits any language.
        language = detect_language(text)
        if language not in LANGUAGES:
            seems = LANGUAGE_NAMES.get(language or "", "another language")
            raise FptError(
                f"Text {name!r} seems to be in {seems}, "
                f"and there are features only for: {', '.join(LANGUAGES)}. "
                "Leave it out, or name its language if this is wrong."
            )
        if common not in (None, language):
            raise FptError(
                f"Text {name!r} is in {language}, but those before it are in {common}. "
                "Pass one language at a time."
            )
        common = language
    return common or "en"


def _feature_set(language: str, name: str) -> FeatureSet:
    if name not in FEATURE_SETS:
        raise FptError(f"There is no feature set {name!r}. Choose from: {', '.join(FEATURE_SETS)}.")
    if language not in LANGUAGES:
        raise FptError(
            f"There are no features for the language {language!r}. "
            f"Choose from: {', '.join(LANGUAGES)}."
        )
    return FEATURE_SETS[name][language]


def feature_rows(
    texts: Sequence[str], features: FeatureSet, processes: int | None
) -> dict[str, Rows]:
    """Each cleaned text's row, from the cache if it is there."""
    cache = RowCache(cache_folder() / "features.sqlite", features.version())
    rows = cache.read(texts)
    if missing := [text for text in texts if text not in rows]:
        extractor = features.prepare()
        # `disable=None` hides the bar off a terminal.
        with tqdm(desc="Features", total=len(missing), unit="text", disable=None) as bar:
            for batch, computed in _computed_batches(missing, extractor, processes):
                cache.write(batch, computed)
                rows.update(zip(batch, computed, strict=True))
                bar.update(len(batch))
    return rows


def _computed_batches(
    texts: Sequence[str], extractor: Extractor, processes: int | None
) -> Iterator[tuple[list[str], Rows]]:
    """Each batch with its rows, as soon as it is done."""
    from joblib import Parallel, cpu_count, delayed  # type: ignore[import-untyped]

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
