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
    read: Tensor | None  # With None, the head gets every token's state.

    def __init__(
        self,
        pretrained: Pretrained,
        frame: Frame,
        trained_ids: Tensor,
        head: nn.Module,
        prompt: nn.Module | None,
        lora_rank: int | None = None,
    ) -> None:
        super().__init__()
        self.device, self.embeds_twice = current_device(), frame.embeds_twice
        self.hidden_size: int = pretrained.config.hidden_size
        table = pretrained.model.get_input_embeddings().weight
        self.words = WordEmbeddings(table, trained_ids.to(self.device))
        self.words.requires_grad_(not lora_rank)
        self.prompt = prompt
        self.encoder = (
            PackedBert(pretrained.config, pretrained.model.state_dict())
            if is_covered(pretrained.config) and not lora_rank
            else PlainEncoder(pretrained.model, lora_rank)
        )
        self.head = head
        self.register_buffer("soft_places", torch.tensor(frame.soft).long(), persistent=False)
        self.register_buffer("read", torch.tensor([frame.read]), persistent=False)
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
            places = packing.at(self.soft_places).flatten()
            words.index_copy_(0, places, soft.flatten(0, 1).to(words.dtype))
        read = None if self.read is None else packing.at(self.read).flatten()
        hidden = self.encoder(words, packing, read)  # [B, H]
        # Logits rounded to bfloat16 could tie.
        with torch.autocast(self.device.type, enabled=False):
            return self.head(hidden.float(), features)

    def trained_weights(self) -> dict[str, Tensor]:
        """All of its state that training can change. The tensors are its own, and no copies."""
        frozen = {name for name, weight in self.named_parameters() if not weight.requires_grad}
        return {name: tensor for name, tensor in self.state_dict().items() if name not in frozen}
