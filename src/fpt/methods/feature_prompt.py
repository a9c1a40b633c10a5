"""Feature Prompt Tuning: soft tokens made from the text's features, a template, then the text."""

import numpy as np
import torch

from fpt.methods.contract import Examples, Setup
from fpt.methods.fine_tuned import FineTuned
from fpt.methods.scaling import Scaler
from fpt.neural.calibration import Calibration, similarities
from fpt.neural.feature_prompt import FeaturePrompt
from fpt.neural.frames import Frame, template_frame
from fpt.settings.method import FeaturePromptSettings


class FeaturePromptTuning(FineTuned):
    scaler: Scaler

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.settings = FeaturePromptSettings(**setup.recipe.settings)

    def frame(self) -> Frame:
        return template_frame(self.pretrained, self.template(), self.settings.prompt_length)

    def new_prompt(self) -> FeaturePrompt:
        features = len(self.scaler.mean)
        self.prompt = FeaturePrompt(features, self.hidden_size, self.settings.prompt_length)
        return self.prompt

    def new_calibration(self) -> Calibration:
        return Calibration(self.prompt, self.settings)

    def fit(self, train: Examples, dev: Examples, unlabelled: Examples) -> None:
        seen = np.concatenate([train.features, unlabelled.features])
        self.scaler = Scaler.fit(seen, self.settings.feature_clip)
        super().fit(train, dev, unlabelled)
        with torch.no_grad():
            raw, embedded = similarities(self.prompt, self.inputs(train))
        self.details["similarity"] = {"features": raw.tolist(), "prompt": embedded.tolist()}
        self.details["unlabelled"] = len(unlabelled)
