"""BERT with mean pooling as a sentence-transformers module, at the cost of `PackedBert`."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from sentence_transformers.base.modules.input_module import InputModule
from torch import Tensor

from fpt.neural.hardware import current_device
from fpt.neural.packed_bert import PackedBert
from fpt.neural.packing import Packing
from fpt.neural.pretrained import Pretrained
from fpt.neural.word_embeddings import WordEmbeddings


class PackedSentences(InputModule):
    """It computes no padding, and trains the word embeddings of `training_texts` alone."""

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
        first, last = [self.tokenizer.cls_token_id], [self.tokenizer.sep_token_id]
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
