"""Dropout that is quick on a CPU, where torch draws a whole random number for each element."""

import numpy as np
import torch
from torch import Tensor, nn

_STEPS = 2**16


class Dropout(nn.Module):
    """Each call takes 16 fresh bits per element, so the rate is exact to 1 in 65,536."""

    def __init__(self, rate: float) -> None:
        super().__init__()
        self.rate = rate
        self._dropped_steps = round(rate * _STEPS)
        self.scale = _STEPS / (_STEPS - self._dropped_steps)
        # Seeded from torch, so that `torch.manual_seed` governs these masks too.
        self.bits = np.random.SFC64(int(torch.randint(2**62, ())))

    @property
    def is_active(self) -> bool:
        return self.training and self.rate > 0

    def forward(self, values: Tensor) -> Tensor:
        if self.is_active and values.is_cpu:
            return values * self.kept(values) * self.scale
        return nn.functional.dropout(values, self.rate, self.training)

    def add_to(self, residual: Tensor, values: Tensor) -> Tensor:
        """`residual + dropout(values)`, in one pass."""
        if self.is_active and values.is_cpu:
            return torch.addcmul(residual, values, self.kept(values), value=self.scale)
        return residual + self(values)

    def kept(self, like: Tensor) -> Tensor:
        """An unscaled mask of ones and zeros."""
        count = like.numel()
        draws = self.bits.random_raw((count + 3) // 4).view(np.uint16)[:count]
        kept = (draws >= self._dropped_steps).view(np.uint8)
        return torch.from_numpy(kept).view(like.shape).to(like.dtype)
