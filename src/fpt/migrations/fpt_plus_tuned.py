"""Grading with a stored model of the first FPT+, which can no longer be trained.

It reads a text whole, in chunks, and corrects `ordinal`'s probabilities.
"""

from pathlib import Path
from typing import Self

import numpy as np
import torch
from torch import Tensor, nn

from fpt.features.feature_set import Numbers
from fpt.files import atomic
from fpt.methods.contract import Examples
from fpt.methods.ordinal.method import Ordinal
from fpt.methods.ordinal.table import difficulty_set
from fpt.methods.prompting.fpt import NeuralMethod
from fpt.neural.classifier import Inputs
from fpt.neural.passes import Passes
from fpt.neural.pretraining import all_token_ids


class _Shift(nn.Module):
    """How much harder a chunk is than `ordinal` says."""

    def __init__(self, hidden_size: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.zeros(1, hidden_size))

    def forward(self, hidden: Tensor, features: Tensor) -> Tensor:
        return hidden @ self.weight.T


class FptPlusTuned(NeuralMethod):
    ordinal: Ordinal

    def head(self) -> nn.Module:
        return _Shift(self.hidden_size)

    def features(self, examples: Examples) -> Numbers:
        columns = difficulty_set(self.setup).definitions
        by_length = np.array([columns[name].depends_on_length for name in self.setup.columns])
        is_read = ~(by_length & self.setup.recipe.settings["length_blind"])
        return super().features(examples)[:, is_read]

    def predict_proba(self, examples: Examples) -> Numbers:
        """Each level's log-odds against the one below it move by the chunks' mean shift."""
        prior = self.ordinal.predict_proba(examples)
        if not (len(examples) and next(self.model.head.parameters()).any()):
            return prior
        features = self.scaled(examples)
        shifts = [self._shift(*each) for each in zip(examples.texts, features, strict=True)]
        logits = np.log(prior.clip(1e-12)) + np.outer(shifts, np.arange(prior.shape[1]))
        return torch.from_numpy(logits).softmax(1).numpy()

    def save(self, folder: Path) -> None:
        with atomic(folder) as staged:
            super().save(staged)
            self.ordinal.save(staged / "ordinal")

    @classmethod
    def load(cls, folder: Path) -> Self:
        method = super().load(folder)
        method.ordinal = Ordinal.load(folder / "ordinal")
        return method

    def _shift(self, text: str, features: Numbers) -> float:
        frame, training = self.frame, self.recipe.training
        ids, end = all_token_ids(self.pretrained, text), [self.pretrained.tokenizer.sep_token_id]
        count = max(1, -(-len(ids) // frame.room(self.pretrained, training.positions)))
        framed = [np.concatenate([frame.prefix, own, end]) for own in np.array_split(ids, count)]
        rows = np.tile(features, (count, 1)).astype(np.float32)
        chunks = Inputs(framed, rows, np.zeros(count, np.int64))
        return Passes(self.model, training.precision).logits(chunks).mean().item()
