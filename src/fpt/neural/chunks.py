"""Reading a text of any length in chunks, to correct another model's answer."""

from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from fpt.neural.classifier import Classifier, Indices, Inputs
from fpt.neural.frames import Frame
from fpt.neural.hardware import to_device
from fpt.neural.passes import piece_size, pieces
from fpt.neural.pretrained import Pretrained


@dataclass(frozen=True)
class WholeTexts(Inputs):
    """`ids` are unframed and uncut. `prior` has the log-probabilities to correct."""

    prior: NDArray[np.float32]

    def __getitem__(self, rows: Indices) -> "WholeTexts":
        part = super().__getitem__(rows)
        return WholeTexts(part.ids, part.features, part.levels, self.prior[rows])


class Shift(nn.Module):
    """How much harder a chunk is than the prior says. It starts at zero."""

    def __init__(self, hidden_size: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.zeros(1, hidden_size))

    def forward(self, hidden: Tensor, features: Tensor) -> Tensor:
        return hidden @ self.weight.T


class ChunkedClassifier(Classifier):
    """Each level's log-odds against the one below it move by the chunks' mean shift."""

    head: Shift

    def __init__(
        self,
        pretrained: Pretrained,
        frame: Frame,
        text_ids: Tensor,
        prompt: nn.Module,
        positions: int,
        sampled: int,
    ) -> None:
        prefix, end = np.array(frame.prefix), np.array([pretrained.tokenizer.sep_token_id])
        trained_ids = torch.from_numpy(np.unique(np.concatenate([prefix, text_ids.numpy(), end])))
        super().__init__(
            pretrained, frame, trained_ids, Shift(pretrained.config.hidden_size), prompt
        )
        self._prefix, self._end = prefix, end
        self._room, self._sampled = frame.room(pretrained, positions), sampled

    def forward(self, inputs: Inputs) -> Tensor:
        assert isinstance(inputs, WholeTexts)
        chunks = [self._chunks(ids) for ids in inputs.ids]
        owners = np.repeat(np.arange(len(inputs)), [len(own) for own in chunks])
        framed = [np.concatenate([self._prefix, ids, self._end]) for own in chunks for ids in own]
        every = Inputs(framed, inputs.features[owners], inputs.levels[owners])
        lengths = np.array([len(ids) for ids in framed])
        shift = torch.zeros(len(inputs), 1, device=self.device)
        for rows in pieces(lengths, piece_size(self.device, self.hidden_size)):
            weights = 1 / np.bincount(owners)[owners[rows], None].astype(np.float32)
            shares = super().forward(every[rows]) * to_device(weights, self.device)
            # Unlike `index_add`, this adds in a fixed order on a GPU too.
            shift = shift.index_put((to_device(owners[rows], self.device),), shares, True)
        prior = to_device(inputs.prior, self.device)
        return prior + shift * torch.arange(prior.shape[1], device=self.device)

    def _chunks(self, ids: Indices) -> list[Indices]:
        """Of even length. A training step takes a random few, whose mean stands for all."""
        chunks = np.array_split(ids, max(1, -(-len(ids) // self._room)))
        if self.training:
            return [chunks[i] for i in torch.randperm(len(chunks))[: self._sampled].tolist()]
        return chunks
