"""What the kinds that fine-tune an encoder share. Each says only what it puts around it."""

import json
from abc import ABC, abstractmethod
from dataclasses import asdict
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from fpt.errors import FptError
from fpt.files import atomic, write_json
from fpt.methods.contract import Examples, Setup
from fpt.methods.scaling import Scaler
from fpt.neural.calibration import Calibration
from fpt.neural.classifier import Classifier, Inputs
from fpt.neural.frames import Frame
from fpt.neural.passes import Passes
from fpt.neural.pretrained import load_pretrained
from fpt.neural.training import train_classifier
from fpt.settings.method import EncoderSettings, Recipe, TrainingSettings

FORMAT_VERSION = 1


class FineTuned(ABC):
    model: Classifier

    def __init__(self, setup: Setup) -> None:
        self.setup, self.recipe = setup, setup.recipe
        self.pretrained = load_pretrained(self.recipe.encoder)
        self.hidden_size: int = self.pretrained.config.hidden_size
        self.scaler: Scaler | None = None
        self.details: dict[str, Any] = {}

    @abstractmethod
    def frame(self) -> Frame:
        """The tokens around the text, and the position to read."""

    def new_prompt(self) -> nn.Module | None:
        """What makes the frame's soft tokens."""
        return None

    def new_head(self) -> nn.Module:
        """The soft verbalizer: one trainable label word for each level."""
        return nn.Linear(self.hidden_size, self.setup.level_count, bias=False)

    def new_calibration(self) -> Calibration | None:
        return None

    def template(self) -> str:
        templates, number = self.recipe.templates, self.recipe.settings.get("template")
        return templates[number - 1 if number else self.setup.turn % len(templates)]

    def fit(self, train: Examples, dev: Examples, unlabelled: Examples) -> None:
        curve = train_classifier(
            self.start(train),
            self.inputs(train),
            self.inputs(dev),
            self.recipe.training,
            self.recipe.encoder.learning_rate,
            self.new_calibration(),
        )
        self.details = {"curve": curve}

    def start(self, train: Examples) -> Classifier:
        """A newly seeded, untrained model."""
        torch.manual_seed(self.setup.seed)
        self._build(torch.from_numpy(np.unique(np.concatenate(self.inputs(train).ids))))
        return self.model

    def predict_proba(self, examples: Examples) -> NDArray[np.float64]:
        if not len(examples):
            return np.zeros((0, self.setup.level_count))
        logits = Passes(self.model, self.recipe.training.precision).logits(self.inputs(examples))
        return logits.double().softmax(1).numpy()

    def inputs(self, examples: Examples) -> Inputs:
        ids = self.frame().wrap(self.pretrained, examples.texts, self.recipe.training.positions)
        unused = np.zeros((len(examples), 0), dtype=np.float32)
        features = self.scaler.transform(examples.features) if self.scaler else unused
        return Inputs(ids, features, examples.levels)

    def save(self, folder: Path) -> None:
        """Write a new folder. Word embeddings that training left alone stay with the encoder."""
        description = {
            "format": FORMAT_VERSION,
            "setup": asdict(self.setup),
            "scaler": asdict(self.scaler) if self.scaler else None,
        }
        with atomic(folder) as staged:
            write_json(staged / "method.json", description)
            save_file(self.model.state_dict(), staged / "weights.safetensors")

    @classmethod
    def load(cls, folder: Path) -> Self:
        description = json.loads((folder / "method.json").read_bytes())
        if description["format"] > FORMAT_VERSION:
            raise FptError(f"{folder} was saved by a newer fpt. Upgrade fpt to open it.")
        setup = description["setup"]
        recipe = setup["recipe"]
        recipe["encoder"] = EncoderSettings(**recipe["encoder"])
        recipe["training"] = TrainingSettings(**recipe["training"])
        method = cls(Setup(**setup | {"recipe": Recipe(**recipe)}))
        method.scaler = Scaler(**description["scaler"]) if description["scaler"] else None
        weights = load_file(folder / "weights.safetensors")
        method._build(weights["words.trained_ids"])
        method.model.load_state_dict(weights)
        return method

    def _build(self, trained_ids: Tensor) -> None:
        head, prompt = self.new_head(), self.new_prompt()
        self.model = Classifier(self.pretrained, self.frame(), trained_ids, head, prompt)
