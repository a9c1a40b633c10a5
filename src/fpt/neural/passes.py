"""Forward and backward passes over a batch, in pieces that fit in memory."""

from collections.abc import Callable, Iterator
from typing import TypeVar

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from fpt.errors import FptError
from fpt.neural.classifier import Classifier, Indices, Inputs
from fpt.neural.hardware import (
    keep_freed_memory,
    resolve_precision,
    suitable_kernels,
    to_device,
)

T = TypeVar("T")
Loss = Callable[[Tensor, Tensor], Tensor]  # From logits and levels to a mean over the texts.
_GPU_PIECE_TOKENS = 65536


class Passes:
    def __init__(self, model: Classifier, precision: str) -> None:
        self._model = model
        self._precision = resolve_precision(precision)
        self.piece_tokens = piece_size(model.device, model.hidden_size)
        if model.device.type == "cpu":
            keep_freed_memory()

    def backward(self, batch: Inputs, loss: Loss = cross_entropy) -> Tensor:
        """Gather the gradient of the batch's mean `loss`, and return its mean cross-entropy."""

        def loss_of(rows: Indices) -> Tensor:
            piece = batch[rows]
            levels = to_device(piece.levels, self._model.device)
            logits = self._forward(piece)
            (loss(logits, levels) * (len(piece) / len(batch))).backward()
            return cross_entropy(logits.detach(), levels, reduction="sum")

        self._set_training(True)
        return torch.stack(self._over_pieces(batch, loss_of)).sum() / len(batch)

    @torch.inference_mode()
    def logits(self, inputs: Inputs) -> Tensor:
        """With dropout off, on the CPU, in the order of `inputs`."""
        self._set_training(False)
        done = self._over_pieces(inputs, lambda rows: (rows, self._forward(inputs[rows])))
        order = np.concatenate([rows for rows, _ in done]).argsort()
        return torch.cat([logits for _, logits in done]).cpu()[order]

    def _set_training(self, training: bool) -> None:
        if self._model.training != training:
            self._model.train(training)

    def _forward(self, inputs: Inputs) -> Tensor:
        is_reduced = self._precision == "bfloat16"
        with torch.autocast(self._model.device.type, torch.bfloat16, enabled=is_reduced):
            return self._model(inputs)

    def _over_pieces(self, inputs: Inputs, compute: Callable[[Indices], T]) -> list[T]:
        """When memory runs out, start the batch again in smaller pieces."""
        lengths = np.array([len(ids) for ids in inputs.ids])
        while True:
            try:
                with suitable_kernels(self._model.device, self._precision):
                    return [compute(rows) for rows in pieces(lengths, self.piece_tokens)]
            except torch.OutOfMemoryError as error:
                if self.piece_tokens <= lengths.min():
                    raise FptError(
                        "One text alone does not fit in the device's memory. "
                        "Lower training.positions or use a smaller encoder."
                    ) from error
                self.piece_tokens = min(self.piece_tokens, int(lengths.sum())) // 2
                self._model.zero_grad()


def piece_size(device: torch.device, hidden_size: int) -> int:
    # A CPU is no quicker with larger pieces, and its memory runs out without warning.
    return max(1024, 2**19 // hidden_size) if device.type == "cpu" else _GPU_PIECE_TOKENS


def pieces(lengths: Indices, tokens: int) -> Iterator[Indices]:
    """Rows, longest first, in groups that would hold at most `tokens` even if padded."""
    rows = np.argsort(-lengths, kind="stable")
    while len(rows):
        count = max(1, tokens // lengths[rows[0]])
        yield rows[:count]
        rows = rows[count:]
