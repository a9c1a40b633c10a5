"""Each text's signals, computed once. Rows are cached as they come, so a kill loses few."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
import torch

from fpt.downloads.cache import cache_folder
from fpt.downloads.integrity import check_whole_encoder
from fpt.features.difficulty_set import Numbers
from fpt.features.row_cache import RowCache
from fpt.files import digest, file_digest
from fpt.fingerprint import fingerprint
from fpt.methods.difficulty_reader import DESCRIPTION, WEIGHTS, DifficultyReader
from fpt.methods.signals import SURPRISAL, encoder_columns, opening, surprisal_rows
from fpt.neural.hardware import current_device
from fpt.neural.surprisal import LanguageModel
from fpt.settings.signals import EncoderSignal, SurprisalSignal

_TEXTS_PER_WRITE = 128


def encoder_table(
    signal: EncoderSignal, folder: Path, corpus: pd.DataFrame, features: pd.DataFrame
) -> pd.DataFrame:
    """Id, the score of the encoder in `folder`, and its mean final state."""
    reader = DifficultyReader.load(signal.pretraining, folder)
    texts = corpus["text"].to_numpy()
    values = features.set_index("id").loc[corpus["id"]].to_numpy(float)
    version = _version(
        "fpt.methods.difficulty_reader:DifficultyReader",
        signal.name,
        [file_digest(folder / name) for name in (DESCRIPTION, WEIGHTS)],
    )
    keys = [digest(text, row) for text, row in zip(texts, values.tolist(), strict=True)]
    rows = _cached(
        version, keys, lambda at: reader.measure(list(texts[at]), values[at], signal.windows)
    )
    return _table(corpus, rows, encoder_columns(rows.shape[1] - 1))


def surprisal_table(signal: SurprisalSignal, corpus: pd.DataFrame) -> pd.DataFrame:
    model = cache(lambda: LanguageModel(signal.model))
    # A long excerpt opens as its text does, and so shares its row.
    texts = [opening(text, signal.tokens) for text in corpus["text"]]
    version = _version(
        "fpt.methods.signals:surprisal_rows", signal.tokens, check_whole_encoder(signal.model)
    )
    rows = _cached(
        version, texts, lambda at: surprisal_rows(model(), [texts[n] for n in at], signal.tokens)
    )
    return _table(corpus, rows, [SURPRISAL, f"{SURPRISAL}_deviation"])


def _version(definition: str, *inputs: object) -> str:
    left_out = ["fpt.settings", "fpt.downloads", "fpt.languages", "fpt.fingerprint"]
    code = fingerprint(definition, leaving_out=left_out)
    return digest(code, inputs, torch.__version__, current_device().type)


def _cached(version: str, keys: Sequence[str], compute: Callable[[list[int]], Numbers]) -> Numbers:
    """A row for each key. `compute` is given the places of those that the cache lacks."""
    store = RowCache(cache_folder() / "signals.sqlite", version)
    rows = store.read(keys)
    missing = list({key: at for at, key in enumerate(keys) if key not in rows}.values())
    print(f"{len(missing)} of {len(keys)} texts are not in the cache", flush=True)
    for start in range(0, len(missing), _TEXTS_PER_WRITE):
        places = missing[start : start + _TEXTS_PER_WRITE]
        own, computed = [keys[at] for at in places], compute(places)
        store.write(own, computed)
        rows.update(zip(own, computed, strict=True))
    return np.array([rows[key] for key in keys])


def _table(corpus: pd.DataFrame, rows: Numbers, columns: Sequence[str]) -> pd.DataFrame:
    table = pd.DataFrame(rows.astype(np.float32), pd.Index(corpus["id"]), list(columns))
    return table.reset_index()
