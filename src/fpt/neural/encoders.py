"""BERT that computes only what one position's output needs. It equals Hugging Face's model."""

import copy
from collections.abc import Mapping
from typing import Any

import torch
from torch import Tensor, nn
from transformers import PreTrainedModel

from fpt.errors import FptError
from fpt.neural.attention import attend, attend_from_one
from fpt.neural.dropout import Dropout
from fpt.neural.packing import Packing

Checkpoint = Mapping[str, Tensor]


def is_covered(config: Any) -> bool:
    return bool(
        config.model_type == "bert"
        and config.hidden_act == "gelu"
        and getattr(config, "position_embedding_type", "absolute") == "absolute"
        and not config.is_decoder
    )


class PackedBert(nn.Module):
    """A trainable copy of a checkpoint, less its word embeddings."""

    def __init__(self, config: Any, checkpoint: Checkpoint) -> None:
        super().__init__()
        self.positions = nn.Parameter(checkpoint["embeddings.position_embeddings.weight"].clone())
        self.segments = nn.Parameter(checkpoint["embeddings.token_type_embeddings.weight"].clone())
        self.norm = _norm(config, checkpoint, "embeddings.LayerNorm")
        self.dropout = Dropout(config.hidden_dropout_prob)
        self.layers = nn.ModuleList(
            Layer(config, checkpoint, f"encoder.layer.{index}")
            for index in range(config.num_hidden_layers)
        )

    def forward(self, words: Tensor, packing: Packing, read: int | None) -> Tensor:
        """Packed word embeddings [T, H] to all final states [T, H], or those at `read` [B, H]."""
        hidden = self.embed(words, packing.positions)
        *earlier, last = self.layers
        for layer in earlier:
            hidden = layer(hidden, packing)
        return last(hidden, packing, read)

    def embed(self, words: Tensor, positions: Tensor) -> Tensor:
        places = (self.positions + self.segments[0]).index_select(0, positions)
        return self.dropout(self.norm(words + places))


class Layer(nn.Module):
    def __init__(self, config: Any, checkpoint: Checkpoint, name: str) -> None:
        super().__init__()
        self.heads = config.num_attention_heads
        projections = [f"{name}.attention.self.{part}" for part in ("query", "key", "value")]
        self.qkv = _linear(checkpoint, *projections)
        self.mix = _linear(checkpoint, f"{name}.attention.output.dense")
        self.attention_norm = _norm(config, checkpoint, f"{name}.attention.output.LayerNorm")
        self.widen = _linear(checkpoint, f"{name}.intermediate.dense")
        self.narrow = _linear(checkpoint, f"{name}.output.dense")
        self.output_norm = _norm(config, checkpoint, f"{name}.output.LayerNorm")
        self.attention_dropout = Dropout(config.attention_probs_dropout_prob)
        self.dropout = Dropout(config.hidden_dropout_prob)

    def forward(self, hidden: Tensor, packing: Packing, read: int | None = None) -> Tensor:
        """Every token's next state [T, H], or only that at position `read` [B, H]."""
        if read is None:
            context = attend(self.qkv(hidden), packing, self.heads, self.attention_dropout)
        else:
            readers = hidden.index_select(0, packing.starts + read)
            context = attend_from_one(
                readers, hidden, self.qkv, packing, self.heads, self.attention_dropout
            )
            hidden = readers
        hidden = self.attention_norm(self.dropout.add_to(hidden, self.mix(context)))
        update = self.narrow(nn.functional.gelu(self.widen(hidden)))
        return self.output_norm(self.dropout.add_to(hidden, update))


def _linear(checkpoint: Checkpoint, *names: str) -> nn.Linear:
    """The named linear layers, side by side in one."""
    outputs, inputs = checkpoint[f"{names[0]}.weight"].shape
    return _filled(nn.Linear(inputs, outputs * len(names), device="meta"), checkpoint, *names)


def _norm(config: Any, checkpoint: Checkpoint, name: str) -> nn.LayerNorm:
    empty = nn.LayerNorm(config.hidden_size, config.layer_norm_eps, device="meta")
    return _filled(empty, checkpoint, name)


def _filled(module: Any, checkpoint: Checkpoint, *names: str) -> Any:
    module.weight = nn.Parameter(torch.cat([checkpoint[f"{name}.weight"] for name in names]))
    module.bias = nn.Parameter(torch.cat([checkpoint[f"{name}.bias"] for name in names]))
    return module


class PlainEncoder(nn.Module):
    """Any other encoder, through Hugging Face's own forward pass on padded batches.

    It is a trainable copy of a model, less its word embeddings, and is called like `PackedBert`.
    """

    def __init__(self, model: PreTrainedModel) -> None:
        super().__init__()
        without_words = {id(model.get_input_embeddings()): nn.Identity()}
        self.model = copy.deepcopy(model, memo=without_words).requires_grad_(True).train()

    def embed(self, words: Tensor, positions: Tensor) -> Tensor:
        raise FptError("`embedding: twice` needs a BERT encoder. Use one, or embed once.")

    def forward(self, words: Tensor, packing: Packing, read: int | None) -> Tensor:
        output = self.model(inputs_embeds=packing.pad(words), attention_mask=packing.mask.long())
        states = output.last_hidden_state
        return packing.unpad(states) if read is None else states[:, read]
