"""The training loop of every neural method."""

import math
from collections.abc import Callable

import torch
from torch import Tensor

from fpt.errors import FptError
from fpt.neural.calibration import Calibration
from fpt.neural.checkpoints import Checkpoint, Progress
from fpt.neural.classifier import Classifier, Inputs
from fpt.neural.epochs import Epoch, chance_loss, is_over, kept_epoch, with_dev_scores
from fpt.neural.optimiser import Optimiser
from fpt.neural.passes import Loss, Passes
from fpt.settings.methods import TrainingSettings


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
) -> tuple[list[Epoch], Epoch]:
    """Return the curve and the epoch that `settings.keep` asks for, and leave `model` at it."""
    steps = settings.epochs * math.ceil(len(train) / settings.batch_size)
    optimiser = Optimiser(model, settings, learning_rate, steps)
    passes, chance = Passes(model, settings.precision), chance_loss(train.levels)
    # These follow the updates.
    weights = model.trained_weights() if settings.keep != "last" and len(dev) else {}
    kept_weights = {name: torch.empty_like(tensor) for name, tensor in weights.items()}
    curve: list[Epoch] = []
    progress = Progress(model, optimiser, calibration, kept_weights, curve)
    if checkpoint:
        checkpoint.restore(progress)

    while not is_over(curve, settings, chance):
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
        if kept_epoch(curve, settings.keep, chance) is epoch:
            _copy(weights, kept_weights)
        if checkpoint:
            checkpoint.update(progress)
        if callback:
            callback(epoch.copy())

    _copy(kept_weights, weights)
    return curve, kept_epoch(curve, settings.keep, chance)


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
