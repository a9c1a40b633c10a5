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

from fpt.errors import FptError
from fpt.files import atomic, digest
from fpt.methods.contract import Examples, Setup, Watch
from fpt.methods.scaling import Scaler
from fpt.methods.storage import read_description, write_description
from fpt.migrations.frames import piecewise_frame
from fpt.neural.calibration import Calibration
from fpt.neural.checkpoints import Checkpoint
from fpt.neural.classifier import Classifier, Inputs
from fpt.neural.epochs import chance_loss, has_learnt
from fpt.neural.frames import Frame, new_frame
from fpt.neural.heads import Verbalizer
from fpt.neural.passes import Passes
from fpt.neural.pretrained import load_pretrained, unshared
from fpt.neural.training import train_classifier

_LORA_RATE_FACTOR = 10


class EncoderMethod(ABC):
    model: Classifier
    needs_order = False  # Whether it takes the labels for a scale.

    def __init__(self, setup: Setup) -> None:
        self.setup, self.recipe = setup, setup.recipe
        if not self.recipe.encoder:
            raise FptError(
                "{kind} has no encoder. Name `fpt.NeuralMethod` in its class statement, so that "
                "the study can see it.",
                kind=self.recipe.kind,
            )
        training = self.recipe.training
        factor = training.rate_factor * (_LORA_RATE_FACTOR if training.lora_rank else 1)
        self.learning_rate = self.recipe.encoder.learning_rate * factor
        self.pretrained = load_pretrained(self.recipe.encoder)
        self.hidden_size: int = self.pretrained.config.hidden_size
        self.level_count = len(setup.levels)
        self.scaler: Scaler | None = None
        self.temperature = 1.0
        self.watch = Watch()
        self.details: dict[str, Any] = {}

    @abstractmethod
    def layout(self) -> str:
        """The encoder's input, as words and the markers [SOFT], [CLS], [MASK] and [TEXT]."""

    def head(self) -> nn.Module:
        """A new module from the state that is read [B, H] and the features [B, F] to logits."""
        return Verbalizer(self.hidden_size, self.level_count)

    def loss(self, logits: Tensor, levels: Tensor) -> Tensor:
        """The mean over some of a batch's texts."""
        return nn.functional.cross_entropy(logits, levels)

    def prepare(self, train: Examples) -> None:  # noqa: B027
        """Called once `model` is built, and before its first epoch."""

    @property
    def feature_count(self) -> int:
        return len(self.scaler.mean) if self.scaler else 0

    def scaled(self, examples: Examples) -> NDArray[np.float32]:
        """The features, as the soft tokens and the head get them."""
        if not self.scaler:
            return np.zeros((len(examples), 0), np.float32)
        return self.scaler.transform(self.features(examples))

    def template(self) -> str:
        templates, number = self.recipe.templates, self.recipe.settings.get("template")
        return templates[number - 1 if number else self.setup.turn % len(templates)]

    def features(self, examples: Examples) -> NDArray[np.float64]:
        return examples.features

    def new_frame(self) -> Frame:
        length = self.recipe.settings.get("prompt_length", 0)
        return new_frame(self.pretrained, self.layout(), length)

    def new_prompt(self) -> nn.Module | None:
        """What makes the frame's soft tokens."""
        return None

    def new_calibration(self) -> Calibration | None:
        return None

    def fit(self, train: Examples, dev: Examples, unlabelled: Examples) -> None:
        curve, kept = train_classifier(
            self.start(train, unlabelled),
            self.inputs(train),
            self.inputs(dev),
            self.recipe.training,
            self.learning_rate,
            loss=self.loss,
            calibration=self.new_calibration(),
            callback=self.watch.callback,
            checkpoint=self._checkpoint(train, dev),
        )
        if self.recipe.training.keep != "last":
            self.temperature = kept.get("temperature", 1.0)
        self.details = {
            "curve": curve,
            "epoch": kept["epoch"],
            "train_loss": kept["train_loss"],
            "learnt": has_learnt(kept, chance_loss(train.levels)),
            "temperature": self.temperature,
            "unlabelled": len(unlabelled) if self.scaler else 0,
        }

    def start(self, train: Examples, unlabelled: Examples) -> Classifier:
        """A newly seeded, untrained model."""
        if self.recipe.features:
            seen = np.concatenate([self.features(train), self.features(unlabelled)])
            self.scaler = Scaler.fit(seen, self.recipe.settings["feature_clip"])
            if not self.recipe.settings.get("scaled_features", True):
                self.scaler = Scaler.identity(seen.shape[1])
        self.frame = self.new_frame()
        torch.manual_seed(self.setup.seed)
        self.build(torch.from_numpy(np.unique(np.concatenate(self.inputs(train).ids))))
        self.prepare(train)
        return self.model

    def predict_proba(self, examples: Examples) -> NDArray[np.float64]:
        if not len(examples):
            return np.zeros((0, self.level_count))
        logits = Passes(self.model, self.recipe.training.precision).logits(self.inputs(examples))
        return (logits.double() / self.temperature).softmax(1).numpy()

    def inputs(self, examples: Examples) -> Inputs:
        ids = self.frame.wrap(self.pretrained, examples.texts, self.recipe.training.positions)
        return Inputs(ids, self.scaled(examples), examples.levels)

    def build(self, trained_ids: Tensor) -> None:
        head, prompt, rank = self.head(), self.new_prompt(), self.recipe.training.lora_rank
        frame = replace(self.frame, embeds_twice=self.recipe.settings.get("embedding") == "twice")
        self.model = Classifier(self.pretrained, frame, trained_ids, head, prompt, rank)

    def state(self) -> dict[str, Any]:
        """What it has learnt beside its weights, as JSON values."""
        scaler = self.scaler and asdict(self.scaler)
        return {"scaler": scaler, "frame": asdict(self.frame), "temperature": self.temperature}

    def restore(self, state: dict[str, Any]) -> None:
        self.scaler = state["scaler"] and Scaler(**state["scaler"])
        self.temperature = state.get("temperature", 1.0)
        self.frame = Frame(**state["frame"]) if "frame" in state else piecewise_frame(self)

    def save(self, folder: Path) -> None:
        """Write a new folder. Word embeddings that training left alone stay with the encoder."""
        with atomic(folder) as staged:
            write_description(staged, self.setup, **self.state())
            save_file(unshared(self.model.state_dict()), staged / "weights.safetensors")

    @classmethod
    def load(cls, folder: Path) -> Self:
        setup, state = read_description(folder)
        method = cls(setup)
        method.restore(state)
        weights = load_file(folder / "weights.safetensors")
        method.build(weights["words.trained_ids"])
        method.model.load_state_dict(weights)
        return method

    def _checkpoint(self, *parts: Examples) -> Checkpoint | None:
        """Its name is a hash of the training, so no other training takes it up."""
        if not self.watch.checkpoints:
            return None
        examples = [(list(p.texts), p.levels.tolist(), self.scaled(p).tolist()) for p in parts]
        name = digest(asdict(self.setup), examples)[:16]
        return Checkpoint(self.watch.checkpoints / f"{name}.safetensors", self.watch.paced)
