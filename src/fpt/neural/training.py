"""The training loop of every neural method."""

import math
from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor

from fpt.errors import FptError
from fpt.neural.calibration import Calibration
from fpt.neural.checkpoints import Checkpoint, Progress
from fpt.neural.classifier import Classifier, Inputs
from fpt.neural.epochs import Epoch, Keeper, with_dev_scores
from fpt.neural.hardware import own_randomness
from fpt.neural.optimiser import Optimiser
from fpt.neural.passes import Loss, Passes
from fpt.settings.methods import TrainingSettings


class Trained(NamedTuple):
    curve: list[Epoch]
    kept: Epoch
    has_learnt: bool


def train_classifier(
    model: Classifier,
    train: Inputs,
    dev: Inputs,
    settings: TrainingSettings,
    learning_rate: float,
    *,
    loss: Loss,
    calibration: Calibration | None,
    callback: Callable[[Epoch], object] | None,
    checkpoint: Checkpoint | None,
) -> Trained:
    """Leave `model` at the epoch that `settings.keep` asks for."""
    steps = settings.epochs * math.ceil(len(train) / settings.batch_size)
    optimiser = Optimiser(model, settings, learning_rate, steps)
    passes = Passes(model, settings.precision)
    keeper = Keeper.of(settings, train.levels, dev.levels)
    # These follow the updates.
    weights = model.trained_weights() if settings.keep != "last" and len(dev) else {}
    kept_weights = {name: torch.empty_like(tensor) for name, tensor in weights.items()}
    curve: list[Epoch] = []
    progress = Progress(model, optimiser, calibration, kept_weights, curve)
    if checkpoint:
        checkpoint.restore(progress)

    while not keeper.is_over(curve):
        train_loss = torch.zeros((), device=model.device)
        for rows in torch.randperm(len(train)).split(settings.batch_size):
            batch = train[rows.numpy()]
            train_loss += passes.backward(batch, loss) * len(batch) / len(train)
            optimiser.step()
            if calibration:
                calibration.after_batch(batch)
        if calibration:
            calibration.after_epoch(train)

        epoch = Epoch(epoch=len(curve) + 1, train_loss=train_loss.item())
        if len(dev):
            epoch = with_dev_scores(epoch, passes.logits(dev), dev.levels)
        _check_finite(epoch)
        curve.append(epoch)
        if keeper.kept(curve) is epoch:
            _copy(weights, kept_weights)
        if checkpoint:
            checkpoint.update(progress)
        if callback:
            with own_randomness():
                callback(epoch.copy())

    _copy(kept_weights, weights)
    return Trained(curve, keeper.kept(curve), keeper.has_learnt(keeper.kept(curve)))


def _copy(source: dict[str, Tensor], destination: dict[str, Tensor]) -> None:
    for name, tensor in source.items():
        destination[name].copy_(tensor)


def _check_finite(epoch: Epoch) -> None:
    if not math.isfinite(loss := epoch["train_loss"] + epoch.get("dev_loss", 0)):
        raise FptError(
            "The loss became {loss} in epoch {epoch}. Lower the encoder's learning_rate, or "
            "set training.precision to float32.",
            loss=loss,
            epoch=epoch["epoch"],
        )
