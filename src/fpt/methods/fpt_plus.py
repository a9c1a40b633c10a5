"""FPT that reads a text whole, treats levels as ordered, and only corrects `ordinal`'s answer."""

from dataclasses import asdict, replace
from functools import lru_cache
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray
from torch import Tensor

from fpt.files import atomic
from fpt.methods.contract import Examples
from fpt.methods.difficulty_table import difficulty_set
from fpt.methods.feature_prompt import FeaturePromptTuning
from fpt.methods.ordinal import Ordinal
from fpt.neural.chunks import ChunkedClassifier, WholeTexts
from fpt.neural.difficulty_encoder import all_token_ids
from fpt.settings.method import FptPlusSettings
from fpt.settings.ordinal import OrdinalSettings

_LEAST_PROBABILITY = 1e-12


class FptPlus(FeaturePromptTuning):
    model: ChunkedClassifier
    settings: FptPlusSettings
    settings_class = FptPlusSettings

    def fit(self, train: Examples, dev: Examples, unlabelled: Examples) -> None:
        """Cross-fitting: train's prior is fitted on dev and dev's on train."""
        nothing = Examples([], train.features[:0], train.levels[:0])
        self.ordinal = self._ordinal(train, dev, nothing)
        from_train = self._ordinal(train, nothing, nothing)
        has_every_level = len(set(dev.levels)) == len(self.setup.levels)
        from_dev = self._ordinal(dev, nothing, nothing) if has_every_level else from_train
        dev = _with_prior(dev, from_train)
        super().fit(_with_prior(train, from_dev), dev, nothing)

        if len(dev):
            uncorrected = -self.inputs(dev).prior[np.arange(len(dev)), dev.levels].mean()
            if min(epoch["dev_loss"] for epoch in self.details["curve"]) >= uncorrected:
                self.model.head.weight.data.zero_()
        self.details["corrects"] = bool(self.model.head.weight.any())

    def predict_proba(self, examples: Examples) -> NDArray[np.float64]:
        if not self.model.head.weight.any():  # Reading the texts would change nothing.
            return self.ordinal.predict_proba(examples)
        return super().predict_proba(_with_prior(examples, self.ordinal))

    def features(self, examples: Examples) -> NDArray[np.float64]:
        columns = difficulty_set(self.setup).definitions
        by_length = np.array([columns[name].depends_on_length for name in self.setup.columns])
        return super().features(examples)[:, ~(by_length & self.settings.length_blind)]

    def inputs(self, examples: Examples) -> WholeTexts:
        assert examples.base is not None
        return WholeTexts(
            [_all_token_ids(self.pretrained, text) for text in examples.texts],
            self.scaler.transform(self.features(examples)),
            examples.levels,
            np.log(examples.base.clip(_LEAST_PROBABILITY)).astype(np.float32),
        )

    def save(self, folder: Path) -> None:
        with atomic(folder) as staged:
            super().save(staged)
            self.ordinal.save(staged / "ordinal")

    @classmethod
    def load(cls, folder: Path) -> Self:
        method = super().load(folder)
        method.ordinal = Ordinal.load(folder / "ordinal")
        return method

    def _build(self, trained_ids: Tensor) -> None:
        self.model = ChunkedClassifier(
            self.pretrained,
            replace(self.frame(), embeds_twice=self.settings.embedding == "twice"),
            trained_ids,
            self.new_prompt(),
            self.recipe.training.positions,
            self.settings.chunks_per_step,
        )

    def _ordinal(self, train: Examples, dev: Examples, unlabelled: Examples) -> Ordinal:
        own = self.settings
        settings = asdict(OrdinalSettings(length_blind=own.length_blind, leave_out=own.leave_out))
        recipe = replace(self.recipe, kind="ordinal", encoder=None, settings=settings)
        method = Ordinal(replace(self.setup, recipe=recipe))
        method.fit(train, dev, unlabelled)
        return method


def _with_prior(examples: Examples, ordinal: Ordinal) -> Examples:
    return replace(examples, base=ordinal.predict_proba(examples))


# Runs that share a process read the same test texts.
_all_token_ids = lru_cache(maxsize=4096)(all_token_ids)
