"""FPT+: `ordinal`, helped by an encoder that was pre-trained for difficulty.

The study computes its signals once for each text, and passes them as columns. A grader has no
outside corpora. It pre-trains its own encoder on the anchors, and saves it.
"""

from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from fpt.errors import FptError
from fpt.features.feature_set import Numbers
from fpt.files import atomic
from fpt.methods.contract import Examples, Setup, pooled
from fpt.methods.fpt_plus.signals import OrdinalWithSignals, SignalPrior
from fpt.methods.ordinal.table import column
from fpt.methods.storage import read_description, write_description
from fpt.settings.methods import FptPlusSettings, OrdinalSettings
from fpt.settings.pretraining import encoder_signal

# Only a grader runs the encoder, and importing it takes longer than all of a study's fits.
if TYPE_CHECKING:
    from fpt.methods.fpt_plus.encoder import DifficultyEncoder

SCORE, STATE = "encoder_score", "encoder_state"
# The score's weight may bend about as far as a feature's.
_CORRECTION = 0.05


def encoder_columns(hidden_size: int) -> tuple[str, ...]:
    return (SCORE, *(f"{STATE}_{n}" for n in range(hidden_size)))


class FptPlus:
    def __init__(self, setup: Setup) -> None:
        self.setup, self.settings = setup, FptPlusSettings(**setup.recipe.settings)
        self.details: dict[str, Any] = {}
        self.encoder: DifficultyEncoder | None = None
        self._signal = encoder_signal(setup.recipe, setup.language, setup.seed)
        self._has_signals = SCORE in setup.columns
        count = setup.columns.index(SCORE) if self._has_signals else len(setup.columns)
        self._features = replace(setup, columns=setup.columns[:count])
        if setup.recipe.features == "difficulty":  # Its prior has no part for the language alone.
            raise FptError(
                "The kind {kind} needs the difficulty_v3 features.", kind=setup.recipe.kind
            )

    def fit(self, train: Examples, dev: Examples, unlabelled: Examples) -> None:
        if not self._has_signals:
            from fpt.methods.fpt_plus.encoder import DifficultyEncoder, anchor_corpora

            pretraining = replace(self._signal.pretraining, corpora=(), held_out=())
            self.encoder = DifficultyEncoder.cached(pretraining, anchor_corpora(pretraining))
        train, dev = self._with_signals(train), self._with_signals(dev)
        own = self.settings
        settings = asdict(OrdinalSettings(length_blind=own.length_blind, leave_out=own.leave_out))
        recipe = replace(self.setup.recipe, kind="ordinal", encoder=None, settings=settings)
        self.ordinal = OrdinalWithSignals(replace(self._features, recipe=recipe))
        self.ordinal.signals = self._prior(pooled(train, dev)[0])
        self.ordinal.fit(train, dev, unlabelled.take(np.zeros(0, np.intp)))
        self.details = self.ordinal.details

    def predict_proba(self, examples: Examples) -> Numbers:
        return self.ordinal.predict_proba(self._with_signals(examples))

    def save(self, folder: Path) -> None:
        with atomic(folder) as staged:
            write_description(staged, self.setup, signals=asdict(self.ordinal.signals))
            self.ordinal.save(staged / "ordinal")
            if self.encoder:
                self.encoder.save(staged / "reader")

    @classmethod
    def load(cls, folder: Path) -> Self:
        setup, state = read_description(folder)
        method = cls(setup)
        method.ordinal = OrdinalWithSignals.load(folder / "ordinal")
        method.ordinal.signals = SignalPrior(**state["signals"])
        method.details = method.ordinal.details
        if not method._has_signals:
            from fpt.methods.fpt_plus.encoder import DifficultyEncoder

            method.encoder = DifficultyEncoder.load(method._signal.pretraining, folder / "reader")
        return method

    def _offered(self) -> tuple[str, ...]:
        """The names of the columns after the features."""
        if self.encoder:
            return encoder_columns(self.encoder.model.hidden_size)
        return self.setup.columns[len(self._features.columns) :]

    def _read(self) -> dict[str, tuple[float, float]]:
        """The share and the correction of each signal that the settings give any weight."""
        own, offered = self.settings, self._offered()
        read = {SCORE: (own.encoder_share, _CORRECTION)} if own.encoder_share else {}
        states = [name for name in offered if name.startswith(STATE) and own.state_correction]
        return read | {name: (0, own.state_correction / len(states) ** 0.5) for name in states}

    def _with_signals(self, examples: Examples) -> Examples:
        """The features, and then the signals that are read."""
        features, signals = np.hsplit(examples.features, [len(self._features.columns)])
        places = {name: place for place, name in enumerate(self._offered())}
        if not len(examples):
            signals = np.zeros((0, len(places)))
        elif self.encoder:
            signals = self.encoder.measure(examples.texts, features, self._signal.windows)
        chosen = signals[:, [places[name] for name in self._read()]]
        return replace(examples, features=np.column_stack([features, chosen]))

    def _prior(self, examples: Numbers) -> SignalPrior:
        own, signals = self.settings, examples[:, len(self._features.columns) :]
        # A signal that reads only part of a text is noisier, and its share shrinks in proportion.
        length = max(float(np.median(column(self._features, examples, "length"))), 1)
        coverage = min(1, own.window * own.windows / length)
        read, variance = self._read(), signals.var(axis=0)
        # The state's numbers share one scale, so that distances between texts are kept.
        if any(is_state := [name.startswith(STATE) for name in read]):
            variance[is_state] = variance[is_state].mean()
        deviation = np.where(np.isclose(variance, 0, atol=1e-12), 1, np.sqrt(variance))
        return SignalPrior(
            mean=signals.mean(axis=0).tolist(),
            deviation=deviation.tolist(),
            shares=[share * coverage for share, __ in read.values()],
            corrections=[correction for __, correction in read.values()],
        )
