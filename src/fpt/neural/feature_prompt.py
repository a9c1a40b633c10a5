"""The multi-head MLP that turns a text's features into soft tokens (FPT, section 4.1)."""

import torch
from torch import Tensor, nn


class FeaturePrompt(nn.Module):
    """`length` independent heads, each linear, tanh, linear, computed as batched products."""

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
