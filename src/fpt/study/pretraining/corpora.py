"""The texts that an encoder is pre-trained on: none overlaps a corpus that it is scored on."""

import re
from collections.abc import Mapping

import pandas as pd

from fpt.methods.contract import Examples
from fpt.methods.fpt_plus.encoder import anchor_corpora, as_corpus
from fpt.settings.pretraining import Pretraining

# A word, or one Chinese character.
_TOKEN = re.compile(r"[\u3400-\u9fff]|[^\W\d_\u3400-\u9fff]+")
_SHINGLE, _MOST_SHARED = 8, 0.1


def pretraining_corpora(
    settings: Pretraining, tables: Mapping[str, pd.DataFrame]
) -> list[Examples]:
    """`tables` has the pre-training corpora and the held-out ones, whose levels are never read."""
    held_out = {s for name in settings.held_out for t in tables[name]["text"] for s in _shingles(t)}
    corpora = []
    for name in settings.corpora:
        table = tables[name]
        kept = table[[not _overlaps(text, held_out) for text in table["text"]]]
        print(f"{name}: {len(kept)} of {len(table)} texts overlap no held-out text", flush=True)
        if kept["level"].nunique() > 1:
            corpora.append(as_corpus(settings, kept["text"], kept["level"].cat.codes))
    return [*corpora, *anchor_corpora(settings)]


def _overlaps(text: str, held_out: set[str]) -> bool:
    own = _shingles(text)
    return len(own & held_out) > _MOST_SHARED * len(own)


def _shingles(text: str) -> set[str]:
    tokens = _TOKEN.findall(text.lower())
    return {
        " ".join(tokens[at : at + _SHINGLE]) for at in range(max(1, len(tokens) - _SHINGLE + 1))
    }
