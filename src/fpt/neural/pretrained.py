"""A pretrained encoder and its tokenizer: loaded once per process, and never changed."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from pickle import UnpicklingError

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors import SafetensorError
from transformers import AutoConfig, AutoModel, AutoTokenizer
from transformers.utils import logging

from fpt.downloads.encoders import encoder_folder
from fpt.errors import FptError
from fpt.neural.hardware import current_device
from fpt.settings.methods import EncoderSettings

TokenIds = NDArray[np.int64]


class Pretrained:
    def __init__(self, settings: EncoderSettings) -> None:
        folder = encoder_folder(settings)
        try:
            self._load(folder, settings)
        except FptError:
            raise
        except (OSError, ValueError, SafetensorError, UnpicklingError) as error:
            raise FptError(
                "Cannot load the encoder in {folder} ({cause}). Replace that folder, or delete it "
                "if fpt downloaded it.",
                folder=folder,
                cause=type(error).__name__,
            ) from error

    def _load(self, folder: Path, settings: EncoderSettings) -> None:
        # Otherwise each load lists the pre-training heads and layers that are left out on purpose.
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        self.config = AutoConfig.from_pretrained(folder, trust_remote_code=False)
        if settings.layers:
            if settings.layers > self.config.num_hidden_layers:
                raise FptError(
                    "The encoder {name} has {count} layers, not {layers}. Lower its "
                    "layers in params.yaml.",
                    name=settings.name,
                    count=self.config.num_hidden_layers,
                    layers=settings.layers,
                )
            self.config.num_hidden_layers = settings.layers
        # Weights that the checkpoint lacks are drawn at random: the same ones in every process.
        with torch.random.fork_rng(devices=[]):
            torch.default_generator.manual_seed(0)
            self.model = AutoModel.from_pretrained(
                folder,
                config=self.config,
                dtype=torch.float32,
                use_safetensors=settings.weights.endswith(".safetensors"),
                weights_only=True,
                trust_remote_code=False,
                use_kernels=False,  # Otherwise a GPU gets unpinned code from the hub.
            )
        self.model.requires_grad_(False).to(current_device())
        # A text that says "[MASK]" is just a text.
        self.tokenizer = AutoTokenizer.from_pretrained(
            folder, split_special_tokens=True, trust_remote_code=False
        )
        self.positions = min(self.config.max_position_embeddings, self.tokenizer.model_max_length)
        self._tokenised: dict[str, TokenIds] = {}

    def token_ids(self, texts: Sequence[str]) -> list[TokenIds]:
        """Each text's ids, without special tokens, as far as the encoder can read."""
        new = [text for text in dict.fromkeys(texts) if text not in self._tokenised]
        for start in range(0, len(new), 64):
            batch = new[start : start + 64]
            encoded = self.tokenizer(
                batch, add_special_tokens=False, truncation=True, max_length=self.positions
            )
            for text, ids in zip(batch, encoded["input_ids"], strict=True):
                self._tokenised[text] = np.array(ids, dtype=np.int64)
        return [self._tokenised[text] for text in texts]


@lru_cache(maxsize=1)
def load_pretrained(settings: EncoderSettings) -> Pretrained:
    return Pretrained(settings)
