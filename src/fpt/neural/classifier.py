"""An encoder between an optional soft prompt and a head: the model of every neural method."""

from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from fpt.neural.encoders import PackedBert, PlainEncoder, is_covered
from fpt.neural.frames import Frame
from fpt.neural.hardware import current_device, to_device
from fpt.neural.packing import Packing
from fpt.neural.pretrained import Pretrained, TokenIds
from fpt.neural.word_embeddings import WordEmbeddings

Indices = NDArray[np.int64]


@dataclass(frozen=True)
class Inputs:
    """Framed token ids, scaled features and levels, for the same texts."""

    ids: list[TokenIds]
    features: NDArray[np.float32]
    levels: Indices

    def __len__(self) -> int:
        return len(self.ids)

    def __getitem__(self, rows: Indices) -> "Inputs":
        return Inputs([self.ids[row] for row in rows], self.features[rows], self.levels[rows])


class Classifier(nn.Module):
    soft_places: Tensor

    def __init__(
        self,
        pretrained: Pretrained,
        frame: Frame,
        trained_ids: Tensor,
        head: nn.Module,
        prompt: nn.Module | None,
    ) -> None:
        super().__init__()
        self.device, self.read = current_device(), frame.read
        self.embeds_twice = frame.embeds_twice
        self.hidden_size: int = pretrained.config.hidden_size
        table = pretrained.model.get_input_embeddings().weight
        self.words = WordEmbeddings(table, trained_ids.to(self.device))
        self.prompt = prompt
        self.encoder = (
            PackedBert(pretrained.config, pretrained.model.state_dict())
            if is_covered(pretrained.config)
            else PlainEncoder(pretrained.model)
        )
        self.head = head
        self.register_buffer("soft_places", torch.tensor(frame.soft).long(), persistent=False)
        self.to(self.device)

    def forward(self, inputs: Inputs) -> Tensor:
        """Logits [B, levels]."""
        packing = Packing([len(ids) for ids in inputs.ids], self.device)
        words = self.words(to_device(np.concatenate(inputs.ids), self.device))  # [T, H]
        if self.embeds_twice:  # The first pass counts positions from [CLS].
            from_cls = (packing.positions - len(self.soft_places)).clamp(min=0)
            words = self.encoder.embed(words, from_cls)
        features = to_device(inputs.features, self.device)
        if self.prompt is not None:
            soft = self.prompt(features)  # [B, l, H]
            places = packing.starts[:, None] + self.soft_places
            words.index_copy_(0, places.flatten(), soft.flatten(0, 1).to(words.dtype))
        hidden = self.encoder(words, packing, self.read)  # [B, H]
        # Logits rounded to bfloat16 could tie.
        with torch.autocast(self.device.type, enabled=False):
            return self.head(hidden.float(), features)
