"""Which epoch to keep, when to stop, and how sure the kept model may be."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NotRequired, TypedDict

import numpy as np
import torch
from torch import Tensor, nn

from fpt.corpora.metrics import score
from fpt.neural.classifier import Indices
from fpt.settings.methods import TrainingSettings

# Training losses, as shares of the loss of guessing by the levels' shares.
LEARNT, FITTED, CONVERGED = 0.8, 0.25, 0.03
# From a few examples, a fitted epoch is usually the better. Many dev texts can overrule that.
_ODDS_OF_FITTED = 20
_TEMPERATURES = 2 ** (torch.arange(-16, 49) / 8)
# A few dev texts say little, so log T has a normal prior.
_USUAL_TEMPERATURE, _SPREAD = 2.0, 0.7


class Epoch(TypedDict):
    """Each loss is the cross-entropy, whatever loss the method trains on."""

    epoch: int  # From 1.
    train_loss: float
    dev_loss: NotRequired[float]
    dev_accuracy: NotRequired[float]
    dev_qwk: NotRequired[float]
    temperature: NotRequired[float]
    dev_tempered_loss: NotRequired[float]


def with_dev_scores(epoch: Epoch, logits: Tensor, levels: Indices) -> Epoch:
    truth, scores = (
        torch.from_numpy(levels),
        score(levels, logits.argmax(1).numpy(), logits.shape[1]),
    )
    tempered = (logits / _TEMPERATURES[:, None, None]).log_softmax(2)  # [T, B, levels]
    losses = -tempered[:, torch.arange(len(truth)), truth].sum(1)
    best = (losses + ((_TEMPERATURES / _USUAL_TEMPERATURE).log() / _SPREAD) ** 2 / 2).argmin()
    return Epoch(
        epoch=epoch["epoch"],
        train_loss=epoch["train_loss"],
        dev_loss=nn.functional.cross_entropy(logits, truth).item(),
        dev_accuracy=scores["accuracy"],
        dev_qwk=0.0 if math.isnan(scores["qwk"]) else scores["qwk"],
        temperature=_TEMPERATURES[best].item(),
        dev_tempered_loss=losses[best].item() / len(truth),
    )


@dataclass(frozen=True)
class Keeper:
    settings: TrainingSettings
    chance: float  # The training loss of guessing by the levels' shares.
    dev_texts: int

    @classmethod
    def of(cls, settings: TrainingSettings, train: Indices, dev: Indices) -> "Keeper":
        shares = np.unique(train, return_counts=True)[1] / len(train)
        return cls(settings, float(-shares @ np.log(shares)), len(dev))

    def has_learnt(self, epoch: Epoch) -> bool:
        return epoch["train_loss"] <= LEARNT * self.chance

    def kept(self, curve: Sequence[Epoch]) -> Epoch:
        if self.settings.keep == "last" or not self.dev_texts:
            return curve[-1]
        if self.settings.keep == "learnt":
            return min(filter(self.has_learnt, curve), key=self._surprise, default=curve[-1])
        return max(curve, key=self._dev_score)

    def is_over(self, curve: Sequence[Epoch]) -> bool:
        if not curve:
            return False
        if self.settings.keep == "learnt" and curve[-1]["train_loss"] <= CONVERGED * self.chance:
            return True
        waited = len(curve) - self.kept(curve)["epoch"]
        return waited >= self.settings.patience or len(curve) >= self.settings.epochs

    def _surprise(self, epoch: Epoch) -> float:
        is_early = epoch["train_loss"] > FITTED * self.chance
        return epoch["dev_tempered_loss"] * self.dev_texts + math.log(_ODDS_OF_FITTED) * is_early

    def _dev_score(self, epoch: Epoch) -> tuple[float, float]:
        by_name = {"accuracy": epoch["dev_accuracy"], "qwk": epoch["dev_qwk"]}
        return by_name.get(self.settings.keep, 0.0), -epoch["dev_loss"]
