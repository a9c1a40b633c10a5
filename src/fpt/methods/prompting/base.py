"""What the kinds that fine-tune an encoder share. Each says only what it puts around it."""

from abc import ABC, abstractmethod
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from fpt.files import atomic
from fpt.methods.contract import Examples, Setup
from fpt.methods.scaling import Scaler
from fpt.methods.storage import read_description, write_description
from fpt.neural.calibration import Calibration
from fpt.neural.classifier import Classifier, Inputs
from fpt.neural.frames import Frame
from fpt.neural.heads import Verbalizer
from fpt.neural.passes import Passes
from fpt.neural.pretrained import load_pretrained
from fpt.neural.training import train_classifier


class EncoderMethod(ABC):
    model: Classifier

    def __init__(self, setup: Setup) -> None:
        self.setup, self.recipe = setup, setup.recipe
        assert self.recipe.encoder
        self.learning_rate = self.recipe.encoder.learning_rate * self.recipe.training.rate_factor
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
        return Verbalizer(self.hidden_size, len(self.setup.levels))

    def new_calibration(self) -> Calibration | None:
        return None

    def features(self, examples: Examples) -> NDArray[np.float64]:
        return examples.features

    def template(self) -> str:
        templates, number = self.recipe.templates, self.recipe.settings.get("template")
        return templates[number - 1 if number else self.setup.turn % len(templates)]

    def fit(self, train: Examples, dev: Examples, unlabelled: Examples) -> None:
        curve = train_classifier(
            self.start(train, unlabelled),
            self.inputs(train),
            self.inputs(dev),
            self.recipe.training,
            self.learning_rate,
            self.new_calibration(),
        )
        self.details = {"curve": curve, "unlabelled": len(unlabelled) if self.scaler else 0}

    def start(self, train: Examples, unlabelled: Examples) -> Classifier:
        """A newly seeded, untrained model."""
        if self.recipe.features:
            seen = np.concatenate([self.features(train), self.features(unlabelled)])
            self.scaler = Scaler.fit(seen, self.recipe.settings["feature_clip"])
            if not self.recipe.settings.get("scaled_features", True):
                self.scaler = Scaler.identity(seen.shape[1])
        torch.manual_seed(self.setup.seed)
        self._build(torch.from_numpy(np.unique(np.concatenate(self.inputs(train).ids))))
        return self.model

    def predict_proba(self, examples: Examples) -> NDArray[np.float64]:
        if not len(examples):
            return np.zeros((0, len(self.setup.levels)))
        logits = Passes(self.model, self.recipe.training.precision).logits(self.inputs(examples))
        return logits.double().softmax(1).numpy()

    def inputs(self, examples: Examples) -> Inputs:
        ids = self.frame().wrap(self.pretrained, examples.texts, self.recipe.training.positions)
        unused = np.zeros((len(examples), 0), dtype=np.float32)
        features = self.scaler.transform(self.features(examples)) if self.scaler else unused
        return Inputs(ids, features, examples.levels)

    def save(self, folder: Path) -> None:
        """Write a new folder. Word embeddings that training left alone stay with the encoder."""
        with atomic(folder) as staged:
            write_description(staged, self.setup, scaler=self.scaler and asdict(self.scaler))
            save_file(self.model.state_dict(), staged / "weights.safetensors")

    @classmethod
    def load(cls, folder: Path) -> Self:
        setup, state = read_description(folder)
        method = cls(setup)
        method.scaler = state["scaler"] and Scaler(**state["scaler"])
        weights = load_file(folder / "weights.safetensors")
        method._build(weights["words.trained_ids"])
        method.model.load_state_dict(weights)
        return method

    def _build(self, trained_ids: Tensor) -> None:
        head, prompt = self.new_head(), self.new_prompt()
        frame = replace(self.frame(), embeds_twice=self.recipe.settings.get("embedding") == "twice")
        self.model = Classifier(self.pretrained, frame, trained_ids, head, prompt)
