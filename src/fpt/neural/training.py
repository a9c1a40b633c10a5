"""The training loop of every neural method."""

import math
from typing import NotRequired, TypedDict

import torch
from torch import nn

from fpt.corpora.metrics import score
from fpt.errors import FptError
from fpt.neural.calibration import Calibration
from fpt.neural.classifier import Classifier, Inputs
from fpt.neural.optimiser import Optimiser
from fpt.neural.passes import Passes
from fpt.settings.methods import TrainingSettings


class Epoch(TypedDict):
    train_loss: float
    dev_loss: NotRequired[float]
    dev_accuracy: NotRequired[float]
    dev_qwk: NotRequired[float]


def train_classifier(
    model: Classifier,
    train: Inputs,
    dev: Inputs,
    settings: TrainingSettings,
    learning_rate: float,
    calibration: Calibration | None = None,
) -> list[Epoch]:
    """Return the curve, and leave `model` at the epoch that `settings.keep` asks for."""
    steps = settings.epochs * math.ceil(len(train) / settings.batch_size)
    optimiser = Optimiser(model, settings, learning_rate, steps)
    passes = Passes(model, settings.precision)
    dev_levels = torch.from_numpy(dev.levels)
    keeps_best = settings.keep != "last" and len(dev) > 0
    weights = model.state_dict() if keeps_best else {}  # live: it follows the updates
    best_weights = {name: torch.empty_like(tensor) for name, tensor in weights.items()}
    best_epoch, best_score = 0, (-math.inf, -math.inf)
    curve = []

    for epoch in range(settings.epochs):
        train_loss = torch.zeros((), device=model.device)
        for rows in torch.randperm(len(train)).split(settings.batch_size):
            batch = train[rows.numpy()]
            train_loss += passes.backward(batch) * len(batch) / len(train)
            optimiser.step()
            if calibration:
                calibration.after_batch(batch)
        if calibration:
            calibration.after_epoch(train)

        loss = train_loss.item()
        curve.append(Epoch(train_loss=loss))
        if len(dev):
            logits = passes.logits(dev)
            loss = curve[-1]["dev_loss"] = nn.functional.cross_entropy(logits, dev_levels).item()
            scores = score(dev.levels, logits.argmax(1).numpy(), logits.shape[1])
            curve[-1]["dev_accuracy"] = scores["accuracy"]
            curve[-1]["dev_qwk"] = 0.0 if math.isnan(scores["qwk"]) else scores["qwk"]
        if not math.isfinite(loss):
            raise FptError(
                "The loss became {loss} in epoch {epoch}. Lower the encoder's learning_rate, or "
                "set training.precision to float32.",
                loss=loss,
                epoch=epoch + 1,
            )
        epoch_score = _criterion(curve[-1], settings.keep), -loss  # The loss breaks ties.
        if epoch_score > best_score:
            best_epoch, best_score = epoch, epoch_score
            for name, tensor in weights.items():
                best_weights[name].copy_(tensor)
        elif keeps_best and epoch - best_epoch >= settings.patience:
            break

    if keeps_best:
        model.load_state_dict(best_weights)
    return curve


def _criterion(epoch: Epoch, keep: str) -> float:
    by_name = {"accuracy": epoch.get("dev_accuracy"), "qwk": epoch.get("dev_qwk")}
    return by_name.get(keep) or 0.0
