"""Greedy decoding with a Hugging Face chat model."""

import math
from collections.abc import Callable
from copy import deepcopy
from functools import cache, cached_property
from importlib.metadata import version
from typing import Any

import torch
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer, Cache
from transformers.utils import logging

from fpt.downloads.encoders import check_encoder, encoder_folder
from fpt.errors import FptError
from fpt.files import file_digest
from fpt.methods.chat.base import Conversation
from fpt.methods.chat.replies import Reply
from fpt.settings.methods import EncoderSettings


class Generator:
    def __init__(self, encoder: EncoderSettings, precision: str, device: torch.device) -> None:
        if encoder.layers:
            raise FptError(
                "The chat model {name} needs all its layers. Remove `layers`.", name=encoder.name
            )
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        self._folder, self._precision, self._device = encoder_folder(encoder), precision, device
        self._tokenizer: Any = AutoTokenizer.from_pretrained(self._folder, trust_remote_code=False)
        if not self._tokenizer.chat_template:
            raise FptError(
                "{name} is not a chat model: it has no chat template. Name an instruction-tuned "
                "model as the method's encoder.",
                name=encoder.name,
            )
        added = self._tokenizer.added_tokens_decoder.values()
        self._markers = [token.content for token in added if token.special]
        config = AutoConfig.from_pretrained(self._folder, trust_remote_code=False)
        self.context = getattr(config.get_text_config(), "max_position_embeddings", math.inf)
        # All that decides a reply, apart from the prompt and the reply's length.
        self.identity = [
            check_encoder(encoder),
            [file_digest(path) for path in sorted(self._folder.glob("*.json"))],
            precision,
            device.type,
            version("torch"),
            version("transformers"),
        ]

    def tokens(self, conversation: Conversation) -> list[int]:
        messages = [turn | {"content": self._as_text(turn["content"])} for turn in conversation]
        return self._tokenizer.apply_chat_template(
            messages, add_generation_prompt=True, return_dict=False
        )

    def continuing(self, prefix: list[int], limit: int) -> Callable[[list[int]], Reply]:
        """A function from a prompt to its reply, which reads `prefix` once for all prompts."""

        @cache
        def memory() -> Cache:
            ids = torch.tensor([prefix], device=self._device)
            return self._model(ids, use_cache=True, logits_to_keep=1).past_key_values

        @torch.inference_mode()
        def reply(prompt: list[int]) -> Reply:
            # A text's first characters may merge with the prefix's last token.
            shares = prefix and prompt[: len(prefix)] == prefix
            ids = torch.tensor([prompt], device=self._device)
            # `generate` asks for the last position's logits only.
            output = self._model.generate(
                ids,
                attention_mask=torch.ones_like(ids),
                cache=deepcopy(memory()) if shares else None,
                max_new_tokens=limit,
                do_sample=False,
                num_beams=1,
                # A model's own penalty would count against the levels, which the prompt names.
                repetition_penalty=1.0,
            )
            new = output[0, len(prompt) :]
            text = self._tokenizer.decode(new, skip_special_tokens=True).strip()
            ends = self._model.generation_config.eos_token_id
            has_ended = int(new[-1]) in (ends if isinstance(ends, list) else [ends])
            return Reply(text, is_cut_off=not has_ended)

        return reply

    @cached_property
    def _model(self) -> Any:
        """Not loaded until a reply is missing from the cache."""
        model: Any = AutoModelForCausalLM.from_pretrained(
            self._folder,
            dtype=getattr(torch, self._precision),
            use_safetensors=True,
            trust_remote_code=False,
            use_kernels=False,
        )
        return model.to(self._device)

    def _as_text(self, content: str) -> str:
        """A zero-width space keeps a text that spells "<|im_end|>" from ending its turn."""
        for marker in self._markers:
            content = content.replace(marker, f"{marker[0]}\u200b{marker[1:]}")
        return content
