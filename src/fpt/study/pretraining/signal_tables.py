"""Each text's signals, computed once. Rows are cached as they come, so a kill loses few."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from fpt.downloads import cache_folder
from fpt.features.feature_set import Numbers
from fpt.features.row_cache import RowCache
from fpt.files import digest, file_digest
from fpt.methods.fpt_plus.encoder import DESCRIPTION, WEIGHTS, DifficultyEncoder, code_version
from fpt.methods.fpt_plus.method import encoder_columns
from fpt.settings.pretraining import EncoderSignal

_TEXTS_PER_WRITE = 128


def encoder_table(
    signal: EncoderSignal, folder: Path, corpus: pd.DataFrame, features: pd.DataFrame
) -> pd.DataFrame:
    """Id, the score of the encoder in `folder`, and its mean final state."""
    encoder = DifficultyEncoder.load(signal.pretraining, folder)
    texts = corpus["text"].to_numpy()
    values = features.set_index("id").loc[corpus["id"]].to_numpy(float)
    files = [file_digest(folder / name) for name in (DESCRIPTION, WEIGHTS)]
    version = digest(code_version(), signal.name, files)
    keys = [digest(text, row) for text, row in zip(texts, values.tolist(), strict=True)]
    rows = _cached(
        version, keys, lambda at: encoder.measure(list(texts[at]), values[at], signal.windows)
    )
    columns = list(encoder_columns(rows.shape[1] - 1))
    return pd.DataFrame(rows.astype(np.float32), pd.Index(corpus["id"]), columns).reset_index()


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
