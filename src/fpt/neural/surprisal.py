"""How unexpected a causal language model finds a text's tokens."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors import SafetensorError
from torch import nn
from transformers import AutoModelForCausalLM, AutoTokenizer
from transformers.utils import logging

from fpt.downloads.encoders import encoder_folder
from fpt.errors import FptError
from fpt.neural.hardware import current_device, keep_freed_memory, suitable_kernels
from fpt.neural.passes import pieces
from fpt.settings.method import EncoderSettings

_PIECE_TOKENS = 512  # Each has a logit for every word of the vocabulary.


class LanguageModel:
    def __init__(self, settings: EncoderSettings) -> None:
        folder = encoder_folder(settings)
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        try:
            self.tokenizer = AutoTokenizer.from_pretrained(
                folder, split_special_tokens=True, trust_remote_code=False
            )
            self.model = AutoModelForCausalLM.from_pretrained(
                folder,
                dtype=torch.float32,
                use_safetensors=True,
                trust_remote_code=False,
                use_kernels=False,
            )
        except (OSError, ValueError, SafetensorError) as error:
            raise FptError(
                f"Cannot load the language model in {folder} ({type(error).__name__}). "
                "Name a causal language model, or delete that folder if fpt downloaded it."
            ) from error
        if self.tokenizer.bos_token_id is None:
            raise FptError(
                f"{settings.name} has no token that begins a text. "
                "Name a causal language model under language_model."
            )
        self.model.to(current_device())

    @torch.inference_mode()
    def surprisals(self, texts: Sequence[str], tokens: int) -> list[NDArray[np.float64]]:
        """-log P(token | those before it) in nats, for the first `tokens` of each text."""
        tokens = min(tokens, self.model.config.max_position_embeddings)
        encoded = self.tokenizer(list(texts), add_special_tokens=False)["input_ids"]
        ids = [torch.tensor([self.tokenizer.bos_token_id, *each[:tokens]]) for each in encoded]
        found, device = [np.zeros(0)] * len(ids), current_device()
        keep_freed_memory()
        for rows in pieces(np.array([len(each) for each in ids]), _PIECE_TOKENS):
            # Padding stands on the right, where no real token attends to it.
            padded = nn.utils.rnn.pad_sequence([ids[row] for row in rows], True).to(device)
            if padded.shape[1] == 1:
                continue
            with suitable_kernels(device, "float32"):
                logits = self.model(padded[:, :-1], use_cache=False).logits  # [B, L, V]
            for row, own, expected in zip(rows, logits, padded[:, 1:], strict=True):
                losses = nn.functional.cross_entropy(own, expected, reduction="none")
                found[row] = losses[: len(ids[row]) - 1].double().cpu().numpy()
        return found
