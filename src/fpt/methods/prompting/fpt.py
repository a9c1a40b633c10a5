"""Feature Prompt Tuning: soft tokens made from the text's features, a template, then the text."""

from dataclasses import replace

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from fpt.files import digest
from fpt.methods.contract import Examples, Setup
from fpt.methods.prompting.base import EncoderMethod
from fpt.neural.calibration import Calibration, at_most_many, similarities
from fpt.neural.heads import PooledHead
from fpt.neural.prompts import FeaturePrompt
from fpt.settings.methods import FeaturePromptSettings


class NeuralMethod(EncoderMethod):
    """FPT, and the base of one's own method: override `loss`, `head`, `layout` or `prepare`.

    With `read: cls` it has no template, and classifies [CLS] as the fusion methods do.
    """

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        given, defaults = setup.recipe.settings, vars(FeaturePromptSettings())
        self.settings = FeaturePromptSettings(**{k: given.get(k, v) for k, v in defaults.items()})
        self.recipe = replace(self.recipe, settings=defaults | given)

    def layout(self) -> str:
        return "[SOFT][CLS]" + ("" if self.settings.read == "cls" else self.template())

    def head(self) -> nn.Module:
        if self.settings.read == "cls":
            return PooledHead(self.pretrained, self.level_count)
        return super().head()

    def new_prompt(self) -> FeaturePrompt | None:
        if not self.frame.soft:
            return None
        return FeaturePrompt(self.feature_count, self.hidden_size, len(self.frame.soft))

    def new_calibration(self) -> Calibration | None:
        return Calibration(self.model.prompt, self.settings) if self.model.prompt else None

    def features(self, examples: Examples) -> NDArray[np.float64]:
        if not self.settings.random_features:
            return examples.features
        # The control: as many numbers, fixed for each text, that say nothing about it.
        noise = np.empty_like(examples.features)
        for row, text in enumerate(examples.texts):
            noise[row] = np.random.default_rng(int(digest(text), 16)).random(noise.shape[1])
        return noise

    def fit(self, train: Examples, dev: Examples, unlabelled: Examples) -> None:
        super().fit(train, dev, unlabelled)
        if self.model.prompt:
            with torch.no_grad():
                raw, embedded = similarities(self.model.prompt, at_most_many(self.inputs(train)))
            self.details["similarity"] = {"features": raw.tolist(), "prompt": embedded.tolist()}
