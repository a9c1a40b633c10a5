"""What makes the soft tokens [B, l, H]: a text's features, or vectors that all texts share."""

import torch
from torch import Tensor, nn

from fpt.neural.pretrained import Pretrained


class FeaturePrompt(nn.Module):
    """The multi-head MLP that turns a text's features into soft tokens (FPT, section 4.1).

    It has `length` independent heads, each linear, tanh, linear, computed as batched products.
    """

    def __init__(self, features: int, hidden_size: int, length: int) -> None:
        super().__init__()
        self.inner_weight = _like_linear(features, length, features, hidden_size)
        self.inner_bias = _like_linear(features, length, 1, hidden_size)
        self.outer_weight = _like_linear(hidden_size, length, hidden_size, hidden_size)
        self.outer_bias = _like_linear(hidden_size, length, 1, hidden_size)

    def forward(self, features: Tensor) -> Tensor:
        """[B, features] to [B, length, H]."""
        for_each_head = features.expand(len(self.inner_weight), -1, -1)
        inner = torch.baddbmm(self.inner_bias, for_each_head, self.inner_weight).tanh()
        return torch.baddbmm(self.outer_bias, inner, self.outer_weight).transpose(0, 1)


def _like_linear(fan_in: int, *shape: int) -> nn.Parameter:
    """Initial values as `nn.Linear` draws them."""
    return nn.Parameter(torch.empty(shape).uniform_(-(fan_in**-0.5), fan_in**-0.5))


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
