"""Feature Prompt Tuning: soft tokens made from the text's features, a template, then the text."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from fpt.files import digest
from fpt.methods.contract import Examples, Setup
from fpt.methods.prompting.base import EncoderMethod
from fpt.methods.scaling import Scaler
from fpt.neural.calibration import Calibration, similarities
from fpt.neural.frames import Frame, cls_frame, template_frame
from fpt.neural.heads import PooledHead
from fpt.neural.prompts import FeaturePrompt
from fpt.settings.methods import FeaturePromptSettings


class FeaturePromptTuning(EncoderMethod):
    """With `read: cls` it has no template, and classifies [CLS] as the fusion methods do."""

    scaler: Scaler

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.settings = FeaturePromptSettings(**setup.recipe.settings)

    def frame(self) -> Frame:
        if self.settings.read == "cls":
            return cls_frame(self.pretrained, self.settings.prompt_length)
        return template_frame(self.pretrained, self.template(), self.settings.prompt_length)

    def new_prompt(self) -> FeaturePrompt:
        features = len(self.scaler.mean)
        self.prompt = FeaturePrompt(features, self.hidden_size, self.settings.prompt_length)
        return self.prompt

    def new_head(self) -> nn.Module:
        if self.settings.read == "cls":
            return PooledHead(self.pretrained, len(self.setup.levels))
        return super().new_head()

    def new_calibration(self) -> Calibration:
        return Calibration(self.prompt, self.settings)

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
        with torch.no_grad():
            raw, embedded = similarities(self.prompt, self.inputs(train))
        self.details["similarity"] = {"features": raw.tolist(), "prompt": embedded.tolist()}
