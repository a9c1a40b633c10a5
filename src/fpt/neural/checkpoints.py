"""All that a killed training needs to go on from its last epoch, with the same result."""

import json
import time
from collections import defaultdict
from pathlib import Path
from typing import Any, NamedTuple

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file
from torch import Tensor

from fpt.files import atomic
from fpt.neural.calibration import Calibration
from fpt.neural.classifier import Classifier
from fpt.neural.dropout import Dropout
from fpt.neural.epochs import Epoch
from fpt.neural.optimiser import Optimiser
from fpt.neural.pretrained import unshared

FORMAT_VERSION = 1
# A checkpoint is about 16 bytes a weight. At this pace, writing takes a few percent of the time.
_WEIGHTS_A_SECOND = 600_000


class Progress(NamedTuple):
    """The live parts of a training."""

    model: Classifier
    optimiser: Optimiser
    calibration: Calibration | None
    kept_weights: dict[str, Tensor]
    curve: list[Epoch]

    def weights(self) -> dict[str, Tensor]:
        parts = {"model": self.model.trained_weights(), "kept": self.kept_weights}
        return {f"{part}/{name}": each for part in parts for name, each in parts[part].items()}

    def adams(self) -> list[torch.optim.Optimizer]:
        return [part.adam for part in (self.optimiser, self.calibration) if part]

    def dropouts(self) -> list[Dropout]:
        return [module for module in self.model.modules() if isinstance(module, Dropout)]


class Checkpoint:
    """One safetensors file. With `paced`, epochs that are quick beside writing it are not saved."""

    def __init__(self, path: Path, paced: bool) -> None:
        self._path, self._paced, self._written = path, paced, time.monotonic()

    def update(self, progress: Progress) -> None:
        size = sum(p.numel() for p in progress.model.parameters() if p.requires_grad)
        if self._paced and time.monotonic() - self._written < size / _WEIGHTS_A_SECOND:
            return
        tensors = progress.weights() | {"random": torch.get_rng_state()}
        if progress.model.device.type == "cuda":
            tensors["random_cuda"] = torch.cuda.get_rng_state()
        for number, adam in enumerate(progress.adams()):
            for index, state in adam.state_dict()["state"].items():
                tensors |= {f"adam/{number}/{index}/{name}": own for name, own in state.items()}
        described = {
            "format": FORMAT_VERSION,
            "curve": progress.curve,
            "steps": progress.optimiser.taken,
            "dropouts": [dropout.bits.state for dropout in progress.dropouts()],
        }
        metadata = {"fpt": json.dumps(described, default=lambda array: array.tolist())}
        with atomic(self._path) as staged:
            save_file(unshared(tensors), staged, metadata)
        self._written = time.monotonic()

    def restore(self, progress: Progress) -> None:
        """Without a whole file of this format, the training starts from its first epoch."""
        try:
            file = safe_open(self._path, "pt")
        except (FileNotFoundError, SafetensorError):
            return
        described = json.loads(file.metadata()["fpt"])
        if described["format"] != FORMAT_VERSION:
            return
        for name, tensor in progress.weights().items():
            tensor.copy_(file.get_tensor(name))
        for number, adam in enumerate(progress.adams()):
            state: dict[int, dict[str, Any]] = defaultdict(dict)
            for key in filter(lambda key: key.startswith(f"adam/{number}/"), file.keys()):
                *__, index, name = key.split("/")
                state[int(index)][name] = file.get_tensor(key).clone()
            adam.load_state_dict(adam.state_dict() | {"state": state})
        torch.set_rng_state(file.get_tensor("random").clone())
        if progress.model.device.type == "cuda" and "random_cuda" in set(file.keys()):
            torch.cuda.set_rng_state(file.get_tensor("random_cuda").clone())
        for dropout, bits in zip(progress.dropouts(), described["dropouts"], strict=True):
            dropout.bits.state = bits
        progress.optimiser.taken = described["steps"]
        progress.curve.extend(described["curve"])
