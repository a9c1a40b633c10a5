"""FPT for a scale: the features give a score directly, and the encoder corrects it."""

import numpy as np
import torch
from sklearn.linear_model import Ridge
from torch import Tensor, nn

from fpt import Examples, NeuralMethod


class OrdinalHead(nn.Module):
    """A level's logit falls with the square of its distance from the text's score."""

    def __init__(self, hidden_size: int, features: int, levels: int) -> None:
        super().__init__()
        self.direct = nn.Linear(features, 1).requires_grad_(False)
        self.correction = nn.Linear(hidden_size, 1, bias=False)
        nn.init.zeros_(self.correction.weight)
        self.levels = levels

    def forward(self, hidden: Tensor, features: Tensor) -> Tensor:
        score = self.direct(features) + self.correction(hidden)
        return -2 * (score - torch.arange(self.levels, device=score.device)) ** 2


class FptOrdinal(NeuralMethod):
    needs_order = True

    def head(self) -> OrdinalHead:
        head = OrdinalHead(self.hidden_size, self.feature_count, self.level_count)
        self.direct = head.direct
        return head

    def prepare(self, train: Examples) -> None:
        self.fit_direct(train)

    def fit(self, train: Examples, dev: Examples, unlabelled: Examples) -> None:
        super().fit(train, dev, unlabelled)
        self.fit_direct(train, dev)  # The dev texts have chosen the epoch, and are free now.

    def fit_direct(self, *parts: Examples) -> None:
        features = np.concatenate([self.scaled(part) for part in parts])
        levels = np.concatenate([part.levels for part in parts])
        weights = Ridge(alpha=self.feature_count).fit(features, levels).coef_
        # Ridge pulls every score towards the middle. This stretches them over the scale again.
        weights *= levels.var() / max(np.cov(features @ weights, levels, bias=True)[0, 1], 1e-6)
        self.direct.weight.copy_(torch.from_numpy(weights))
        self.direct.bias.fill_(levels.mean() - features.mean(0) @ weights)
