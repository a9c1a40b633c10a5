"""AdamW with clipping, warm-up and linear decay."""

import torch
from torch import nn

from fpt.neural.classifier import Classifier
from fpt.settings.methods import TrainingSettings

_BETAS = (0.9, 0.999)


class Optimiser:
    def __init__(
        self, model: Classifier, settings: TrainingSettings, peak_rate: float, steps: int
    ) -> None:
        self._model, self._settings = model, settings
        self._peak_rate, self._steps = peak_rate, steps
        self.taken = 0
        self._parameters = list(model.parameters())
        # Vectors are biases or LayerNorm's weights; the feature prompt stacks its biases.
        decays = {p: p.ndim > 1 and "bias" not in name for name, p in model.named_parameters()}
        groups = [
            {"params": [p for p in decays if decays[p]]},
            {"params": [p for p in decays if not decays[p]]},
        ]
        self.adam = torch.optim.AdamW(groups, betas=_BETAS, weight_decay=0.0, fused=True)

    def step(self) -> None:
        """Apply the gathered gradients, and clear them."""
        rate = self._scheduled_rate()
        self.taken += 1
        boost, epsilon = 1.0, 1e-8
        if not self._settings.bias_correction:
            # The FPT authors' AdamW has no bias correction: cancel torch's.
            first, second = (1 - beta**self.taken for beta in _BETAS)
            boost, epsilon = first / second**0.5, 1e-6 / second**0.5
        for group in self.adam.param_groups:
            group.update(lr=rate * boost, eps=epsilon)
        self.adam.param_groups[0]["weight_decay"] = self._settings.weight_decay / boost

        nn.utils.clip_grad_norm_(self._parameters, self._settings.clip_norm, foreach=True)
        self.adam.step()
        if self._model.words.rows.requires_grad:
            self._model.words.decay.mul_(1 - rate * self._settings.weight_decay)
        self.adam.zero_grad()

    def _scheduled_rate(self) -> float:
        warmup = int(self._settings.warmup * self._steps)
        if self.taken < warmup:
            return self._peak_rate * self.taken / warmup
        return self._peak_rate * (self._steps - self.taken) / (self._steps - warmup)
