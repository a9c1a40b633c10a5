"""A pretrained encoder and its tokenizer: loaded once per process, and never changed."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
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
_LONGEST_TOKEN = 100  # In characters.
_REMEMBERED_TEXTS = 20_000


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
        self.config._attn_implementation = None  # It could name a kernel to fetch and run.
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
            if kinds := getattr(self.config, "layer_types", None):
                self.config.layer_types = kinds[: settings.layers]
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
        self.tokenizer = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
        if None in (self.tokenizer.cls_token, self.tokenizer.sep_token, self.tokenizer.mask_token):
            raise FptError(
                "The encoder {name} lacks a class, separator or mask token. Use one of BERT's "
                "kind.",
                name=settings.name,
            )
        # RoBERTa's positions count on from its padding token's id.
        table = getattr(getattr(self.model, "embeddings", None), "position_embeddings", None)
        padding = getattr(table, "padding_idx", None)
        learnt = self.config.max_position_embeddings - (0 if padding is None else padding + 1)
        self.positions: int = min(learnt, self.tokenizer.model_max_length)
        self._markers = set(self.tokenizer.all_special_ids) - {self.tokenizer.unk_token_id}
        self._tokenised: dict[tuple[str, str], dict[str, TokenIds]] = defaultdict(dict)

    def __getstate__(self) -> dict[str, object]:
        """A pickle must not hold the texts, least of all those of another model."""
        return vars(self) | {"_tokenised": defaultdict(dict)}

    def token_ids(self, texts: Sequence[str], before: str = "", after: str = "") -> list[TokenIds]:
        """The ids of each string `before + text + after`. Only those two hold special tokens.

        A long text is cut, but never within what the encoder can read.
        """
        if sum(map(len, self._tokenised.values())) > _REMEMBERED_TEXTS:
            self._tokenised.clear()
        known, longest = self._tokenised[before, after], _LONGEST_TOKEN * self.positions
        new = [text for text in dict.fromkeys(texts) if text not in known]
        for start in range(0, len(new), 64):
            batch = new[start : start + 64]
            markers = self._count_markers(self.marked_ids(before + after))
            strings = [before + text[:longest] + after for text in batch]
            for text, ids in zip(batch, self._ids(strings, marked=markers > 0), strict=True):
                if markers and self._count_markers(ids) > markers:  # The text spells one too.
                    (plain,) = self._ids([text[:longest]], marked=False)
                    ids = [*self.marked_ids(before), *plain, *self.marked_ids(after)]
                known[text] = np.array(ids, dtype=np.int64)
        return [known[text] for text in texts]

    def marked_ids(self, string: str) -> list[int]:
        """Of a template, in which the mask token is special."""
        return self._ids([string], marked=True)[0]

    def _ids(self, strings: list[str], marked: bool) -> list[list[int]]:
        """Unless it is `marked`, a string that says "[MASK]" is just text."""
        options = {"add_special_tokens": False, "split_special_tokens": not marked}
        rows: list[list[int]] = self.tokenizer(strings, **options)["input_ids"]
        if not marked and any(map(self._count_markers, rows)):  # XLM-R's are plain pieces too.
            unknown = self.tokenizer.unk_token_id
            return [[unknown if own in self._markers else own for own in row] for row in rows]
        return rows

    def _count_markers(self, ids: list[int]) -> int:
        return sum(map(self._markers.__contains__, ids))

    def save(self, folder: Path, trained: Mapping[str, torch.Tensor], words: torch.Tensor) -> None:
        """As Hugging Face's `AutoModel` and `AutoTokenizer` open it, with these weights."""
        table = self.model.get_input_embeddings().weight
        name = next(name for name, weight in self.model.named_parameters() if weight is table)
        weights = {**self.model.state_dict(), **trained, name: words}
        self.model.save_pretrained(folder, state_dict=unshared(weights))
        self.tokenizer.save_pretrained(folder)


def unshared(tensors: Mapping[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    """safetensors refuses views, and weights that are tied."""
    return {name: t.detach().to("cpu", copy=True).contiguous() for name, t in tensors.items()}


@lru_cache(maxsize=1)
def load_pretrained(settings: EncoderSettings) -> Pretrained:
    return Pretrained(settings)
