"""A classifier on the features and on the mean of a text's sentence vectors (Imperial, 2021)."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from fpt.downloads import cache_folder
from fpt.downloads.encoders import check_encoder
from fpt.features.row_cache import RowCache
from fpt.files import digest
from fpt.fingerprint import SETTINGS, fingerprint
from fpt.methods.contract import Examples
from fpt.methods.hybrid.classifiers import Linguistic
from fpt.neural.hardware import current_device, resolve_precision
from fpt.neural.pretrained import load_pretrained
from fpt.neural.sentence_vectors import mean_sentence_vectors
from fpt.settings.methods import EncoderSettings

_TEXTS_AT_ONCE = 256


class SentenceVectors(Linguistic):
    def more_columns(self, examples: Examples) -> NDArray[np.float64]:
        """The encoder is not trained, so every split shares a text's vector through the cache."""
        encoder = self.setup.recipe.encoder
        assert encoder
        precision = resolve_precision(self.setup.recipe.training.precision)
        stored = _cache(encoder, precision)
        rows = stored.read(examples.texts)
        missing = [text for text in dict.fromkeys(examples.texts) if text not in rows]
        for start in range(0, len(missing), _TEXTS_AT_ONCE):
            texts = missing[start : start + _TEXTS_AT_ONCE]
            stored.write(texts, mean_sentence_vectors(load_pretrained(encoder), texts, precision))
        rows |= stored.read(missing)
        return np.array([rows[text] for text in examples.texts])


@cache
def _cache(encoder: EncoderSettings, precision: str) -> RowCache:
    code = fingerprint("fpt.neural.sentence_vectors", leaving_out=SETTINGS)
    version = digest(code, check_encoder(encoder), encoder.layers, precision, current_device().type)
    return RowCache(cache_folder() / "features.sqlite", version)
