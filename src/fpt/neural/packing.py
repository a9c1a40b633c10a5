"""Sequences laid end to end in one matrix, so that no padding is computed."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np
import torch
from torch import Tensor

from fpt.neural.hardware import to_device


class Packing:
    """Where each of B sequences lies among T packed tokens. The longest has L tokens."""

    def __init__(self, lengths: Sequence[int], device: torch.device) -> None:
        sizes = np.array(lengths)
        present = np.arange(sizes.max()) < sizes[:, None]
        self.lengths = list(lengths)
        self.is_even = bool(present.all())
        self.mask = to_device(present, device)  # [B, L]
        self._bounds = to_device(np.append(0, sizes.cumsum()), device)  # [B + 1]
        self.positions = to_device(present.nonzero()[1].copy(), device)  # [T]
        self._places = to_device(np.flatnonzero(present), device)  # [T]

    def at(self, places: Tensor) -> Tensor:
        """Where these places [n] of each sequence lie [B, n]. Negative ones count from its end."""
        return self._bounds[:-1, None].where(places >= 0, self._bounds[1:, None]) + places

    def pad(self, packed: Tensor) -> Tensor:
        """[T, H] to [B, L, H], with zeros after each sequence."""
        if not self.is_even:
            zeros = packed.new_zeros(self.mask.numel(), packed.shape[1])
            packed = zeros.index_copy_(0, self._places, packed)
        return packed.unflatten(0, self.mask.shape)

    def unpad(self, padded: Tensor) -> Tensor:
        flat = padded.flatten(0, 1)
        return flat if self.is_even else flat.index_select(0, self._places)

    def even_blocks(self, packed: Tensor) -> list[Tensor]:
        """Views [n, length, H] of each stretch of equally long sequences."""
        shapes = [(len(list(same)), length) for length, same in groupby(self.lengths)]
        blocks = packed.split([count * length for count, length in shapes])
        return [block.unflatten(0, shape) for block, shape in zip(blocks, shapes, strict=True)]
