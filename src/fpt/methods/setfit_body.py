"""The encoder that SetFit tunes, in the precision and at the cost of the other methods' own."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from sentence_transformers import SentenceTransformer
from sentence_transformers.base.modules.input_module import InputModule
from torch import Tensor

from fpt.neural.hardware import current_device
from fpt.neural.packed_bert import PackedBert
from fpt.neural.packing import Packing
from fpt.neural.pretrained import Pretrained
from fpt.neural.word_embeddings import WordEmbeddings


class Body(SentenceTransformer):
    """SetFit's own switch for mixed precision has no bfloat16, and leaves out prediction."""

    precision = "float32"

    def forward(self, input: dict[str, Any], **kwargs: Any) -> dict[str, Any]:
        is_reduced = self.precision == "bfloat16"
        with torch.autocast(self.device.type, torch.bfloat16, enabled=is_reduced):
            return super().forward(input, **kwargs)


class PackedSentences(InputModule):
    """BERT with mean pooling: no padding, and trained embeddings for `training_texts` alone."""

    def __init__(self, pretrained: Pretrained, positions: int, training_texts: list[str]) -> None:
        super().__init__()
        self.tokenizer = pretrained.tokenizer
        self._pretrained, self._positions = pretrained, min(positions, pretrained.positions)
        seen = self.preprocess(training_texts)["input_ids"].unique().to(current_device())
        self.words = WordEmbeddings(pretrained.model.get_input_embeddings().weight, seen)
        self.encoder = PackedBert(pretrained.config, pretrained.model.state_dict())

    def preprocess(
        self, inputs: Sequence[Any], prompt: str | None = None, **_: Any
    ) -> dict[str, Any]:
        tokenizer = self._pretrained.tokenizer
        first, last = [tokenizer.cls_token_id], [tokenizer.sep_token_id]
        ids = [
            np.concatenate([first, own[: self._positions - 2], last])
            for own in self._pretrained.token_ids(inputs)
        ]
        return {
            "input_ids": torch.from_numpy(np.concatenate(ids)),
            "lengths": torch.tensor([len(own) for own in ids]),
        }

    def forward(self, features: dict[str, Any], **_: Any) -> dict[str, Any]:
        ids: Tensor = features["input_ids"]
        packing = Packing(features["lengths"].tolist(), ids.device)
        states = self.encoder(self.words(ids), packing, None)
        means = packing.pad(states).sum(1) / features["lengths"][:, None]
        return features | {"sentence_embedding": means}

    def save(self, output_path: str, *args: Any, **kwargs: Any) -> None:
        raise NotImplementedError("The study stores a run's answers, and never its encoder.")
