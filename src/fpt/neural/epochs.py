"""Which epoch to keep, when to stop, and how sure the kept model may be."""

import math
from collections.abc import Sequence
from typing import NotRequired, TypedDict

import numpy as np
import torch
from torch import Tensor, nn

from fpt.corpora.metrics import score
from fpt.neural.classifier import Indices
from fpt.settings.methods import TrainingSettings

# Training losses, as shares of the loss of guessing by the levels' shares.
LEARNT, FITTED, CONVERGED = 0.8, 0.25, 0.03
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


def chance_loss(levels: Indices) -> float:
    shares = np.unique(levels, return_counts=True)[1] / len(levels)
    return float(-shares @ np.log(shares))


def has_learnt(epoch: Epoch, chance: float) -> bool:
    return epoch["train_loss"] <= LEARNT * chance


def kept_epoch(curve: Sequence[Epoch], keep: str, chance: float) -> Epoch:
    if keep == "last" or "dev_loss" not in curve[-1]:
        return curve[-1]
    if keep == "learnt":
        fitted = [epoch for epoch in curve if epoch["train_loss"] <= FITTED * chance]
        learnt = fitted or [epoch for epoch in curve if has_learnt(epoch, chance)]
        return min(learnt, key=lambda epoch: epoch["dev_tempered_loss"], default=curve[-1])

    def merit(epoch: Epoch) -> tuple[float, float]:
        by_name = {"accuracy": epoch["dev_accuracy"], "qwk": epoch["dev_qwk"]}
        return by_name.get(keep, 0.0), -epoch["dev_loss"]

    return max(curve, key=merit)


def is_over(curve: Sequence[Epoch], settings: TrainingSettings, chance: float) -> bool:
    if not curve:
        return False
    has_converged = settings.keep == "learnt" and curve[-1]["train_loss"] <= CONVERGED * chance
    waited = len(curve) - kept_epoch(curve, settings.keep, chance)["epoch"]
    return has_converged or waited >= settings.patience or len(curve) >= settings.epochs
