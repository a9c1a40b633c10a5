"""Soft tokens that are the same for every text. Like the feature prompt, they give [B, l, H]."""

import torch
from torch import Tensor, nn

from fpt.neural.pretrained import Pretrained


class PseudoTokens(nn.Module):
    """Trainable vectors that start as the embeddings of randomly drawn words."""

    def __init__(self, pretrained: Pretrained, length: int) -> None:
        super().__init__()
        table = pretrained.model.get_input_embeddings().weight
        self.vectors = nn.Parameter(table[torch.randint(len(table), (length,))])

    def forward(self, features: Tensor) -> Tensor:
        return self.vectors.expand(len(features), -1, -1)


class PromptEncoder(nn.Module):
    """P-tuning's: trainable vectors through a 2-layer BiLSTM and a ReLU MLP."""

    def __init__(self, hidden_size: int, length: int, units: int) -> None:
        super().__init__()
        self.vectors = nn.Parameter(torch.randn(1, length, hidden_size))
        self.lstm = nn.LSTM(hidden_size, units, 2, batch_first=True, bidirectional=True)
        self.mlp = nn.Sequential(
            nn.Linear(2 * units, hidden_size), nn.ReLU(), nn.Linear(hidden_size, hidden_size)
        )

    def forward(self, features: Tensor) -> Tensor:
        # A handful of vectors: float32 costs nothing, and every device has an LSTM for it.
        with torch.autocast(self.vectors.device.type, enabled=False):
            states, _ = self.lstm(self.vectors)
        return self.mlp(states).expand(len(features), -1, -1)
