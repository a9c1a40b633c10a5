"""From the encoder's state at one position [B, H], and the text's features, to logits."""

import copy

import torch
from torch import Tensor, nn

from fpt.neural.pretrained import Pretrained

_DROPOUT = 0.1


class Verbalizer(nn.Module):
    """The soft verbalizer: one trainable label word for each level."""

    def __init__(self, hidden_size: int, levels: int) -> None:
        super().__init__()
        self.words = nn.Linear(hidden_size, levels, bias=False)

    def forward(self, hidden: Tensor, features: Tensor) -> Tensor:
        return self.words(hidden)


class PooledHead(nn.Module):
    """The encoder's pooler, then `fusion` if any, dropout and a linear layer."""

    def __init__(self, pretrained: Pretrained, levels: int, fusion: nn.Module | None = None):
        super().__init__()
        size = pretrained.config.hidden_size
        pooler = getattr(getattr(pretrained.model, "pooler", None), "dense", None)
        self.pooler = copy.deepcopy(pooler).requires_grad_() if pooler else nn.Linear(size, size)
        self.fusion = fusion
        self.output = nn.Sequential(nn.Dropout(_DROPOUT), nn.Linear(size, levels))

    def forward(self, hidden: Tensor, features: Tensor) -> Tensor:
        pooled = self.pooler(hidden).tanh()
        return self.output(self.fusion(pooled, features) if self.fusion else pooled)


class FeatureFusion(nn.Module):
    """[u; a] from the text and its features. Projection keeps only what a adds to u."""

    def __init__(self, hidden_size: int, features: int, projects: bool) -> None:
        super().__init__()
        self.from_text = nn.Linear(hidden_size, hidden_size // 2)
        self.from_features = nn.Linear(features, hidden_size // 2)
        self.projects = projects

    def forward(self, pooled: Tensor, features: Tensor) -> Tensor:
        u, a = self.from_text(pooled).tanh(), self.from_features(features).tanh()
        if self.projects:
            a = a - (a * u).sum(1, keepdim=True) / (u * u).sum(1, keepdim=True) * u
        return torch.cat([u, a], dim=1)


class StateOnly(nn.Module):
    """A head that takes no features, such as a plain `nn.Linear`."""

    def __init__(self, inner: nn.Module) -> None:
        super().__init__()
        self.inner = inner

    def forward(self, hidden: Tensor, features: Tensor) -> Tensor:
        return self.inner(hidden)
