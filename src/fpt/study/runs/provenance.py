"""Short hashes of the texts and features behind a run.

They follow the tables' content, not their bytes, so they agree between machines and versions.
"""

import hashlib
from collections.abc import Sequence

import numpy as np
import pandas as pd

from fpt.files import digest

_LENGTH = 8


def texts_digest(corpus: pd.DataFrame) -> str:
    columns = (corpus[name].astype(str).tolist() for name in ("id", "text", "level", "group"))
    return digest(*columns)[:_LENGTH]


def features_digest(features: pd.DataFrame) -> str:
    numbers = features.drop(columns="id")
    # Single precision hides the last bits, in which processors differ. Adding 0 turns -0 into 0.
    values = (numbers.to_numpy(np.float32) + 0).astype("<f4").tobytes()
    content = hashlib.sha256(values).hexdigest()
    return digest(features["id"].tolist(), list(numbers.columns), content)[:_LENGTH]


def combined(digests: Sequence[str]) -> str:
    """One hash for a run that reads several corpora."""
    return digests[0] if len(digests) == 1 else digest(*digests)[:_LENGTH]
