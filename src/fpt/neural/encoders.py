"""BERT that computes only what one position's output needs. It equals Hugging Face's model."""

import copy
from collections.abc import Mapping
from itertools import product
from typing import Any

import torch
from torch import Tensor, nn
from transformers import PreTrainedModel

from fpt.errors import FptError
from fpt.neural.attention import attend, attend_from_one
from fpt.neural.dropout import Dropout
from fpt.neural.packing import Packing

Weights = Mapping[str, Tensor]
# A layer's parts, and what a checkpoint calls them.
_PARTS = {
    "qkv": ("attention.self.query", "attention.self.key", "attention.self.value"),
    "mix": ("attention.output.dense",),
    "attention_norm": ("attention.output.LayerNorm",),
    "widen": ("intermediate.dense",),
    "narrow": ("output.dense",),
    "output_norm": ("output.LayerNorm",),
}
_POSITIONS = "embeddings.position_embeddings.weight"
_SEGMENTS = "embeddings.token_type_embeddings.weight"
_NORM = "embeddings.LayerNorm"


def is_covered(config: Any) -> bool:
    return bool(
        config.model_type == "bert"
        and config.hidden_act == "gelu"
        and getattr(config, "position_embedding_type", "absolute") == "absolute"
        and not config.is_decoder
    )


class PackedBert(nn.Module):
    """A trainable copy of a checkpoint, less its word embeddings."""

    def __init__(self, config: Any, checkpoint: Weights) -> None:
        super().__init__()
        self.positions = nn.Parameter(checkpoint[_POSITIONS].clone())
        self.segments = nn.Parameter(checkpoint[_SEGMENTS].clone())
        self.norm = _norm(config, checkpoint, _NORM)
        self.dropout = Dropout(config.hidden_dropout_prob)
        self.layers = nn.ModuleList(
            Layer(config, checkpoint, f"encoder.layer.{index}")
            for index in range(config.num_hidden_layers)
        )

    def forward(self, words: Tensor, packing: Packing, read: Tensor | None) -> Tensor:
        """Packed word embeddings [T, H] to all final states [T, H], or the rows `read` [B, H]."""
        hidden = self.embed(words, packing.positions)
        *earlier, last = self.layers
        for layer in earlier:
            hidden = layer(hidden, packing)
        return last(hidden, packing, read)

    def embed(self, words: Tensor, positions: Tensor) -> Tensor:
        places = (self.positions + self.segments[0]).index_select(0, positions)
        return self.dropout(self.norm(words + places))

    def checkpoint(self) -> Weights:
        """Its weights, by Hugging Face's names."""
        found: dict[str, Tensor] = {_POSITIONS: self.positions, _SEGMENTS: self.segments}
        for kind in ("weight", "bias"):
            found[f"{_NORM}.{kind}"] = getattr(self.norm, kind)
            for (index, layer), (part, names) in product(enumerate(self.layers), _PARTS.items()):
                pieces = layer.get_parameter(f"{part}.{kind}").chunk(len(names))
                keys = (f"encoder.layer.{index}.{name}.{kind}" for name in names)
                found.update(zip(keys, pieces, strict=True))
        return found


class Layer(nn.Module):
    def __init__(self, config: Any, checkpoint: Weights, name: str) -> None:
        super().__init__()
        self.heads = config.num_attention_heads
        names = {part: [f"{name}.{own}" for own in _PARTS[part]] for part in _PARTS}
        self.qkv = _linear(checkpoint, *names["qkv"])
        self.mix = _linear(checkpoint, *names["mix"])
        self.attention_norm = _norm(config, checkpoint, *names["attention_norm"])
        self.widen = _linear(checkpoint, *names["widen"])
        self.narrow = _linear(checkpoint, *names["narrow"])
        self.output_norm = _norm(config, checkpoint, *names["output_norm"])
        self.attention_dropout = Dropout(config.attention_probs_dropout_prob)
        self.dropout = Dropout(config.hidden_dropout_prob)

    def forward(self, hidden: Tensor, packing: Packing, read: Tensor | None = None) -> Tensor:
        """Every token's next state [T, H], or only the rows `read` [B, H]."""
        if read is None:
            context = attend(self.qkv(hidden), packing, self.heads, self.attention_dropout)
        else:
            readers = hidden.index_select(0, read)
            context = attend_from_one(
                readers, hidden, self.qkv, packing, self.heads, self.attention_dropout
            )
            hidden = readers
        hidden = self.attention_norm(self.dropout.add_to(hidden, self.mix(context)))
        update = self.narrow(nn.functional.gelu(self.widen(hidden)))
        return self.output_norm(self.dropout.add_to(hidden, update))


def _linear(checkpoint: Weights, *names: str) -> nn.Linear:
    """The named linear layers, side by side in one."""
    outputs, inputs = checkpoint[f"{names[0]}.weight"].shape
    return _filled(nn.Linear(inputs, outputs * len(names), device="meta"), checkpoint, *names)


def _norm(config: Any, checkpoint: Weights, name: str) -> nn.LayerNorm:
    empty = nn.LayerNorm(config.hidden_size, config.layer_norm_eps, device="meta")
    return _filled(empty, checkpoint, name)


def _filled(module: Any, checkpoint: Weights, *names: str) -> Any:
    module.weight = nn.Parameter(torch.cat([checkpoint[f"{name}.weight"] for name in names]))
    module.bias = nn.Parameter(torch.cat([checkpoint[f"{name}.bias"] for name in names]))
    return module


class PlainEncoder(nn.Module):
    """Any other encoder, through Hugging Face's own forward pass on padded batches.

    It is a trainable copy of a model, less its word embeddings, and is called like `PackedBert`.
    """

    def __init__(self, model: PreTrainedModel, lora_rank: int | None = None) -> None:
        super().__init__()
        without_words = {id(model.get_input_embeddings()): nn.Identity()}
        self.model: Any = copy.deepcopy(model, memo=without_words).requires_grad_(True)
        self._has_lora = bool(lora_rank)
        if lora_rank:
            from peft import LoraConfig, LoraModel

            config = LoraConfig(r=lora_rank, lora_alpha=2 * lora_rank, target_modules="all-linear")
            self.model = LoraModel(self.model, config, "default")
        self.train()

    def embed(self, words: Tensor, positions: Tensor) -> Tensor:
        raise FptError("`embedding: twice` needs a BERT encoder. Use one, or embed once.")

    def forward(self, words: Tensor, packing: Packing, read: Tensor | None) -> Tensor:
        output = self.model(inputs_embeds=packing.pad(words), attention_mask=packing.mask.long())
        states = packing.unpad(output.last_hidden_state)
        return states if read is None else states.index_select(0, read)

    def checkpoint(self) -> Weights:
        """Its weights, with any LoRA added in."""
        model = copy.deepcopy(self.model).merge_and_unload() if self._has_lora else self.model
        return model.state_dict()
