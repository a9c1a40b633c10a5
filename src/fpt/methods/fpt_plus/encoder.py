"""An encoder and its feature prompt, pre-trained for difficulty on texts of known level."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any, Self, get_args

import numpy as np
import pandas as pd
import torch
from filelock import FileLock
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file

from fpt.downloads import cache_folder
from fpt.downloads.encoders import check_encoder
from fpt.errors import FptError, newer_format
from fpt.features.feature_set import DifficultySet, Numbers
from fpt.files import atomic, digest, write_json
from fpt.fingerprint import SETTINGS, fingerprint
from fpt.languages import get_language
from fpt.languages.extraction import feature_table
from fpt.methods.contract import Examples
from fpt.methods.ordinal.scales import DEFINITIONS, anchors, anchors_file
from fpt.methods.scaling import Scaler
from fpt.neural.classifier import Inputs
from fpt.neural.hardware import current_device
from fpt.neural.pretrained import load_pretrained
from fpt.neural.pretraining import WindowScorer, all_token_ids, pretrain, spread_windows
from fpt.settings.methods import PriorSource
from fpt.settings.pretraining import Pretraining

FORMAT_VERSION = 1
WEIGHTS, DESCRIPTION = "weights.safetensors", "reader.json"
_CLIP = 3.0


class DifficultyEncoder:
    def __init__(self, settings: Pretraining) -> None:
        self.settings, self.pretrained = settings, load_pretrained(settings.encoder)
        self._features = get_language(settings.language).feature_set(settings.features)
        # Beside the window stand the prompt, [CLS] and [SEP].
        if (needed := settings.window + settings.prompt_tokens + 2) > self.pretrained.positions:
            raise FptError(
                "A window and its prompt take {needed} positions, and {name} has {positions}. "
                "Lower the method's window.",
                needed=needed,
                name=settings.encoder.name,
                positions=self.pretrained.positions,
            )

    @classmethod
    def cached(cls, settings: Pretraining, corpora: Sequence[Examples]) -> Self:
        """Pre-trained on these corpora, unless the cache has the result already."""
        key = digest(
            asdict(settings),
            check_encoder(settings.encoder),
            [(list(each.texts), each.features.tolist(), each.levels.tolist()) for each in corpora],
            code_version(),
        )
        folder = cache_folder() / "pretrained" / key[:24]
        fitted = cache(lambda: cls(settings).fit(corpora))
        try:
            if not folder.exists():
                with FileLock(folder.with_suffix(".lock")):
                    if not folder.exists():  # Another process may have made it meanwhile.
                        fitted().save(folder)
        except (OSError, SafetensorError):  # The cache is read-only or full.
            return fitted()
        return cls.load(settings, folder)

    def fit(self, corpora: Sequence[Examples]) -> Self:
        settings = self.settings
        seen = np.concatenate([self._prompt_columns(each.features) for each in corpora])
        self.scaler = Scaler.fit(seen, _CLIP)
        inputs = [
            Inputs(
                [all_token_ids(self.pretrained, text) for text in each.texts],
                self.scaler.transform(self._prompt_columns(each.features)),
                each.levels,
            )
            for each in corpora
        ]
        torch.manual_seed(settings.seed)
        self._build(np.unique(np.concatenate([ids for each in inputs for ids in each.ids])))
        self.losses = pretrain(self.model, inputs, settings.steps, settings.window, settings.rate)
        return self

    def measure(self, texts: Sequence[str], features: Numbers, most_windows: int) -> Numbers:
        """A row for each text: its score, and then its mean final state."""
        windows = [
            spread_windows(all_token_ids(self.pretrained, text), self.settings.window, most_windows)
            for text in texts
        ]
        return self.model.measure(windows, self.scaler.transform(self._prompt_columns(features)))

    def save(self, folder: Path) -> None:
        description = {
            "format": FORMAT_VERSION,
            "settings": asdict(self.settings),
            "scaler": asdict(self.scaler),
            "losses": self.losses,
        }
        with atomic(folder) as staged:
            write_json(staged / DESCRIPTION, description)
            save_file(self.model.state_dict(), staged / WEIGHTS)

    @classmethod
    def load(cls, settings: Pretraining, folder: Path) -> Self:
        encoder = cls(settings)
        try:
            description: dict[str, Any] = json.loads((folder / DESCRIPTION).read_bytes())
            if description["format"] > FORMAT_VERSION:
                raise newer_format(folder)
            encoder.scaler, encoder.losses = Scaler(**description["scaler"]), description["losses"]
            weights = load_file(folder / WEIGHTS)
            encoder._build(weights["words.trained_ids"].numpy())
            encoder.model.load_state_dict(weights)
        except (OSError, ValueError, KeyError, TypeError, SafetensorError) as error:
            raise FptError(
                "The pre-trained encoder at {folder} is damaged. Delete it and make it again.",
                folder=folder,
            ) from error
        return encoder

    def _build(self, text_ids: NDArray[np.int64]) -> None:
        columns, length = len(self.scaler.mean), self.settings.prompt_tokens
        self.model = WindowScorer(self.pretrained, torch.from_numpy(text_ids), columns, length)

    def _prompt_columns(self, features: Numbers) -> Numbers:
        """Those that say nothing of length, and were not themselves fitted on a corpus.

        Pre-training would trust a column too much on the very texts that it was fitted on.
        """
        known = self._features
        assert isinstance(known, DifficultySet)
        priors = [known.prior(0, source).deviations for source in get_args(PriorSource)]
        return np.column_stack(
            [
                column.transform(features[:, known.columns.index(name)])
                for name, column in known.definitions.items()
                if not column.depends_on_length and all(name in each for each in priors)
            ]
        )


def anchor_corpora(settings: Pretraining) -> list[Examples]:
    """The model-written passages that ship with fpt: a corpus for each of the language's scales."""
    tables = (
        anchors(name)
        for name, scale in DEFINITIONS.items()
        if scale.language == settings.language and anchors_file(name).is_file()
    )
    return [as_corpus(settings, table["text"], table["level"].cat.codes) for table in tables]


def as_corpus(settings: Pretraining, texts: "pd.Series[str]", levels: Iterable[int]) -> Examples:
    features = feature_table(texts, settings.language, settings.features)
    return Examples(list(texts), features.to_numpy(), np.array(list(levels), np.int64))


@cache
def code_version() -> str:
    """Features count by their values, and downloads by their bytes."""
    left_out = [*SETTINGS, "fpt.downloads", "fpt.languages", "fpt.fingerprint"]
    code = fingerprint(f"{__name__}:DifficultyEncoder", leaving_out=left_out)
    return digest(code, torch.__version__, current_device().type)
