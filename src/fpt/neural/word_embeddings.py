"""Word embeddings that train only the rows that the training texts touch."""

import torch
from torch import Tensor, nn


class WordEmbeddings(nn.Module):
    """Equal to training the whole table with AdamW, at a fraction of the cost.

    A row that never gets a gradient changes only by weight decay, which scales all such rows
    alike. One number, `decay`, therefore stands for all their updates.
    """

    trained_ids: Tensor
    slots: Tensor
    decay: Tensor

    def __init__(self, table: Tensor, trained_ids: Tensor) -> None:
        super().__init__()
        self._table = table.detach()  # shared between runs: neither trained nor saved
        self.rows = nn.Parameter(self._table[trained_ids])
        slots = torch.full((len(table),), -1, device=table.device)
        slots[trained_ids] = torch.arange(len(trained_ids), device=table.device)
        self.register_buffer("trained_ids", trained_ids)
        self.register_buffer("slots", slots, persistent=False)
        self.register_buffer("decay", torch.ones((), dtype=torch.float64, device=table.device))

    def forward(self, ids: Tensor) -> Tensor:
        slots = self.slots[ids]
        if self.training:
            return self.rows.index_select(0, slots)
        untrained = self._table.index_select(0, ids) * self.decay
        trained = self.rows.index_select(0, slots.clamp(min=0))
        return trained.where(slots[:, None] >= 0, untrained)

    def whole_table(self) -> Tensor:
        return (self._table * self.decay).index_copy_(0, self.trained_ids, self.rows.detach())
