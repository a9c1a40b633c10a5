"""Inter-class similarity calibration (FPT, sections 4.2 and 4.3)."""

import numpy as np
import torch
from torch import Tensor, nn

from fpt.neural.classifier import Indices, Inputs
from fpt.neural.hardware import current_device, to_device
from fpt.settings.methods import FeaturePromptSettings

_MANY_TEXTS = 4096


def level_similarity(vectors: Tensor, levels: Indices) -> Tensor:
    """M[m, n]: the mean cosine of a text of level m with one of level n, for the levels present.

    Self-pairs count, which makes it the dot product of the two levels' mean unit vectors.
    """
    members = (np.unique(levels)[:, None] == levels).astype(np.float32)
    shares = to_device(members / members.sum(1, keepdims=True), vectors.device)
    centres = shares @ nn.functional.normalize(vectors, dim=1)
    return centres @ centres.T


def similarities(prompt: nn.Module, inputs: Inputs) -> tuple[Tensor, Tensor]:
    """M, of the features, and M', of each text's mean soft token."""
    features = to_device(inputs.features, current_device())
    embedded = prompt(features).mean(1)
    return level_similarity(features, inputs.levels), level_similarity(embedded, inputs.levels)


def list_mle(scores: Tensor, target: Tensor) -> Tensor:
    """Per column, -log of the probability that `scores` give to `target`'s descending order."""
    lowest_first = scores.gather(0, target.argsort(dim=0, descending=True, stable=True).flip(0))
    return (lowest_first.logcumsumexp(0) - lowest_first).sum(0)


def at_most_many(inputs: Inputs) -> Inputs:
    """A random sample of a large set, whose soft tokens would not fit in memory."""
    if len(inputs) <= _MANY_TEXTS:
        return inputs
    return inputs[torch.randperm(len(inputs))[:_MANY_TEXTS].numpy()]


class Calibration:
    """Steps that update the feature prompt alone, through an optimiser of their own."""

    def __init__(self, prompt: nn.Module, settings: FeaturePromptSettings) -> None:
        self._prompt, self._settings = prompt, settings
        self.adam = torch.optim.Adam(prompt.parameters(), settings.calibration_rate, fused=True)

    def after_batch(self, batch: Inputs) -> None:
        if self._settings.calibration == "batch":
            self._step(batch)

    def after_epoch(self, train: Inputs) -> None:
        if self._settings.calibration == "epoch":
            for _ in range(self._settings.calibration_steps):
                self._step(at_most_many(train))

    def _step(self, inputs: Inputs) -> None:
        if len(np.unique(inputs.levels)) < 2:
            return
        raw, embedded = similarities(self._prompt, inputs)
        columns = list_mle(embedded, raw)
        loss = columns.sum() if self._settings.calibration_columns == "sum" else columns.mean()
        loss.backward()
        self.adam.step()
        self.adam.zero_grad()
