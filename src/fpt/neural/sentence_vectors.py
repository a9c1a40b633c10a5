"""Sentence vectors as SBERT makes them: the mean of a frozen encoder's states."""

import re
from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn.utils.rnn import pad_sequence

from fpt.neural.hardware import current_device, suitable_kernels
from fpt.neural.passes import piece_size, pieces
from fpt.neural.pretrained import Pretrained

_SENTENCE = re.compile(r"\S.*?(?:[。！？]+[”’」]?|[.!?]+[\"']?(?=\s)|$)", re.MULTILINE)


@torch.inference_mode()
def mean_sentence_vectors(
    pretrained: Pretrained, texts: Sequence[str], precision: str
) -> NDArray[np.float64]:
    """[texts, H]. A sentence is cut where the encoder's positions end."""
    sentences = [_SENTENCE.findall(text) or [""] for text in texts]
    flat = [sentence for own in sentences for sentence in own]
    cut = {"truncation": True, "max_length": pretrained.positions}
    ids = pretrained.tokenizer(flat, split_special_tokens=True, **cut)["input_ids"]
    lengths, device = np.array([len(row) for row in ids]), current_device()
    size = pretrained.config.hidden_size
    vectors = torch.empty(len(flat), size)
    for rows in pieces(lengths, piece_size(device, size)):
        batch = pad_sequence([torch.tensor(ids[row]) for row in rows], batch_first=True)
        mask = (torch.arange(batch.shape[1]) < torch.from_numpy(lengths[rows, None])).to(device)
        with (
            suitable_kernels(device, precision),
            torch.autocast(device.type, torch.bfloat16, enabled=precision == "bfloat16"),
        ):
            states = pretrained.model(batch.to(device), mask.long()).last_hidden_state.float()
        vectors[rows] = ((states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)).cpu()
    parts = vectors.split([len(own) for own in sentences])
    return torch.stack([part.mean(0) for part in parts]).double().numpy()
