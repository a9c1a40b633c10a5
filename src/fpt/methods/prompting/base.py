"""What the kinds that fine-tune an encoder share. Each says only what it puts around it."""

import inspect
from abc import ABC, abstractmethod
from dataclasses import asdict, replace
from functools import cached_property
from pathlib import Path
from types import CodeType
from typing import Any, Self

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from fpt import __version__
from fpt.errors import FptError
from fpt.files import atomic, digest
from fpt.methods.contract import Examples, Setup, Watch
from fpt.methods.scaling import Scaler
from fpt.methods.storage import read_description, write_description
from fpt.migrations.frames import piecewise_frame
from fpt.neural.calibration import Calibration
from fpt.neural.checkpoints import Checkpoint
from fpt.neural.classifier import Classifier, Inputs
from fpt.neural.frames import Frame, new_frame
from fpt.neural.heads import StateOnly, Verbalizer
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
        self.peak_rate = self.recipe.encoder.learning_rate * factor
        self.pretrained = load_pretrained(self.recipe.encoder)
        self.hidden_size: int = self.pretrained.config.hidden_size
        self.level_count = len(setup.levels)
        self.scaler: Scaler | None = None
        self.dev_temperature = 1.0
        self.watch = Watch()
        self._details: dict[str, Any] = {}
        self._training: dict[str, Any] = {}
        torch.manual_seed(setup.seed)  # For what a subclass's constructor draws.

    @property
    def details(self) -> dict[str, Any]:
        return self._details

    @details.setter
    def details(self, own: dict[str, Any]) -> None:
        """A subclass may add to the record of its training, but never lose it."""
        self._details = own | self._training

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

    @cached_property
    def frame(self) -> Frame:
        return self.new_frame()

    def new_frame(self) -> Frame:
        length = self.recipe.settings.get("prompt_length", 0)
        return new_frame(self.pretrained, self.layout(), length)

    def new_prompt(self) -> nn.Module | None:
        """What makes the frame's soft tokens."""
        return None

    def new_calibration(self) -> Calibration | None:
        return None

    def fit(self, train: Examples, dev: Examples, unlabelled: Examples) -> None:
        curve, kept, has_learnt = train_classifier(
            self.start(train, unlabelled),
            self.inputs(train),
            self.inputs(dev),
            self.recipe.training,
            self.peak_rate,
            loss=self._checked_loss,
            calibration=self.new_calibration(),
            callback=self.watch.callback,
            checkpoint=self._checkpoint(train, dev),
        )
        if self.recipe.training.keep != "last":
            self.dev_temperature = kept.get("temperature", 1.0)
        self._training = {
            "curve": curve,
            "epoch": kept["epoch"],
            "train_loss": kept["train_loss"],
            "learnt": has_learnt,
            "temperature": self.dev_temperature,
            "unlabelled": len(unlabelled) if self.scaler else 0,
        }
        self._details |= self._training

    def start(self, train: Examples, unlabelled: Examples) -> Classifier:
        """A newly seeded, untrained model."""
        if self.recipe.features:
            seen = np.concatenate([self.features(train), self.features(unlabelled)])
            self.scaler = Scaler.fit(seen, self.recipe.settings["feature_clip"])
            if not self.recipe.settings.get("scaled_features", True):
                self.scaler = Scaler.identity(seen.shape[1])
        torch.manual_seed(self.setup.seed)
        self.build(torch.from_numpy(np.unique(np.concatenate(self.inputs(train).ids))))
        self.prepare(train)
        self._check_all_is_trained()
        return self.model

    def predict_proba(self, examples: Examples) -> NDArray[np.float64]:
        if not len(examples):
            return np.zeros((0, self.level_count))
        logits = Passes(self.model, self.recipe.training.precision).logits(self.inputs(examples))
        return (logits.double() / self.dev_temperature).softmax(1).numpy()

    def inputs(self, examples: Examples) -> Inputs:
        ids = self.frame.wrap(self.pretrained, examples.texts, self.recipe.training.positions)
        return Inputs(ids, self.scaled(examples), examples.levels)

    def build(self, trained_ids: Tensor) -> None:
        head, prompt, rank = self.head(), self.new_prompt(), self.recipe.training.lora_rank
        if len(inspect.signature(head.forward).parameters) == 1:
            head = StateOnly(head)
        frame = replace(self.frame, embeds_twice=self.recipe.settings.get("embedding") == "twice")
        self.model = Classifier(self.pretrained, frame, trained_ids, head, prompt, rank)

    def state(self) -> dict[str, Any]:
        """What it has learnt beside its weights, as JSON values."""
        scaler = self.scaler and asdict(self.scaler)
        return {"scaler": scaler, "frame": asdict(self.frame), "training": self._training}

    def restore(self, state: dict[str, Any]) -> None:
        self.scaler = state["scaler"] and Scaler(**state["scaler"])
        self._details = self._training = state.get("training", {})
        self.dev_temperature = self._training.get("temperature", 1.0)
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

    def _checked_loss(self, logits: Tensor, levels: Tensor) -> Tensor:
        if logits.shape != (len(levels), self.level_count):
            raise FptError(
                "The head returned the shape {shape}. It must give a logit for each text and each "
                "of the {count} levels.",
                shape=tuple(logits.shape),
                count=self.level_count,
            )
        if (loss := self.loss(logits, levels)).numel() != 1:
            raise FptError("The loss has several numbers. Return their mean.")
        return loss

    def _check_all_is_trained(self) -> None:
        trained = set(self.model.parameters())
        for name, value in vars(self).items():
            weights = value.parameters() if isinstance(value, nn.Module) else [value]
            if any(isinstance(w, Tensor) and w.requires_grad and w not in trained for w in weights):
                raise FptError(
                    "self.{name} would be neither trained nor saved. Make it a part of the head.",
                    name=name,
                )

    def _checkpoint(self, *parts: Examples) -> Checkpoint | None:
        """Its name is a hash of the training, so no other training takes it up."""
        if not self.watch.checkpoints:
            return None
        examples = [(list(p.texts), p.levels.tolist(), self.scaled(p).tolist()) for p in parts]
        classes = [*type(self).__mro__, *map(type, self.model.head.modules())]
        functions = [each for own in classes for each in vars(own).values()]
        code = [_plain(each.__code__) for each in functions if inspect.isfunction(each)]
        shapes = {name: tensor.shape for name, tensor in self.model.state_dict().items()}
        name = digest(__version__, asdict(self.setup), examples, code, shapes)[:16]
        return Checkpoint(self.watch.checkpoints / f"{name}.safetensors", self.watch.paced)


def _plain(code: CodeType) -> list[object]:
    """Without its file and lines, which change with each start of a notebook."""
    constants = [own for own in code.co_consts if not isinstance(own, frozenset)]
    nested = [_plain(own) if isinstance(own, CodeType) else repr(own) for own in constants]
    return [code.co_code.hex(), code.co_names, nested]
