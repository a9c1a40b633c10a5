"""The columns that an encoder and a language model add to a text's features."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from fpt.features.difficulty_set import Numbers

if TYPE_CHECKING:
    from fpt.neural.surprisal import LanguageModel

SCORE, STATE, SURPRISAL = "encoder_score", "encoder_state", "surprisal"
# Few tokens are longer than this, so the tokenizer need not read a whole book.
_CHARACTERS_PER_TOKEN = 8


def encoder_columns(hidden_size: int) -> tuple[str, ...]:
    return (SCORE, *(f"{STATE}_{n}" for n in range(hidden_size)))


def opening(text: str, tokens: int) -> str:
    """On one line, since a corpus's layout says nothing of its language."""
    return " ".join(text.split())[: tokens * _CHARACTERS_PER_TOKEN]


def surprisal_rows(model: "LanguageModel", texts: Sequence[str], tokens: int) -> Numbers:
    """Mean and standard deviation, in nats, over each text's first `tokens`. No token gives 0."""
    found = model.surprisals([opening(text, tokens) for text in texts], tokens)
    return np.array([[each.mean(), each.std()] if len(each) else [0, 0] for each in found], float)
